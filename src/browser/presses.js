const DOUBLE_CLICK_MS = 500;
const RAPID = "[data-rapid], [data-grid] button";

let isCancelled = false;

export function cancelClick() {
  isCancelled = true;
}

/** Makes a double click press once, whatever has slid under the pointer meanwhile. Rapid buttons take every click. */
export function guardClicks() {
  let last = { time: -Infinity, wasRapid: false };
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const control = event.target instanceof Element && event.target.closest("button, a[href]");
    if (!control) return;
    const isRapid = control.matches(RAPID);
    const isSecondHalf = event.detail > 1 && event.timeStamp - last.time < DOUBLE_CLICK_MS;
    if ((isCancelled && event.detail > 0) || (isSecondHalf && !(isRapid && last.wasRapid))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { time: event.timeStamp, wasRapid: isRapid };
    }
  };
  addEventListener("click", guard, true);
  addEventListener(
    "pointerdown",
    () => {
      isCancelled = false;
    },
    true,
  );
}
