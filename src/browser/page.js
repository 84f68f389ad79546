/**
 * Waits until the page has been drawn again, since the element may be about to appear or be enabled.
 * Yew spreads a slow render over several tasks, so one try is not always enough.
 * @param {string} id
 */
export function focus(id) {
  /** @param {number} triesLeft */
  const attempt = (triesLeft) => {
    const target = document.getElementById(id);
    if (target?.matches(":not(:disabled)")) focusOn(target);
    else if (triesLeft > 0) setTimeout(attempt, 0, triesLeft - 1);
  };
  setTimeout(attempt, 0, 10);
}

/** @param {HTMLElement} element */
export function focusOn(element) {
  element.focus({ preventScroll: true });
}

/** @param {Element} element */
export function reveal(element) {
  element.scrollIntoView({ block: "nearest" });
}

/**
 * Waits for the next frame, so as not to force a layout of its own.
 * @param {Element} element
 */
export function scrollToEnd(element) {
  requestAnimationFrame(() => element.scrollTo(0, 1e6));
}

/**
 * Opens a dialog, and returns the function that gives the focus back once it is gone.
 * @param {HTMLDialogElement} dialog
 */
export function showModal(dialog) {
  const opener = document.activeElement;
  if (dialog.isConnected && !dialog.open) dialog.showModal();
  /** @type {HTMLElement | null} */ (dialog.querySelector("[data-first]"))?.focus();
  return () =>
    setTimeout(() => opener instanceof HTMLElement && document.activeElement === document.body && focusOn(opener));
}

/**
 * @param {string} title
 * @param {string} language
 */
export function describe(title, language) {
  document.title = title;
  document.documentElement.lang = language;
}

export function languages() {
  return [...navigator.languages, navigator.language];
}

export function address() {
  return location.href;
}

export function fragment() {
  return location.hash;
}

/** @param {string} to */
export function go(to) {
  location.hash = to;
}

/**
 * Changes the address without a step in the browser's history.
 * @param {string} to
 */
export function replace(to) {
  location.replace(to);
}

export function reload() {
  location.reload();
}

/** @param {() => void} handler */
export function onNavigation(handler) {
  const listener = () => handler();
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function scrollToTop() {
  scrollTo(0, 0);
}

/** @param {string} to */
export function openWindow(to) {
  return window.open(to, "bingo-hall-screen", "popup,width=1280,height=720") !== null;
}

/** @param {boolean} on */
export function setFullScreen(on) {
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

export function print() {
  window.print();
}

/** @param {() => void} handler */
export function onVisibilityChange(handler) {
  const listener = () => handler();
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export function isHidden() {
  return document.hidden;
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @type {Map<string, Intl.DateTimeFormat>} Making one takes far longer than using it, and a search dates every game. */
const timeFormats = new Map();

/**
 * @param {number} time
 * @param {string} language
 * @param {boolean} inFull with the day of the week and the month's whole name
 */
export function formatTime(time, language, inFull) {
  const date = new Date(time);
  const locale = languages().find((tag) => tag.startsWith(language)) ?? language;
  const key = `${locale} ${inFull}`;
  const format =
    timeFormats.get(key) ??
    new Intl.DateTimeFormat(locale, { dateStyle: inFull ? "full" : "medium", timeStyle: "short" });
  timeFormats.set(key, format);
  return Number.isNaN(date.getTime()) ? "" : format.format(date);
}

/** The system's, which is what a spreadsheet goes by. */
export function decimalMark() {
  return new Intl.NumberFormat().formatToParts(0.5).find(({ type }) => type === "decimal")?.value ?? ".";
}

export function hasOpenDialog() {
  return document.querySelector("dialog[open]") !== null;
}

/** Whether somebody is in a dialog or in the middle of typing, when a ball that came by itself would be missed. */
export function isAttentionElsewhere() {
  const focused = document.activeElement;
  const isTyping = focused?.matches("input:not([type]), textarea") && /** @type {HTMLInputElement} */ (focused).value;
  return hasOpenDialog() || Boolean(isTyping);
}

export function body() {
  return document.body;
}

export function newRoot() {
  return (document.getElementById("app") ?? document.body).appendChild(document.createElement("div"));
}

/** A link that had the focus passes it on to the app's own. */
export function removeFirstScreen() {
  const frame = document.querySelector("#app > .frame");
  const href = frame?.querySelector("[role=main] a:focus")?.getAttribute("href");
  frame?.remove();
  if (href) /** @type {HTMLElement | null} */ (document.querySelector(`main a[href="${href}"]`))?.focus();
}

// A phone's keyboard pushes the top of the page out of sight, and a message must still be seen.
for (const type of ["resize", "scroll"]) {
  visualViewport?.addEventListener(type, () => {
    document.documentElement.style.setProperty("--seen-top", `${visualViewport?.offsetTop}px`);
  });
}

/** @param {() => void} handler */
export function onClosing(handler) {
  const listener = () => handler();
  addEventListener("pagehide", listener);
  return () => removeEventListener("pagehide", listener);
}

export async function printWhenReady() {
  await new Promise((resolve) => setTimeout(resolve));
  await document.fonts.ready;
  print();
}

/**
 * The newer clipboard is missing over plain http.
 * @param {HTMLInputElement} field
 */
export function copy(field) {
  field.select();
  return document.execCommand("copy");
}

export function canShare() {
  return "share" in navigator;
}

/** @param {string} url */
export function share(url) {
  // It fails when the user thinks better of it.
  navigator.share({ url }).catch(() => {});
}
