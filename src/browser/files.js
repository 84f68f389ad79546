/**
 * What `readSheets` in src/bin/workbook gives, or null if the reader did not arrive.
 * @param {Uint8Array} bytes
 * @returns {Promise<unknown>}
 */
export function readSheets(bytes) {
  return new Promise((resolve) => {
    // This file is served from snippets/<crate>/src/browser/ in the release's folder.
    const worker = new Worker(new URL("../../../../workbook-worker.js", import.meta.url), { type: "module" });
    /** @param {unknown} result */
    const finish = (result) => {
      worker.terminate();
      resolve(result);
    };
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = () => finish(null);
    worker.postMessage(bytes);
  }).catch(() => null);
}

/**
 * @param {string} name
 * @param {string[]} parts
 * @param {string} type
 */
export function download(name, parts, type) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
