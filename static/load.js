// Loads the app and keeps it for offline use, once static/start.js has found the browser fit. The build puts both files
// at the top of the page, so that the wasm is asked for before anything else.

const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 300_000;

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

async function runApp() {
  const path = new URL("./app/bingo-hall", location.href);
  const [wasm, app] = await Promise.all([fetch(`${path}_bg.wasm`), import(`${path}.js`)]);
  await parsed;
  await app.default({ module_or_path: wasm });
}

/** Installs the newest release, unless it is there. A failed first install leaves no registration to update. */
async function installRelease() {
  const register = (script = "sw.js") => navigator.serviceWorker.register(script, { updateViaCache: "none" });
  let registration = await register();
  if (!registration) return;
  // Another app of the site may have emptied the caches, and a worker fills them only when its address or text is new.
  if (registration.active && !registration.installing && !(await caches.match("index.html"))) {
    registration = await register(`sw.js?${Date.now()}`);
  }
  // With a release in store, being offline is no failure.
  if (!registration.installing) await registration.update().catch(() => {});
  const worker = registration.installing;
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (worker?.state === "redundant" || !(worker ?? registration.waiting ?? registration.active)) {
    throw new Error("The release did not arrive whole");
  }
}

async function keepOffline() {
  await parsed;
  if (!document.querySelector('meta[name="release"]') || !("serviceWorker" in navigator)) return;
  let [wait, timer] = [FIRST_RETRY_MS, 0];
  const attempt = async () => {
    try {
      await installRelease();
      wait = FIRST_RETRY_MS;
    } catch (error) {
      console.warn("Bingo Hall could not be kept for offline use, and will try again:", error);
      clearTimeout(timer);
      timer = setTimeout(attempt, wait);
      wait = Math.min(2 * wait, SLOWEST_RETRY_MS);
    }
  };
  attempt();
  // An installed app may stay open for weeks.
  addEventListener("online", attempt);
  document.addEventListener("visibilitychange", attempt);
}

// The install comes afterwards, to leave the network to the first screen; after a failure too, which a release may mend.
Object.assign(window, { loadBingoHall: () => runApp().finally(() => void keepOffline()) });
