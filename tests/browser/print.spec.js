// What comes out of the printer, read back from PDFs with poppler.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  cardsIn,
  link,
  numbersOn,
  openHall,
  PUBLIC_ADDRESS,
  setPublicAddress,
  TWO_PEOPLE,
  tab,
} from "./hall-helpers.js";
import { button, enter, expect, open, test, textbox } from "./helpers.js";
import { expectWholeCards, FORMATS, PAPERS, pageTexts, picture, printed, threePages } from "./sheets.js";
import { clashesOnFirstSlip, LONGEST_NAME, LONGEST_TITLE, openLongestLabel } from "./slips.js";

async function print(page) {
  const pdf = await printed(page);
  return { pdf, pages: pageTexts(pdf) };
}

/** The decoder finds one code at a time, so it is given each card's share of the first page. */
function codes(pdf, across, down) {
  const sheet = picture(pdf, 200);
  const [width, height] = [Math.floor(sheet.width / across), Math.floor((sheet.height * 262) / 297 / down)];
  const top = Math.floor((sheet.height * 5) / 297);
  return Array.from({ length: across * down }, (_, index) => {
    const part = new PNG({ width, height });
    PNG.bitblt(sheet, part, (index % across) * width, top + Math.floor(index / across) * height, width, height, 0, 0);
    return jsQR(new Uint8ClampedArray(part.data), width, height, { inversionAttempts: "dontInvert" })?.data;
  });
}

async function openSheets(page, balls, perPage, count, more = "") {
  await open(page, `#/print?balls=${balls}&from=1&count=${count}&per-page=${perPage}${more}`);
  await expect(page.locator("[data-card]")).toHaveCount(count);
}

for (const [balls, perPage] of FORMATS) {
  test(`${balls}-ball cards print whole, ${perPage} a page, on A4 and Letter`, async ({ page }) => {
    await openSheets(page, balls, perPage, threePages(balls, perPage));
    const cards = await Promise.all((await page.locator("[data-card]").all()).map(numbersOn));
    for (const paper of Object.keys(PAPERS)) {
      await button(page, paper).click();
      await expect(button(page, paper)).toHaveAttribute("aria-pressed", "true");
      const { pdf, pages } = await print(page);
      expectWholeCards(pdf, { paper, perPage, cards });
      expect(pages.flatMap((text) => text.match(/Card \d+/g))).toEqual(cards.map((_, index) => `Card ${index + 1}`));
    }
  });

  test(`${balls}-ball cards, ${perPage} a page, fit the longest title and holder beside a code`, async ({ page }) => {
    await openLongestLabel(page, balls, perPage);
    const { pages, pdf } = await print(page);
    expect(pages).toHaveLength(1);
    for (const text of [LONGEST_TITLE, LONGEST_NAME])
      expect(pages[0].replaceAll(" ", "")).toContain(text.replaceAll(" ", ""));
    expect(await clashesOnFirstSlip(page)).toEqual([]);
    const across = balls !== 90 && perPage > 2 ? 2 : 1;
    expect(codes(pdf, across, perPage / across)[0]).toBe(`${PUBLIC_ADDRESS}#/card/${balls}/1`);
  });
}

test("each card has the title, its holder, and a code that opens it", { tag: "@everyday" }, async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "title Yılbaşı gecesi"]);
  await tab(page, "Cards");
  await link(page, "Print the 2 cards already in this Hall").click();
  await button(page, "2").click();
  await page.getByLabel("Add a QR code").check();
  await expect(page.getByRole("alert")).toContainText("localhost");
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await setPublicAddress(page);
  const { pdf, pages } = await print(page);
  expect(pages).toEqual([expect.stringMatching(/Yılbaşı gecesi .*Ada Card 1 .*Yılbaşı gecesi .*Çağrı Card 42 /)]);
  const links = codes(pdf, 1, 2);
  expect(links).toEqual([1, 42].map((number) => `${PUBLIC_ADDRESS}#/card/75/${number}`));
  await page.goto(new URL(links[1]).hash);
  await expect.poll(() => cardsIn(page)).toEqual([42]);
});

test("the dark theme prints the same black on white", async ({ page }) => {
  await openSheets(page, 75, 4, 4);
  const light = picture((await print(page)).pdf, 40).data;
  await page.emulateMedia({ colorScheme: "dark" });
  expect(picture((await print(page)).pdf, 40).data.equals(light)).toBe(true);
  expect(light.some((red, at) => at % 4 === 0 && Math.abs(red - light[at + 2]) > 8)).toBe(false);
});

test("tickets come in whole strips, each with every number once", async ({ page }) => {
  await open(page, "#/print?balls=90&from=1&count=7");
  await expect(page.locator("[data-card]")).toHaveCount(12);
  for (const strip of await page.locator(".paper").all()) {
    expect((await numbersOn(strip)).toSorted((a, b) => a - b)).toEqual(Array.from({ length: 90 }, (_, at) => at + 1));
  }
  await openHall(page);
  await expect(page.getByText("Planning a whole night?")).toBeVisible();
});

test("500 cards print at a time, and more are offered in parts", async ({ page }) => {
  test.slow();
  await openHall(page);
  await tab(page, "Cards");
  await enter(textbox(page, "How many cards"), "501");
  await expect(page.getByRole("alert")).toContainText("from 1 to 500");

  await page.goto("#/print?balls=75&from=1&count=501&per-page=6");
  await expect(page.getByRole("alert")).toContainText("At most 500 cards");
  await expect(page.locator("[data-card]")).toHaveCount(0);
  await page.getByRole("link", { name: "Part 2" }).click();
  await expect.poll(() => cardsIn(page)).toEqual([493, 494, 495, 496, 497, 498, 499, 500, 501]);

  await openSheets(page, 75, 6, 500);
  const { pages } = await print(page);
  expect(pages.map((text) => text.match(/Card \d+/g)?.length)).toEqual([...Array(83).fill(6), 2]);
});

test("the results print whole, without the desk around them", async ({ page }) => {
  const games = Array(12).fill(["mark 10 22 34 48 63", "next game"]).flat().slice(0, -1);
  await openHall(page, [...TWO_PEOPLE, "title Winter fair", ...Array(12).fill("add game line: Hamper"), ...games]);
  await tab(page, "Results");
  const { pages } = await print(page);
  expect(pages[0]).toContain("Results · Winter fair");
  for (const text of pages) expect(text).toContain("Çağrı");
  const text = pages.join(" ");
  expect(text.match(/Any line · Hamper Çağrı 42 5 Calls in order: B10 I22 N34 G48 O63/g)).toHaveLength(12);
  expect(text).not.toMatch(/Draw|Console|Export|Settings/);
});
