// localStorage and sessionStorage, and this tab's memory for what they lack. Rust decides what goes where.

export const GAMES = "bingo-hall:game:";

/** @type {Map<string, string>} small values that localStorage would not take */
const refused = new Map();
/** @type {Map<string, string>} games that are further on than localStorage knows */
export const remembered = new Map();
/** @type {Map<string, string>} */
const tabNotes = new Map();
const changes = new EventTarget();
/** @type {Promise<boolean> | undefined} */
let persistence;

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} nothing where storage is blocked or full
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// While the wasm is still on its way, since the first use of each store waits for the disk.
attempt(() => localStorage.length + sessionStorage.length);

/** @param {string} key */
export function readLocal(key) {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeLocal(key, text) {
  const write = () => {
    localStorage.setItem(key, text);
    return true;
  };
  return attempt(write) ?? false;
}

/** @param {string} key */
export function removeLocal(key) {
  attempt(() => localStorage.removeItem(key));
}

export function localGameKeys() {
  return (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(GAMES));
}

/** @param {string} key */
export function read(key) {
  return refused.get(key) ?? readLocal(key);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  if (writeLocal(key, text)) refused.delete(key);
  else refused.set(key, text);
}

/** @param {string} key */
export function isUnsaved(key) {
  return refused.has(key);
}

export function writeRefused() {
  for (const [key, text] of [...refused]) write(key, text);
}

/**
 * @param {string} key
 * @param {string | undefined} text nothing, to forget it
 */
export function remember(key, text) {
  if (text === undefined) remembered.delete(key);
  else remembered.set(key, text);
}

/** @param {string} key */
export function recall(key) {
  return remembered.get(key);
}

export function rememberedKeys() {
  return [...remembered.keys()];
}

/** @param {string} key */
export function tabNote(key) {
  return tabNotes.get(key) ?? attempt(() => sessionStorage.getItem(key)) ?? undefined;
}

/**
 * @param {string} key
 * @param {string} text
 */
export function setTabNote(key, text) {
  tabNotes.set(key, text);
  attempt(() => sessionStorage.setItem(key, text));
}

/** Firefox asks the user, and leaves full screen to do so. So this waits for a move that is made in a window. */
export function askToPersist() {
  if (!document.fullscreenElement) persistence ??= ask(() => navigator.storage.persist());
}

/** Whether the browser has not promised to keep this site's games. Safari clears those that lie unopened for a week. */
export async function mayBeCleared() {
  return !(await (persistence ?? ask(() => navigator.storage.persisted())));
}

/**
 * Over plain http there is no `navigator.storage`, and so no promise.
 * @param {() => Promise<boolean>} question
 */
function ask(question) {
  return Promise.resolve()
    .then(question)
    .catch(() => false);
}

/**
 * @param {string | undefined} key nothing, if any game may have changed
 * @param {boolean} isOwn
 */
export function announce(key, isOwn) {
  changes.dispatchEvent(new CustomEvent("change", { detail: [key, isOwn] }));
}

addEventListener("storage", ({ key }) => {
  if (key === null) announce(undefined, false);
  else if (key.startsWith(GAMES)) announce(key, false);
  else refused.delete(key);
});
// Clearing a site's data fires no event, so the stores are looked at again whenever the user comes or goes.
document.addEventListener("visibilitychange", () => announce(undefined, false));
for (const type of ["focus", "pagehide"]) addEventListener(type, () => announce(undefined, false));

/** @param {(key: string | undefined, isOwn: boolean) => void} handler */
export function watch(handler) {
  /** @param {Event} event */
  const listener = (event) => handler(.../** @type {CustomEvent<[string | undefined, boolean]>} */ (event).detail);
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}
