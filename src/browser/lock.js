// One tab holds a game's Web Lock for as long as it plays that game.

export function hasLocks() {
  return Boolean(navigator.locks);
}

/** The names of the locks that any tab holds. None, where locks are missing or blocked. */
export async function held() {
  try {
    return (await navigator.locks.query()).held?.map(({ name }) => name ?? "") ?? [];
  } catch {
    return [];
  }
}

/**
 * Reports whether this tab holds the lock, each time that changes. A tab without it waits in line.
 * @param {string} name
 * @param {boolean} steal
 * @param {(held: boolean) => void} report
 */
export function hold(name, steal, report) {
  const stopped = new AbortController();
  const { signal } = stopped;
  let release = holdUntilReleased(name, steal, report);
  // A page in the back/forward cache must not keep its lock, which would shut out the same tab's next visit.
  addEventListener("pagehide", () => release(), { signal });
  /** @param {PageTransitionEvent} event */
  const retake = ({ persisted }) => {
    if (!persisted) return;
    release();
    release = holdUntilReleased(name, false, report);
  };
  addEventListener("pageshow", retake, { signal });
  return () => {
    stopped.abort();
    release();
  };
}

/**
 * @param {string} name
 * @param {boolean} steal
 * @param {(held: boolean) => void} report
 */
function holdUntilReleased(name, steal, report) {
  const stopped = new AbortController();
  const { signal } = stopped;
  const released = new Promise((resolve) => signal.addEventListener("abort", resolve));

  /** @param {LockOptions} options */
  const request = async (options) => {
    try {
      await navigator.locks.request(name, options, (lock) => {
        if (!lock || signal.aborted) return undefined;
        report(true);
        return released;
      });
    } catch (error) {
      // A stolen lock rejects with AbortError. Anything else means that locks are blocked along with storage.
      if (!(error instanceof DOMException && error.name === "AbortError")) return;
    }
    if (signal.aborted) return;
    report(false);
    request({ signal });
  };

  if (hasLocks()) request(steal ? { steal } : { ifAvailable: true });
  return () => stopped.abort();
}
