// Pictures to add, and ways to look at them in the page.
import { crc32 } from "node:zlib";
import { PNG } from "pngjs";
import { button, expect, open } from "./helpers.js";
import { databaseKeys } from "./storage.js";

export const FARM = "cow sheep pig hen duck horse goat cat dog owl fox bee".split(" ");

/** A PNG of one colour, which follows from `seed`. */
export function png(name, seed, [width, height] = [40, 30]) {
  const image = new PNG({ width, height });
  image.data.fill(Buffer.from([(seed * 53) % 256, (seed * 101) % 256, (seed * 17) % 256, 255]));
  return { name, mimeType: "image/png", buffer: PNG.sync.write(image) };
}

/** A small file whose header says that it has 144 megapixels. */
export function vastPng(name) {
  const file = png(name, 1);
  for (const at of [16, 20]) file.buffer.writeUInt32BE(12_000, at);
  file.buffer.writeUInt32BE(crc32(file.buffer.subarray(12, 29)), 29);
  return file;
}

export const named = (names) => names.map((name, index) => png(`${name}.png`, index + 1));

/** Runs in the page. Gives a wide JPEG in base64, red on its left and blue on its right. */
export function sidewaysJpeg() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
  const context = canvas.getContext("2d");
  for (const [index, colour] of ["red", "blue"].entries()) {
    context.fillStyle = colour;
    context.fillRect(index * 2000, 0, 2000, 3000);
  }
  return canvas.toDataURL("image/jpeg").split(",")[1];
}

/** With Exif data that say to turn it clockwise, and where it was taken. */
export function withExif(base64, place) {
  const turned = Buffer.from("4d4d002a00000008000101120003000000010006000000000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), turned, Buffer.from(place)]);
  const head = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2]);
  return Buffer.concat([head, exif, Buffer.from(base64, "base64").subarray(2)]);
}

export const tiles = (page) => page.locator(".picture-tiles li");
export const storedPictures = async (page) => (await databaseKeys(page, "bingo-hall:picture:")).length;
export const addPictures = (page, files) => page.getByLabel("Add pictures").setInputFiles(files);

export async function listOfPictures(page, files = named(FARM), route = "#/words?for=class&title=Farm") {
  await open(page, route);
  await addPictures(page, files);
  await expect(tiles(page)).toHaveCount(files.length);
  await expect(button(page, "Make the cards")).toBeEnabled();
}

/** Waits until there are so many, and each has been decoded. */
export const expectImages = (images, count) =>
  expect.poll(() => images.evaluateAll((all) => all.filter((image) => image.naturalWidth > 0).length)).toBe(count);

/** Drops or pastes the files, as a browser would. */
export const handOver = (page, how, files, text = "") =>
  page.evaluate(
    ([how, files, text]) => {
      const data = new DataTransfer();
      for (const { name, type, bytes } of files) data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      if (text) data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options));
    },
    [how, files.map(({ name, mimeType, buffer }) => ({ name, type: mimeType, bytes: [...buffer] })), text],
  );
