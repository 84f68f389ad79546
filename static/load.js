// Loads the app, once static/start.js has found the browser fit. The build puts it at the top of the page, as one script
// with APP, IMPORTS and PARTS, static/first-screen.js and static/keep-offline.js.
// biome-ignore-all lint/correctness/noUnusedVariables: The other files of the script use them.

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const isHome = () => /^#?\/*(\?|$)/.test(location.hash);

/** @param {Partial<HTMLLinkElement>} link */
function preload(link) {
  document.head.append(Object.assign(document.createElement("link"), link));
}

/** @param {string} path of a file that the app will fetch */
function preloadFile(path) {
  preload({ rel: "preload", as: "fetch", crossOrigin: "", href: APP + path });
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
    call: "hall",
    night: "hall",
    screen: "hall",
    words: "cards",
    lists: "cards",
    online: "cards",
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

// The install comes afterwards, to leave the network to the first screen; after a failure too, which a release may mend.
Object.assign(window, {
  loadBingoHall: () =>
    runApp()
      .catch(reloadIfOutdated)
      .finally(() => void keepOffline()),
});
