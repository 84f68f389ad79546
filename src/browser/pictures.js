// Turns a picture of any kind that the browser reads into a small, upright JPEG. Only its pixels are kept.

/** Longest side and quality, tried in turn. 800 pixels are over 300 to the inch in the largest cell. */
const TRIES = [
  [800, 0.82],
  [800, 0.66],
  [640, 0.6],
  [480, 0.55],
  [360, 0.5],
];
const MAX_BYTES = 78_000;
const PAPER = "#fff";
/** Grey, so that black shows on it as well as white. */
const DARK_GROUND = "#666";
/** A pixel whose red, green and blue are all above this cannot be seen on paper. */
const PALEST_INK = 230;

/**
 * @param {ImageBitmap | HTMLImageElement | HTMLCanvasElement} source
 * @param {number} longest
 */
function scaled(source, longest) {
  const scale = longest / Math.max(source.width, source.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(source.width * scale));
  canvas.height = Math.max(1, Math.round(source.height * scale));
  const context = contextOf(canvas);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Whether it is white on a clear ground, as a logo for a dark page is. A white drawing with a dark outline is not.
 * @param {ImageData} pixels
 */
function vanishesOnPaper({ data }) {
  // Above 0 where most of the pixels are white.
  let [body, outline] = [0, 0];
  for (let at = 4; at < data.length - 4; at += 4) {
    if (data[at + 3] < 128) continue;
    const vote = Math.min(data[at], data[at + 1], data[at + 2]) > PALEST_INK ? 1 : -1;
    body += vote;
    if (data[at - 1] < 128 || data[at + 7] < 128) outline += vote;
  }
  return body > 0 && outline > 0;
}

/**
 * Fills what is clear, since a JPEG has no transparency.
 * @param {HTMLCanvasElement} canvas
 */
function addGround(canvas) {
  const context = contextOf(canvas);
  context.fillStyle = vanishesOnPaper(context.getImageData(0, 0, canvas.width, canvas.height)) ? DARK_GROUND : PAPER;
  context.globalCompositeOperation = "destination-over";
  context.fillRect(0, 0, canvas.width, canvas.height);
}

/**
 * Loading an image reads its size, and does not decode it yet.
 * @param {string} url
 * @returns {Promise<HTMLImageElement>}
 */
function loaded(url) {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: url });
  });
}

/**
 * Gives null for a picture of too many pixels, and rejects a file that is not read as one.
 * @param {File} file
 * @param {number} maxPixels
 * @returns {Promise<Uint8Array | null>}
 */
export async function shrink(file, maxPixels) {
  const url = URL.createObjectURL(file);
  try {
    const image = await loaded(url);
    const isDrawing = file.type === "image/svg+xml";
    if (!isDrawing && image.width * image.height > maxPixels) return null;
    // A bitmap is decoded away from the page's thread. Browsers make none of a drawing.
    const source = isDrawing ? image : await createImageBitmap(file);
    const whole = scaled(
      source,
      isDrawing ? TRIES[0][0] : Math.min(TRIES[0][0], Math.max(source.width, source.height)),
    );
    if (source instanceof ImageBitmap) source.close();
    addGround(whole);
    let jpeg = new Blob();
    for (const [longest, quality] of TRIES) {
      const canvas = longest < Math.max(whole.width, whole.height) ? scaled(whole, longest) : whole;
      jpeg = await new Promise((resolve, reject) => {
        canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), "image/jpeg", quality);
      });
      if (jpeg.size <= MAX_BYTES) break;
    }
    return new Uint8Array(await jpeg.arrayBuffer());
  } finally {
    URL.revokeObjectURL(url);
  }
}
