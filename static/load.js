// Shows the first screen, loads the app and keeps it for offline use, once static/start.js has found the browser fit.
// The build puts both files at the top of the page, with APP and IMPORTS above this line.

const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 300_000;

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const isHome = () => /^#?\/*(\?|$)/.test(location.hash);

/** @param {Partial<HTMLLinkElement>} link */
function preload(link) {
  document.head.append(Object.assign(document.createElement("link"), link));
}

/**
 * As the app will choose: see `Language::of_tag`.
 * @param {string[]} codes
 */
function chooseLanguage(codes) {
  /** @type {string[]} */
  const tags = [...navigator.languages, navigator.language];
  try {
    tags.unshift(String(JSON.parse(localStorage.getItem("bingo-hall:settings") ?? "{}").language));
  } catch {
    // Storage is blocked, or the settings are damaged.
  }
  /** @param {string} tag */
  const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  /** @param {string} tag */
  const match = (tag) =>
    codes.find((code) => code.toLowerCase() === tag.toLowerCase()) ??
    codes.find((code) => primary(code) === primary(tag));
  return tags.map(match).find(Boolean) ?? "en";
}

/** The home page, or else a sign that another is on its way. The app takes it away when it starts. */
async function showFirstScreen() {
  await parsed;
  const screens = [...document.querySelectorAll("template")].filter(({ dataset }) => dataset.screen);
  const language = chooseLanguage(screens.map(({ lang }) => lang));
  document.documentElement.lang = language;
  if (language !== "en")
    preload({ rel: "preload", as: "fetch", crossOrigin: "", href: `${APP}languages/${language}.txt` });
  const show = () => {
    const wanted = isHome() ? "home" : "waiting";
    const screen = screens.find(({ lang, dataset }) => lang === language && dataset.screen === wanted);
    if (screen) document.querySelector("#app > .frame")?.replaceChildren(screen.content.cloneNode(true));
  };
  show();
  addEventListener("hashchange", show);
}

/** The whole stylesheet takes over from the home page's share of it. */
function loadStyles() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${APP}style.css` });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = () => resolve(document.getElementById("first-styles")?.remove());
    link.onerror = () => reject(new Error("The stylesheet did not arrive"));
  });
}

/** An observer reports after the next frame, which a hidden page never has. */
function painted() {
  return new Promise((resolve) => {
    new IntersectionObserver(resolve).observe(document.body);
    document.addEventListener("visibilitychange", resolve);
    if (document.hidden) resolve(undefined);
  });
}

/**
 * The pictures take longer to lay out than the rest of the home page, so they come a frame later.
 * @param {Promise<void>} firstScreen
 */
async function paintWordsFirst(firstScreen) {
  document.documentElement.classList.add("words-first");
  await firstScreen.then(painted);
  document.documentElement.classList.remove("words-first");
}

/** The smallest that has this page. A guest's app reloads on any other, so this must not choose it for one. */
function chooseApp() {
  if (/^#\/join\?(.*&)?(server|room)=/.test(location.hash)) return "live-guest";
  return /^#\/(card\/[^/?]*\/[^/?]|join\?)/.test(location.hash) ? "guest" : "bingo-hall";
}

async function runApp() {
  const name = chooseApp();
  const firstScreen = showFirstScreen();
  // On a first visit, the app would take the network and the processor from a page that is usable without it.
  if (isHome() && !navigator.serviceWorker?.controller) await paintWordsFirst(firstScreen);
  const path = new URL(APP + name, location.href);
  const files = Promise.all([fetch(`${path}_bg.wasm`), import(`${path}.js`), loadStyles()]);
  // Without these, the browser would learn of them only after it has read the module that imports them.
  for (const module of IMPORTS[name]) preload({ rel: "modulepreload", href: APP + module });
  const [[wasm, app]] = await Promise.all([files, firstScreen]);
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
