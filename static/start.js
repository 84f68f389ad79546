// Starts the app, or says why it cannot. It is written in ES5, so that a browser of any age can run it.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none.

/** @param {string} id of a template */
function explain(id) {
  function show() {
    var notice = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
    notice.insertAdjacentHTML("afterend", notice.innerHTML);
    var retry = document.querySelector(".fallback button");
    if (retry) retry.addEventListener("click", location.reload.bind(location));
  }
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", show);
  else show();
}

/** The last to arrive, of all that the page needs: in Safari 16, Chrome 108 and Firefox 121. */
function hasLayoutFeatures() {
  if (typeof CSS === "undefined" || !CSS.supports) return false;
  return CSS.supports("width", "1cqw") && CSS.supports("height", "1dvh") && CSS.supports("selector(:has(a))");
}

/** Missing where static/load.js could not be parsed. */
var load = /** @type {{ loadBingoHall?: () => Promise<void> }} */ (window).loadBingoHall;

if (!load || !hasLayoutFeatures()) {
  explain("too-old");
} else if (typeof WebAssembly === "undefined") {
  explain("no-wasm");
} else {
  load().catch(function (error) {
    console.error(error);
    explain("load-failed");
  });
}
