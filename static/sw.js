// The service worker: keeps whole releases and serves the newest without asking the network.
// The build puts RELEASE, FILES and IMPORTS above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
// Caches belong to the whole site, which may hold other apps, or this one in another folder.
const PREFIX = `bingo-hall ${HOME} `;
const CACHE = PREFIX + RELEASE;

/** The guests' apps that are to be kept, from the worker's address. With none named, it is the whole site. */
const ONLY = new URLSearchParams(location.search).getAll("only");
const LANGUAGES = new URLSearchParams(location.search).getAll("language");
/** What any page needs beside its app. */
const SHARED = /\.(css|woff2|svg|webmanifest)$|\/timer-worker\.js$/;

/** A theme's file is stored when it is first used. Only a host gets the drawings beforehand, to choose among. */
const ON_DEMAND = ONLY.length === 0 ? /\/themes\/.*\.woff2$/ : /\/themes\//;

/** @param {string} path */
function isKept(path) {
  if (ON_DEMAND.test(path)) return false;
  const files = ONLY.flatMap((app) => [`${app}.js`, `${app}_bg.wasm`, ...(IMPORTS[app] ?? [])]);
  files.push(...LANGUAGES.map((code) => `languages/${code}.txt`));
  return ONLY.length === 0 || SHARED.test(path) || files.some((file) => path === `app-${RELEASE}/${file}`);
}

/**
 * A copy forgets any redirect, which a browser would refuse in the answer to a navigation.
 * @param {Response} response
 */
async function copyOf(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Response(await response.blob(), { headers: response.headers });
}

/**
 * @param {string} url
 * @param {string} [integrity]
 */
async function download(url, integrity) {
  const get = (/** @type {RequestCache} */ cache) => fetch(url, { cache, integrity });
  // The page has just fetched most of these, and the hash shows whether the browser's copy is the right one.
  return { url, response: await copyOf(await get("force-cache").catch(() => get("no-cache"))) };
}

/**
 * Some hosts rewrite a page, so it is known by the release that its `meta` names and not by its hash.
 * @param {string} url
 * @param {RequestCache} cache
 */
async function downloadPage(url, cache) {
  const page = await copyOf(await fetch(url, { cache }));
  if (!(await page.clone().text()).match(`content=.?${RELEASE}`)) throw new Error("The page is of another release");
  return page;
}

/** @param {string} path */
const withoutRelease = (path) => path.slice(path.lastIndexOf("/themes/"));

/** The themes' files that earlier releases have stored, so that a reprint has its fonts offline too. */
async function usedOnDemand() {
  const stored = await Promise.all((await newestFirst()).map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().flatMap(({ url }) => (ON_DEMAND.test(url) ? [withoutRelease(url)] : []));
}

/** @param {string} path */
async function fetchAndKeep(path) {
  const { url, response } = await download(HOME + path, FILES[path]);
  await (await caches.open(CACHE)).put(url, response.clone());
  return response;
}

/** Stores nothing unless all of the release is there: the host may be in the middle of an upload. */
async function install() {
  const used = await usedOnDemand();
  const [page, ...files] = await Promise.all([
    // The browser has its copy under the address that was opened.
    downloadPage(HOME, "force-cache").catch(() => downloadPage(PAGE, "no-cache")),
    ...Object.entries(FILES)
      .filter(([path]) => isKept(path) || used.includes(withoutRelease(path)))
      .map(([path, integrity]) => download(HOME + path, integrity)),
  ]);

  // Caches are listed by age, and a release that is published again must count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
  // The page goes in last: from that moment, this is the release that opens.
  await cache.put(PAGE, page);
  // An open page plays on undisturbed.
  await worker.skipWaiting();
}

async function newestFirst() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

async function activate() {
  const names = await newestFirst();
  // The release before this one stays, for a page that is loading it just now.
  await Promise.all(names.slice(names.indexOf(CACHE) + 2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === HOME ? PAGE : origin + pathname;
  try {
    // Newer releases count too: Chromium may keep their worker waiting in spite of skipWaiting.
    for (const cacheName of await newestFirst()) {
      const stored = await caches.match(url, { cacheName });
      if (stored) return stored;
    }
    const path = url.slice(HOME.length);
    if (path in FILES && ON_DEMAND.test(path)) return await fetchAndKeep(path);
  } catch {
    // Broken storage must not take the site down while there is a network.
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(HOME)) event.respondWith(respond(request));
});
