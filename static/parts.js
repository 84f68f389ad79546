// Downloads the parts of the app's wasm, and links them to its main file.
// The build adds a line for each part below: `export const __wasm_split_load_hall = loaderOf([its files])`.

import { initSync } from "./bingo-hall.js";

/** @type {Map<string, Promise<unknown>>} */
const linked = new Map();

/**
 * Links a file once, and only after `earlier`. A failure is forgotten, so that it can be tried again.
 * @param {string} name
 * @param {Promise<unknown>} earlier
 */
function link(name, earlier) {
  let linking = linked.get(name);
  if (!linking) {
    linking = Promise.all([download(name), earlier]).then(([module]) =>
      WebAssembly.instantiate(module, { __wasm_split: initSync() }),
    );
    linking.catch(() => linked.delete(name));
    linked.set(name, linking);
  }
  return Promise.all([linking, earlier]);
}

/**
 * It does not stream, which would need the host to know wasm's media type.
 * @param {string} name
 */
async function download(name) {
  const response = await fetch(new URL(`parts/${name}.wasm`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * The function that wasm_split_helpers calls for a part. It answers through a callback in the wasm's table.
 * @param {string[]} files
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loaderOf(files) {
  return async (callback, data) => {
    let isLinked = true;
    try {
      await files.reduce((earlier, name) => link(name, earlier), /** @type {Promise<unknown>} */ (Promise.resolve()));
    } catch (error) {
      console.warn("A part of Bingo Hall could not be loaded:", error);
      isLinked = false;
    }
    initSync().__indirect_function_table.get(callback)(data, isLinked);
  };
}
