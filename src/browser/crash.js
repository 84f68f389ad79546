// After a panic or a trap the wasm cannot be trusted, so this page is made without it.

import { entries } from "./database.js";
import { download } from "./files.js";

const GAMES = "bingo-hall:game:";
/** @type {Map<string, string>} What the app keeps in memory. It is here so that it outlasts the wasm. */
const memory = new Map();

export function pageMemory() {
  return memory;
}

let words = { heading: "", explanation: "", save: "", saveAll: "", reload: "" };

/**
 * @param {string} heading
 * @param {string} explanation
 * @param {string} save
 * @param {string} saveAll
 * @param {string} reload
 */
export function setWords(heading, explanation, save, saveAll, reload) {
  words = { heading, explanation, save, saveAll, reload };
}

/**
 * @param {string} tag
 * @param {string} textContent
 * @param {() => void} [onclick]
 */
function element(tag, textContent, onclick) {
  return Object.assign(document.createElement(tag), { textContent, onclick });
}

/** @returns {[string, string][]} */
function localEntries() {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}

/**
 * Every distinct copy of every game, as its id and its text. Choosing between copies would need the wasm.
 * @param {[string, string][]} stored
 */
function copies(stored) {
  /** @type {Map<string, Set<string>>} */
  const texts = new Map();
  for (const [key, text] of [...memory, ...localEntries(), ...stored].filter(([key]) => key.startsWith(GAMES)))
    texts.set(key, (texts.get(key) ?? new Set()).add(text));
  return [...texts].flatMap(([key, all]) => [...all].map((text) => ({ id: key.slice(GAMES.length), text })));
}

/**
 * A button for each game, and for several one that writes the file of `saves/backup.rs`.
 * @param {{ id: string, text: string }[]} games
 */
function downloads(games) {
  const saveAll = () => {
    const lines = games.map(({ id, text }, index) => `${index > 0 ? "," : ""}\n${JSON.stringify([id, text])}`);
    const parts = ['{"format":"bingo-hall-backup","games":[', ...lines, "\n]}\n"];
    download("bingo-hall-all-games.json", parts, "application/json");
  };
  const each = games.map(({ id, text }) => {
    const name = `bingo-hall-${id}.json`;
    return element("button", `${words.save} ${name}`, () => download(name, [text], "application/json"));
  });
  return games.length > 1 ? [element("button", words.saveAll, saveAll), ...each] : each;
}

/** @param {string} cause */
export function showCrash(cause) {
  if (document.querySelector(".crash")) return;
  const saves = Object.assign(document.createElement("div"), { className: "stack" });
  saves.append(...downloads(copies([])));
  entries(GAMES).then(
    (stored) => saves.replaceChildren(...downloads(copies(stored))),
    () => {},
  );
  const explanation = element("p", words.explanation);
  explanation.setAttribute("role", "alert");
  const page = Object.assign(document.createElement("main"), { className: "crash sheet stack" });
  const reload = element("button", words.reload, () => location.reload());
  page.append(element("h1", words.heading), explanation, reload, element("code", cause), saves);
  document.body.replaceChildren(page);
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash(String(error)));
addEventListener(
  "unhandledrejection",
  ({ reason }) => reason instanceof WebAssembly.RuntimeError && showCrash(String(reason)),
);
