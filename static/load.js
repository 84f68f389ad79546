// Shows the first screen, loads the app and keeps it for offline use, once static/start.js has found the browser fit.
// The build puts both files at the top of the page, with APP, IMPORTS and PARTS above this line.

/** A first screen that does not arrive must not hold up the app. */
const FIRST_SCREEN_PATIENCE_MS = 2000;
const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 300_000;

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const isHome = () => /^#?\/*(\?|$)/.test(location.hash);

/** @param {Partial<HTMLLinkElement>} link */
function preload(link) {
  document.head.append(Object.assign(document.createElement("link"), link));
}

/** @param {string} path of a file that the app will fetch */
function preloadFile(path) {
  preload({ rel: "preload", as: "fetch", crossOrigin: "", href: APP + path });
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

/** The page of the address, if the build has rendered it as it will look. A saved game or a query would change it. */
function renderedPage() {
  const page = /^#\/(bingo|tombala|hall|words)\/?$/.exec(location.hash)?.[1];
  // The word maker offers the latest Hall's list.
  const kind = page === "words" ? "hall" : page;
  try {
    const saved =
      localStorage.getItem(`bingo-hall:latest:${kind}`) || sessionStorage.getItem(`bingo-hall:draft:${kind}`);
    return saved ? undefined : page;
  } catch {
    // Where storage is blocked, nothing has been saved.
    return page;
  }
}

/**
 * Fetches a page that the build has rendered, and has it take no input. docs/page-contract.md says what that means.
 * @param {string} page
 * @param {string} language
 */
async function fetchRenderedPage(page, language) {
  const response = await fetch(`${APP}screens/${page}.${language}.txt`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const { content } = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
  for (const element of content.querySelectorAll("*")) {
    if (element.matches("button, input, select, textarea")) element.setAttribute("disabled", "");
    if (element.matches("[aria-busy] a")) element.removeAttribute("href");
    // A script can hand a file to a disabled input too.
    if (element.matches("input[type=file]")) element.remove();
    for (const name of element.getAttributeNames()) {
      if (/^(data-|id$|autofocus$)/.test(name)) element.removeAttribute(name);
    }
  }
  return content;
}

/**
 * The page of the address, or else a sign that it is on its way. The app takes it away when it has the page's code.
 * @param {Promise<unknown>} styles
 */
async function showFirstScreen(styles) {
  await parsed;
  const screens = [...document.querySelectorAll("template")].filter(({ dataset }) => dataset.screen);
  const language = chooseLanguage(screens.map(({ lang }) => lang));
  document.documentElement.lang = language;
  const frame = document.querySelector("#app > .frame");
  const show = async () => {
    const wanted = isHome() ? "home" : "waiting";
    const screen = screens.find(({ lang, dataset }) => lang === language && dataset.screen === wanted);
    if (screen) frame?.replaceChildren(screen.content.cloneNode(true));
    const page = renderedPage();
    if (!page || !frame?.isConnected) return;
    // The app may still arrive without it.
    const [content] = await Promise.all([fetchRenderedPage(page, language), styles]).catch(() => []);
    if (content && page === renderedPage()) frame.replaceChildren(content);
  };
  addEventListener("hashchange", show);
  await Promise.race([show(), new Promise((resolve) => setTimeout(resolve, FIRST_SCREEN_PATIENCE_MS))]);
  if (language !== "en") preloadFile(`languages/${language}.txt`);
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

/** As `Part::of` will choose. The home page is usable without its part, and Bingo's comes with the app. */
function choosePart() {
  const parts = {
    games: "library",
    tombala: "tombala",
    hall: "hall",
    screen: "hall",
    words: "cards",
    print: "cards",
    check: "cards",
  };
  return Object.entries(parts).find(([page]) => location.hash.startsWith(`#/${page}`))?.[1] ?? "";
}

const appName = chooseApp();

async function runApp() {
  // On a first visit, the app would take the network and the processor from a page that is usable without it.
  const isHomeFirst = isHome() && !navigator.serviceWorker?.controller;
  const styles = isHomeFirst ? parsed.then(painted).then(loadStyles) : loadStyles();
  const firstScreen = showFirstScreen(styles);
  if (isHomeFirst) await paintWordsFirst(firstScreen);
  // The code would take most of a slow network from the first screen.
  else if (renderedPage()) await firstScreen;
  const path = new URL(APP + appName, location.href);
  const files = Promise.all([fetch(`${path}_bg.wasm`), import(`${path}.js`), styles]);
  // Without these, the browser would learn of them only after it has read the code that asks for them.
  for (const module of IMPORTS[appName]) preload({ rel: "modulepreload", href: APP + module });
  for (const file of PARTS[choosePart()] ?? []) preloadFile(file);
  const [[wasm, app]] = await Promise.all([files, firstScreen]);
  await app.default({ module_or_path: wasm });
}

/**
 * The query that tells static/sw.js which apps to keep: none for the whole site, which is never given up again.
 * A guest keeps only the guests' apps that this browser has opened.
 */
async function chooseWhatToKeep() {
  const registration = await navigator.serviceWorker.getRegistration();
  const own = registration?.scope === new URL(".", location.href).href ? registration : undefined;
  const newest = own?.installing ?? own?.waiting ?? own?.active;
  const kept = newest ? new URL(newest.scriptURL).searchParams.getAll("only") : undefined;
  const apps = appName === "bingo-hall" || kept?.length === 0 ? [] : [...new Set([...(kept ?? []), appName])];
  return new URLSearchParams(apps.map((app) => ["only", app]));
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
  if ((await (await fetch("index.html")).text()).includes(APP)) throw error;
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

// The install comes afterwards, to leave the network to the first screen; after a failure too, which a release may mend.
Object.assign(window, {
  loadBingoHall: () =>
    runApp()
      .catch(reloadIfOutdated)
      .finally(() => void keepOffline()),
});
