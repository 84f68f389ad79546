/**
 * Hands over files that are picked in any file input or dropped on the page.
 * @param {(files: File[]) => void} handler
 */
export function onFiles(handler) {
  const stopped = new AbortController();
  const { signal } = stopped;

  /** @param {File[]} files */
  const deliver = (files) => files.length > 0 && handler(files);

  /** @param {Event} event */
  const picked = ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "file") return;
    deliver([...(target.files ?? [])]);
    // Otherwise picking the same file again would fire no event.
    target.value = "";
  };

  /** @param {DragEvent} event */
  const dragged = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") deliver([...event.dataTransfer.files]);
  };

  addEventListener("change", picked, { signal });
  addEventListener("dragover", dragged, { signal });
  addEventListener("drop", dragged, { signal });
  return () => stopped.abort();
}

/** @param {File} file */
export function nameOf(file) {
  return file.name.normalize();
}

/**
 * @param {File} file
 * @param {number} start
 * @param {number} end
 */
export async function bytesOf(file, start, end) {
  try {
    return new Uint8Array(await file.slice(start, end).arrayBuffer());
  } catch {
    // A folder, or a file that has gone, reads as one control character: not text.
    return start === 0 ? Uint8Array.of(1) : new Uint8Array();
  }
}

/**
 * What `firstSheet` in src/bin/workbook gives, or null if the reader did not arrive.
 * @param {Uint8Array} bytes
 * @returns {Promise<unknown>}
 */
export function firstSheet(bytes) {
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
 * @param {Uint8Array} bytes
 * @param {string} label
 */
export function decode(bytes, label) {
  return new TextDecoder(label).decode(bytes).normalize();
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
