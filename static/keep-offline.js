// Has static/sw.js store the newest release. It is one script with static/load.js.
// biome-ignore-all lint/correctness/noUnusedVariables: The other files of the script use them.

/** Chromium may never hand over, and the old worker then serves the new release. */
const HANDOVER_PATIENCE_MS = 5000;
const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 300_000;

/**
 * The query that tells static/sw.js which apps to keep: none for the whole site, which is never given up again.
 * A guest keeps only the guests' apps that this browser has opened, and the languages that they were read in.
 */
async function chooseWhatToKeep() {
  const registration = await navigator.serviceWorker.getRegistration();
  const own = registration?.scope === new URL(".", location.href).href ? registration : undefined;
  const newest = own?.installing ?? own?.waiting ?? own?.active;
  const kept = newest ? new URL(newest.scriptURL).searchParams : undefined;
  if (appName === "bingo-hall" || kept?.has("only") === false) return new URLSearchParams();
  /** @type {(name: string, value: string) => string[][]} */
  const withOneMore = (name, value) => [...new Set([...(kept?.getAll(name) ?? []), value])].map((one) => [name, one]);
  return new URLSearchParams([
    ...withOneMore("only", appName),
    ...withOneMore("language", document.documentElement.lang),
  ]);
}

/** Installs the newest release, unless it is there. A failed first install leaves no registration to update. */
async function installRelease() {
  const query = await chooseWhatToKeep();
  const register = () =>
    navigator.serviceWorker.register(`sw.js?${query}`.replace(/\?$/, ""), { updateViaCache: "none" });
  let registration = await register();
  if (!registration) return;
  // Another app of the site may have emptied the caches, and a worker fills them only when its address or text is new.
  if (registration.active && !registration.installing && !(await caches.match("index.html"))) {
    query.set("again", String(Date.now()));
    registration = await register();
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

/**
 * A guest's offline copy lacks the other apps, and the site may have dropped them for a newer release's.
 * @param {unknown} error why the app did not start
 */
async function reloadIfOutdated(error) {
  if (!navigator.serviceWorker?.controller) throw error;
  await installRelease();
  const { scope, waiting, active } = await navigator.serviceWorker.ready;
  const newest = (await caches.keys()).filter((name) => name.includes(` ${scope} `)).at(-1) ?? "";
  if (APP.includes(newest.slice(newest.lastIndexOf(" ") + 1))) throw error;
  // Chromium can stall a request that is made while one worker hands over to the next.
  const worker = waiting ?? active;
  for (let waited = 0; worker?.state !== "activated" && waited < HANDOVER_PATIENCE_MS; waited += 100) await pause(100);
  location.reload();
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
