const DOUBLE_CLICK_MS = 500;
/** Safari on a touch screen counts no clicks, so there a second tap is known by its time and place. */
const DOUBLE_TAP = { milliseconds: 300, pixels: 24 };
const CONTROLS = "button, a[href], summary, label.check, label.button";
/** At the door a second tap would take a tick off again, and in a race it would cost twice. */
const RAPID = "[data-rapid], [data-grid]:not(.handouts, .race *) button";

let isCancelled = false;

export function cancelClick() {
  isCancelled = true;
}

/**
 * @param {PointerEvent | undefined} first
 * @param {PointerEvent} second
 */
function isDoubleTap(first, second) {
  if (!first || second.pointerType !== "touch") return false;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}

/**
 * Names that were typed and never added would go with their screen, so they are added first.
 * @param {MouseEvent} event
 */
function sendBeforeGoingOn(event) {
  const control = event.target instanceof Element && event.target.closest("a[href], [data-goes-on]");
  if (!control || event.ctrlKey || event.metaKey || control.getAttribute("href") === location.hash) return;
  isCancelled = false;
  for (const form of document.forms) {
    if (form.hasAttribute("data-unsent")) form.requestSubmit();
    if (isCancelled) return stop(event);
  }
}

/** @param {MouseEvent} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Makes a double click or tap press once, whatever has slid under it meanwhile. Rapid buttons take every one. */
export function guardClicks() {
  let last = { time: -Infinity, count: 0, wasRapid: false };
  /** @type {PointerEvent | undefined} */
  let lifted;
  let isSecondTap = false;

  /** @param {MouseEvent} event */
  const guard = (event) => {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    // A click with no count comes from a key or a script.
    if (!control || event.detail === 0) return;
    // Safari leaves the focus in a field when a button is tapped.
    /** @type {HTMLElement | null} */ (document.querySelector("[data-saved-when-left]:focus"))?.blur();
    const isRapid = control.matches(RAPID);
    const elapsed = event.timeStamp - last.time;
    // A label passes its click on to its field.
    const isPassedOn = elapsed === 0 && event.detail === last.count;
    const isSecondHalf = (event.detail > 1 || isSecondTap) && !isPassedOn && elapsed < DOUBLE_CLICK_MS;
    if (isCancelled || (isSecondHalf && !(isRapid && last.wasRapid))) {
      stop(event);
    } else {
      last = { time: event.timeStamp, count: event.detail, wasRapid: isRapid };
    }
  };
  /** @param {PointerEvent} event */
  const pressed = (event) => {
    isCancelled = false;
    isSecondTap = isDoubleTap(lifted, event);
  };
  /** @param {PointerEvent} event */
  const released = (event) => {
    lifted = event;
  };
  addEventListener("click", guard, true);
  addEventListener("click", sendBeforeGoingOn, true);
  addEventListener("pointerdown", pressed, true);
  addEventListener("pointerup", released, true);
}

/**
 * Hears Escape and any click but the second of a double one, without taking either from the page.
 * @param {() => void} handler
 */
export function onDismissal(handler) {
  const stopped = new AbortController();
  const options = { capture: true, signal: stopped.signal };
  addEventListener("click", ({ detail }) => detail < 2 && handler(), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && handler(), options);
  return () => stopped.abort();
}
