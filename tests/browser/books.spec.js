// Books and large print on paper, read back from PDFs with poppler.
import { cardsIn, link, numbersOn, openHall, pane, tab } from "./hall-helpers.js";
import { button, command, expect, open, test, textbox } from "./helpers.js";
import { PAPERS, pageTexts, poppler, printed } from "./sheets.js";

const LONG = "A weekend for two by the sea, given by the travel agent on the High Street";
const GAMES = [
  "add game line: £10",
  "add prize corners: Chocolates",
  "add interval 5",
  `add game corners: ${LONG}`,
  `add prize line: ${LONG}`,
  "add game line",
];

// The real dialog would hold the page. This notes how many cards it would have printed.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => {
      window.printedCards = document.querySelectorAll("[data-card]").length;
    };
  }),
);

/** Without spaces, which poppler puts between the letters of a line that lies on its side. */
const lettersOn = (pdf) => pageTexts(pdf).map((text) => text.replace(/[ *]/g, ""));

/** What reaches out of its place on the first book's sheets, or lies on something else. */
const spills = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".paper")].slice(0, 2).flatMap((paper) => {
      const boxOf = (element) => element.getBoundingClientRect();
      const parts = [...paper.querySelectorAll(".leaf-head, .slip")].map(boxOf);
      const isInside = (box, outer) =>
        box.top >= outer.top - 1 &&
        box.bottom <= outer.bottom + 1 &&
        box.left >= outer.left - 1 &&
        box.right <= outer.right + 1;
      const overlap = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const cut = [...paper.querySelectorAll(".leaf-head > *")].filter(
        (words) => !isInside(boxOf(words), boxOf(words.parentElement)),
      );
      return [
        ...parts.filter((box) => !isInside(box, boxOf(paper))).map(() => "outside the sheet"),
        ...parts
          .filter((box, index) => parts.slice(0, index).some((other) => overlap(box, other)))
          .map(() => "overlap"),
        ...cut.map((words) => `cut off: ${words.textContent}`),
      ];
    }),
  );

for (const [balls, tickets, isLarge, sheetsEach] of [
  [75, 1, false, 1],
  [75, 2, false, 2],
  [75, 3, false, 1],
  [75, 6, false, 3],
  [75, 1, true, 3],
  [75, 3, true, 6],
  [30, 6, false, 3],
  [90, 1, false, 1],
  [90, 2, false, 1],
  [90, 3, false, 2],
  [90, 6, false, 3],
  [90, 1, true, 3],
  [90, 2, true, 3],
]) {
  test(`${balls}-ball books, ${tickets} a game${isLarge ? ", large" : ""}, print as their preview said`, async ({
    page,
  }) => {
    await openHall(page, [`balls ${balls}`, "title St Mary’s Winter Bingo Night", ...GAMES]);
    await tab(page, "Cards");
    await button(page, "Books").click();
    await textbox(page, "How many books").fill("2");
    await button(page, String(tickets)).click();
    await page.getByLabel("Large print").setChecked(isLarge);
    await expect(pane(page)).toContainText(`${2 * sheetsEach} sheets of paper`);
    await expect(page.locator(".preview .leaf").first()).toContainText("Game 1");
    await button(page, "Make the books").click();
    await button(page, "Print: Books 1–2").click();
    await expect(page.locator("[data-card]")).toHaveCount(2 * 3 * tickets);
    const cards = await Promise.all((await page.locator("[data-card]").all()).map(numbersOn));
    for (const paper of Object.keys(PAPERS)) {
      await button(page, paper).click();
      await expect(button(page, paper)).toHaveAttribute("aria-pressed", "true");
      const pdf = await printed(page);
      expect(poppler("pdfinfo", pdf, "-").toString()).toMatch(PAPERS[paper]);
      const sheets = lettersOn(pdf);
      expect(sheets.map((text) => [...new Set(text.match(/Book\d/g))].join())).toEqual(
        [1, 2].flatMap((book) => Array(sheetsEach).fill(`Book${book}`)),
      );
      expect(sheets[0]).toMatch(/Game1Blue.*£10.*Chocolates/);
      expect([...new Set(sheets.join().match(/Game\d/g))]).toEqual(["Game1", "Game2", "Game3"]);
      const digits = sheets.join("");
      for (const numbers of cards) expect(digits).toContain(numbers.join(""));
    }
    await page.emulateMedia({ media: "print" });
    expect(await spills(page)).toEqual([]);
  });
}

for (const perPage of [1, 2]) {
  test(`90-ball tickets print ${perPage} a page in large print`, async ({ page }) => {
    await open(page, "#/print?balls=90&from=1&count=4");
    const size = () =>
      page
        .locator("[data-number]")
        .first()
        .evaluate((cell) => Number.parseFloat(getComputedStyle(cell).fontSize));
    const usual = await size();
    await button(page, `${perPage} (large print)`).click();
    await expect.poll(() => cardsIn(page)).toEqual([1, 2, 3, 4]);
    expect(await size()).toBeGreaterThan(1.8 * usual);
    const sheets = lettersOn(await printed(page));
    expect(sheets.map((text) => text.match(/Card\d/g).length)).toEqual(Array(4 / perPage).fill(perPage));
  });
}

test("300 books of ten strips print in parts, which stay ticked, and more can be made", async ({ page }) => {
  test.slow();
  await openHall(page, ["balls 90", "deal books 300 of 10 with 6"]);
  await open(page, "#/hall/books");
  const parts = page.getByRole("listitem").filter({ has: page.getByLabel("Printed") });
  await expect(parts).toHaveText(
    Array.from({ length: 15 }, (_, part) => new RegExp(`Books ${20 * part + 1}–${20 * part + 20}200 sheets`)),
  );
  await button(page, "Print: Books 21–40").click();
  await expect.poll(() => page.evaluate(() => window.printedCards), { timeout: 90_000 }).toBe(1200);
  await parts.nth(1).getByLabel("Printed").check();
  await page.reload();
  await expect(parts.nth(1).getByLabel("Printed")).toBeChecked();
  await expect(parts.nth(0).getByLabel("Printed")).not.toBeChecked();

  await link(page, "Back").click();
  await textbox(page, "How many more books").fill("40");
  await expect(pane(page)).toContainText("leaves room for 33 such books");
  await textbox(page, "How many more books").fill("2");
  await button(page, "Make the books").click();
  await button(page, "Print: Books 301–302").click();
  await expect(page.locator(".paper")).toHaveCount(20);
});

test("a game keeps its pages when it moves, and one that is added gets its own", async ({ page }) => {
  await openHall(page, ["add game line", "add game corners", "deal books 2 of 2"]);
  const first = await cardsIn(pane(page));
  await tab(page, "Games");
  await button(page, "Move later: Game 1").click();
  await button(page, "Duplicate: Game 2").click();
  await expect(pane(page).locator(".chip")).toHaveText(["2", "3", "1"]);
  await expect(pane(page)).toContainText("The books have no page for game 3.");
  await button(page, "Make those pages").click();
  await button(page, "Print: Books 1–2, game 3").click();
  await expect(page.locator(".leaf")).toHaveText([/Game 3.*Four corners.*Book 1/, /Game 3.*Book 2/]);
  const added = await cardsIn(page);
  await tab(page, "Play");
  for (const cards of [added, first]) {
    await command(page, "next game");
    await expect.poll(() => cardsIn(pane(page))).toEqual(cards);
  }
});
