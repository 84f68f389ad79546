const hasOpenDialog = () => document.querySelector("dialog[open]") !== null;
const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

const STEPS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

const TEXT_FIELD = "input:not([type=checkbox], [type=file]), textarea";

// Space presses the focused button for someone who tabbed to it. After a click, it should draw instead.
let focusedByPointer = false;
addEventListener(
  "pointerdown",
  () => {
    focusedByPointer = true;
  },
  true,
);

/** @type {EventTarget | null} The field whose own typing Ctrl+Z can still take back. */
let editedField = null;
addEventListener("input", ({ target }) => {
  editedField = target;
});

// After a click on a form's button, what is typed next is meant for its field, and must not fire shortcuts.
// A phone has no shortcuts, and its keyboard would cover the answer.
addEventListener("submit", ({ target }) => {
  editedField = null;
  if (!(target instanceof HTMLFormElement) || isTouchScreen()) return;
  const field = /** @type {HTMLElement | null} */ (target.querySelector(TEXT_FIELD));
  if (!document.activeElement?.matches(TEXT_FIELD)) field?.focus({ preventScroll: true });
});

/**
 * A card or a board is one stop for Tab, and the arrow keys move within it.
 * @param {Element} from
 * @param {number[]} step
 */
function moveInGrid(from, [right = 0, down = 0]) {
  /** @param {Element} element */
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const start = centre(from);
  /** @param {Element} button */
  const distance = (button) => {
    const [x, y] = [centre(button).x - start.x, centre(button).y - start.y];
    const ahead = x * right + y * down;
    return ahead < 4 ? Infinity : ahead + 10 * Math.abs(x * down + y * right);
  };
  const buttons = [...(from.closest("[data-grid]")?.querySelectorAll("button") ?? [])];
  buttons
    .filter((button) => distance(button) < Infinity)
    .sort((a, b) => distance(a) - distance(b))[0]
    ?.focus();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const step = STEPS.get(key);
  if (key === "Tab" || step) focusedByPointer = false;
  if (!(target instanceof HTMLButtonElement)) return;
  // Where calls are typed, a digit after a click on the card or the board begins the next one. So too at the door.
  if (/^\d$/.test(key) && !hasOpenDialog())
    /** @type {HTMLElement | null} */ (document.querySelector("input#draw"))?.focus();
  if (/^\d$/.test(key)) target.closest(".door")?.querySelector("input")?.focus();
  // A held Enter would press a button over and over.
  if (key === "Enter" && event.repeat) event.preventDefault();
  if (step && target.closest("[data-grid]")) {
    event.preventDefault();
    moveInGrid(target, step);
  }
});

/**
 * Offers each key that is not meant for a field, a button or a dialog. A held key counts once.
 * @param {(key: string, repeated: boolean) => boolean} handler tells whether the key is one of its own
 */
export function onShortcut(handler) {
  const stopped = new AbortController();
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const { key, target } = event;
    if (!key || !(target instanceof Element) || event.altKey || hasOpenDialog()) return;
    const isTyping = target.matches(`${TEXT_FIELD}, select`);
    const hasCtrl = event.ctrlKey || event.metaKey;
    // With nothing of its own to take back, a field leaves Ctrl+Z to the game.
    const isSpent = target instanceof HTMLInputElement && target !== editedField && !target.value;
    const isPressing = key === " " && !focusedByPointer && target.matches("button, summary, input");
    // Some clickers send Right Arrow, which also moves within a card, a board or anything that scrolls sideways.
    const isMoving = key === "ArrowRight" && target.closest("[data-grid], .scrolls") !== null && !focusedByPointer;
    // A presenter's clicker must work wherever the focus is.
    if ((isTyping && key !== "PageDown" && !(hasCtrl && isSpent)) || isPressing || isMoving) return;
    const name = hasCtrl ? `ctrl+${event.shiftKey ? "shift+" : ""}${key}` : key;
    // Firefox presses a button when Space is released, so that event is cancelled too.
    if (handler(name.toLowerCase(), event.repeat || event.type === "keyup")) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal: stopped.signal });
  addEventListener("keyup", listener, { signal: stopped.signal });
  return () => stopped.abort();
}
