// Shows what the build has rendered, until the app has the page. It is one script with static/load.js.
// biome-ignore-all lint/correctness/noUnusedVariables: The other files of the script use them.

/** A first screen that does not arrive must not hold up the app. */
const FIRST_SCREEN_PATIENCE_MS = 2000;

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
  try {
    const saved =
      localStorage.getItem(`bingo-hall:latest:${page}`) || sessionStorage.getItem(`bingo-hall:draft:${page}`);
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
 * A field that is tapped on the first screen gets the focus when the app's own takes its place. Otherwise what is typed
 * next would be lost, or taken for shortcuts.
 * @param {Element} frame
 */
function passOnTappedField(frame) {
  /** @param {ParentNode} page */
  const fieldsOf = (page) => [...page.querySelectorAll("input:not([type]), textarea")];
  let tapped = { hash: "", index: -1 };
  const listening = new AbortController();
  const { signal } = listening;
  /** @param {PointerEvent} event */
  const note = ({ clientX: x, clientY: y }) => {
    const boxes = fieldsOf(frame).map((field) => field.getBoundingClientRect());
    const index = boxes.findIndex(({ left, right, top, bottom }) => left < x && x < right && top < y && y < bottom);
    tapped = { hash: location.hash, index };
  };
  addEventListener("pointerdown", note, { signal });
  // Its spaces must not scroll the page meanwhile.
  addEventListener("keydown", (event) => tapped.index >= 0 && event.key === " " && event.preventDefault(), { signal });
  new MutationObserver(() => {
    if (frame.isConnected || signal.aborted) return;
    listening.abort();
    const field = fieldsOf(document.querySelector("main") ?? frame)[tapped.index];
    if (field instanceof HTMLElement && tapped.hash === location.hash) field.focus();
  }).observe(frame.parentNode ?? frame, { childList: true });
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
  if (frame) passOnTappedField(frame);
  await Promise.race([show(), pause(FIRST_SCREEN_PATIENCE_MS)]);
  if (language !== "en") preloadFile(`languages/${language}.txt`);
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
