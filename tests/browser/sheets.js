// Reads printed sheets back with Poppler, whichever browser made the PDF.
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";

export const PAPERS = { A4: /\(A4\)/, Letter: /\(letter\)/ };
export const FORMATS = [...[75, 30].flatMap((balls) => [1, 2, 4, 6].map((perPage) => [balls, perPage])), [90, 6]];

export const poppler = (tool, input, ...options) => execFileSync(tool, options, { input, maxBuffer: 1 << 26 });

export async function printed(page) {
  await page.evaluate(() => document.fonts.ready);
  return page.pdf({ preferCSSPageSize: true, printBackground: false });
}

export function pageTexts(pdf) {
  const pages = poppler("pdftotext", pdf, "-raw", "-", "-").toString().split("\f").slice(0, -1);
  return pages.map((text) => text.replace(/\s+/g, " "));
}

export const picture = (pdf, dpi, page = 1) =>
  PNG.sync.read(poppler("pdftoppm", pdf, "-png", "-singlefile", "-f", String(page), "-r", String(dpi), "-"));

const DPI = 100;
const MM = DPI / 25.4;

/** The box, in millimetres, of each piece of joined-up ink that is wider than any digit: a card's grid, or a fault. */
function grids(pdf, page) {
  const { width, height, data } = picture(pdf, DPI, page);
  const ink = Uint8Array.from({ length: width * height }, (_, at) => data[4 * at] < 200);
  const boxes = [];
  for (let start = ink.indexOf(1); start >= 0; start = ink.indexOf(1, start)) {
    let [left, right, top, bottom] = [width, 0, height, 0];
    const reached = [start];
    while (reached.length > 0) {
      const at = reached.pop();
      if (!ink[at]) continue;
      ink[at] = 0;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
      reached.push(at - 1, at + 1, at - width, at + width);
    }
    boxes.push({ width: (right - left) / MM, height: (bottom - top) / MM });
  }
  return boxes.filter(
    (box) => box.width > 55 || (box.width > 8 && box.height < 1) || (box.width < 1 && box.height > 20),
  );
}

/** How many cards make two full pages and the start of a third. Strips are always whole. */
export const threePages = (balls, perPage) => (balls === 90 ? 18 : 2 * perPage + 1);

/**
 * Each page must have its own cards, whole and apart, and no other rule.
 * @param {number[][]} cards the numbers of card 1, card 2 and so on, in reading order
 */
export function expectWholeCards(pdf, { paper, perPage, cards }) {
  expect(poppler("pdfinfo", pdf, "-").toString()).toMatch(PAPERS[paper]);
  const pages = pageTexts(pdf);
  expect(pages, `pages of ${paper}`).toHaveLength(Math.ceil(cards.length / perPage));
  expect(pages.join()).not.toMatch(/Back to the Hall|Settings|Paper/);
  for (const [index, numbers] of cards.entries()) {
    const text = pages[Math.floor(index / perPage)].replaceAll("* ", "");
    expect(text).toContain(numbers.join(" "));
  }

  const drawn = pages.map((_, index) => grids(pdf, index + 1));
  const [{ width, height }] = drawn.at(-1);
  const alike = { width: expect.closeTo(width, -0.3), height: expect.closeTo(height, -0.3) };
  const expected = pages.map((_, index) => cards.slice(index * perPage, (index + 1) * perPage).map(() => alike));
  expect(drawn, `grids on ${paper}`).toEqual(expected);
}
