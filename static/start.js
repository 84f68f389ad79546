// Starts the app, or says why it cannot. The build puts this file at the top of the page, so that the wasm is asked
// for before anything else.

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** @param {string} id of a template */
async function explain(id) {
  await parsed;
  const notice = document.getElementById(id);
  if (notice instanceof HTMLTemplateElement) notice.replaceWith(notice.content);
}

async function start() {
  const path = new URL("./app/bingo-hall", location.href);
  const [wasm, app] = await Promise.all([fetch(`${path}_bg.wasm`), import(`${path}.js`)]);
  await parsed;
  await app.default({ module_or_path: wasm });
}

async function keepOffline() {
  await parsed;
  if (!document.querySelector('meta[name="release"]') || !("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  // An installed app may stay open for weeks. Being offline is no error.
  const update = () => registration?.update().catch(() => {});
  update();
  addEventListener("online", update);
  document.addEventListener("visibilitychange", update);
}

if (typeof WebAssembly === "undefined") {
  explain("no-wasm");
} else {
  start()
    .catch((error) => {
      console.error(error);
      explain("load-failed");
    })
    // Afterwards, to leave the network to the first screen; after a failure too, which a new release may mend.
    .then(keepOffline)
    .catch((error) => console.warn("Bingo Hall will not work offline:", error));
}
