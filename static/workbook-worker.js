// Reads one workbook away from the page, which a huge or broken one then cannot freeze or crash.

addEventListener("message", async ({ data }) => {
  /** @type {{ default: () => Promise<unknown>, readSheets: (bytes: Uint8Array) => unknown }} */
  let reader;
  try {
    reader = await import(new URL("workbook.js", import.meta.url).href);
    await reader.default();
  } catch {
    return postMessage(null);
  }
  try {
    postMessage(reader.readSheets(data));
  } catch {
    postMessage(undefined);
  }
});
