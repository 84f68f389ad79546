// Pauses that keep their length in a hidden tab, whose own timers may run as seldom as once a minute.

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, () => void>} */
const waiting = new Map();
let lastId = 0;

/** @param {number} id */
function end(id) {
  waiting.get(id)?.();
  waiting.delete(id);
}

function startWorker() {
  // This file is served from snippets/<crate>/src/browser/ in the release's folder.
  const started = new Worker(new URL("../../../../timer-worker.js", import.meta.url));
  started.onmessage = ({ data: id }) => end(id);
  return started;
}

/**
 * The page's own timer runs too, since the worker's file may be slow to arrive.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => {
    const id = ++lastId;
    waiting.set(id, resolve);
    setTimeout(end, milliseconds, id);
    worker ??= startWorker();
    worker.postMessage([id, milliseconds]);
  });
}
