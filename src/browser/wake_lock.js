/** A browser drops the lock whenever the page is hidden, and WebKit grants one only on a tap or a key. */
const CHANCES = ["visibilitychange", "pointerup", "click", "keydown"];

/** Keeps the screen on, asking again at each chance while no lock is held. */
export function keepAwake() {
  const stopped = new AbortController();
  const { signal } = stopped;
  /** @type {WakeLockSentinel | undefined} */
  let held;
  let isAsking = false;

  const release = () => held?.release().catch(() => {});
  const request = async () => {
    if (isAsking || document.hidden || (held && !held.released)) return;
    isAsking = true;
    held = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
    if (signal.aborted) release();
  };

  request();
  for (const chance of CHANCES) document.addEventListener(chance, request, { capture: true, signal });
  return () => {
    stopped.abort();
    release();
  };
}
