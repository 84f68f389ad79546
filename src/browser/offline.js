// Tells whether the game would start without a network, and fetches a newer release.
// static/keep-offline.js installs what that takes.

let wasReady = false;

async function isReady() {
  const home = new URL(".", location.href).href;
  const registration = await navigator.serviceWorker.getRegistration();
  // Another app of the site may have a worker whose scope takes in this folder.
  if (registration?.scope !== home || !registration.active) return false;
  // A guest's worker keeps only the guest's own app.
  if (new URL(registration.active.scriptURL).searchParams.has("only")) return false;
  // The worker stores the page last.
  return Boolean(await caches.match(`${home}index.html`));
}

/** The last answer, so that a page can be drawn with it at once. */
export function lastKnown() {
  return wasReady;
}

/** @param {(ready: boolean) => void} report */
export function watch(report) {
  const stopped = new AbortController();
  const { signal } = stopped;
  const check = async () => {
    wasReady = await isReady().catch(() => false);
    if (!signal.aborted) report(wasReady);
  };
  try {
    navigator.serviceWorker.addEventListener("controllerchange", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    check();
  } catch {
    // Over plain http, or with storage blocked, there are no service workers.
  }
  return () => stopped.abort();
}

/** The release that this tab has already reloaded for, so that a stubborn cache cannot make it reload for ever. */
const TRIED = "bingo-hall:reloaded-for";

export async function loadNewerRelease() {
  const address = location.href;
  try {
    const own = document.querySelector("meta[name=release]")?.getAttribute("content");
    const published = /RELEASE = "(\w+)"/.exec(await (await fetch("sw.js", { cache: "no-store" })).text())?.[1];
    if (!published || published === own || sessionStorage.getItem(TRIED) === published) return;
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.update();
    const worker = registration?.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    // Chromium can stall a reload while one worker hands over to the next, and may never hand over.
    for (let tries = 0; tries < 50 && /installed|activating/.test(worker?.state ?? ""); tries++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    // The download may have failed, or taken so long that the user is now playing on another page.
    if (worker?.state === "redundant" || location.href !== address) return;
    sessionStorage.setItem(TRIED, published);
    location.reload();
  } catch {
    // With no way to the site, the page's own message asks the guest to reload.
  }
}
