// Word bingo, from a pasted list to a winner.
import {
  answer,
  card,
  cardsIn,
  checkClaim,
  chooseReadyList,
  dialog,
  expectSquares,
  exportCsv,
  file,
  leftOut,
  link,
  load,
  numbersOn,
  openHall,
  openScreen,
  setPublicAddress,
  squares,
  tab,
} from "./hall-helpers.js";
import { button, calls, command, expect, open, test, textbox } from "./helpers.js";
import { pageTexts, printed } from "./sheets.js";
import { fakeSpeech, lastSaid } from "./speech.js";

const ANIMALS = "cat dog owl fox hen bee cow pig ant bat elk yak".split(" ");
const SUMS = ANIMALS.map((_, index) => [`7 × ${index + 2}`, String(7 * (index + 2))]);
// No joined emoji: on a machine without an emoji font, one is drawn as several boxes.
const HARD = [
  ..."a 🐱 Ö 🇹🇷 🐱🐶🐭 3/4 because Wednesday photosynthesis mmmmmmmmmm Достопримечательность".split(" "),
  ..."<b>bold</b> =SUM(A1) Çekoslovakyalılaştıramadıklarımızdanmışsınızcasına 猫と犬と鳥と魚と馬と牛と羊".split(" "),
  "Somebody says that this meeting could have been an e-mail ok",
  "WHO HAS JUST JOINED AND WHY IS EVERYBODY STILL ON MUTE TODAY",
  "Can you see my screen?",
  "sea lion",
  "مرحبا بكم في لعبة البنغو",
  "שלום עולם!",
  "W".repeat(60),
  "猫".repeat(60),
  "🐱".repeat(60),
  "i".repeat(60),
];

// A cell swells for a moment as it is marked.
test.use({ reducedMotion: "reduce" });

const list = (page) => textbox(page, "Your list");
const faults = (page) => page.locator(".word-maker .alert");
const item = (page, name) => button(page.getByRole("group", { name: "Board" }), name);
const cellsOf = (scope) => scope.locator("[data-number]").allTextContents();

async function makeCards(page, lines, choose) {
  await open(page, "#/words");
  await list(page).fill(lines.join("\n"));
  await choose?.();
  await button(page, "Make the cards").click();
  await expect(card(page, 28)).toBeVisible();
}

/** The texts that reach out of their boxes, or have stretched a cell to more than `tallest` times its width. */
const misfits = (page, boxes, tallest = 1.15) =>
  page.evaluate(
    async ([selector, tallest]) => {
      await document.fonts.ready;
      const all = [...document.querySelectorAll(selector)];
      const isMisfit = (element) => {
        const box = element.getBoundingClientRect();
        const range = document.createRange();
        range.selectNodeContents(element.firstElementChild);
        const text = range.getBoundingClientRect();
        const isStretched = element.matches("td") && box.height > box.width * tallest;
        return isStretched || text.width > box.width + 1 || text.height > box.height + 1;
      };
      return all.length === 0 ? ["nothing to measure"] : all.filter(isMisfit).map((element) => element.textContent);
    },
    [boxes, tallest],
  );

test("a lesson runs from a pasted list to an accepted claim, and the wall waits with each answer", {
  tag: "@everyday",
}, async ({ page }) => {
  await fakeSpeech(page);
  await open(page, "#/");
  await link(page, "Make word cards").click();
  await list(page).fill(SUMS.map((pair) => pair.join("\t")).join("\n"));
  await textbox(page, "Title on the cards").fill("Sevens");
  await expect(page.locator(".word-preview td")).toHaveCount(4 * 9);
  await expect(page.getByText(/^Any line: about \d+ calls/)).toBeVisible();
  await button(page, "Make the cards").click();

  await expect(card(page, 28)).toBeVisible();
  const numbers = await cardsIn(page);
  const faces = await Promise.all(numbers.map((number) => cellsOf(card(page, number))));
  expect(new Set(faces.map(String)).size).toBe(28);
  expect((await numbersOn(card(page, 5))).map((place) => SUMS[place - 1][1])).toEqual(faces[4]);
  const pages = pageTexts(await printed(page));
  expect(pages).toHaveLength(7);
  expect(pages[0]).toContain("Sevens");
  expect(pages.join()).not.toContain("×");

  await link(page, "Back to the Hall").click();
  const wall = await openScreen(page);
  await button(page, "Voice").click();
  const row = faces[4].slice(0, 3);
  for (const sum of row) {
    const [clue] = SUMS.find(([, answer]) => answer === sum);
    await item(page, sum).click();
    await expect(wall.locator(".placard")).toHaveText(clue);
    await lastSaid(page).toMatchObject({ text: clue });
    await expect(wall.getByText(new RegExp(`(^|= )${sum}\\b(?! ×)`))).toHaveCount(0);
    await button(page, "Show the answer").click();
    await expect(wall.locator(".placard .answer")).toHaveText(sum);
  }
  await checkClaim(page, 5, "win");
  await expect(card(wall, 5)).toBeVisible();
  await page.getByRole("button", { name: /^Accept/ }).click();
  await expect(page.locator(".winners")).toContainText(`Card 5, row 1: ${row.join(", ")}`);
  await page.reload();
  await expect(page.locator(".winners")).toContainText(`Card 5, row 1: ${row.join(", ")}`);
  expect(await exportCsv(page)).toContain(row.join(", "));
});

test("too few, a repeat and too many are explained beside the list, which outlives a reload", async ({ page }) => {
  await open(page, "#/words");
  await list(page).fill("cat, dog, cat, owl");
  await expect(faults(page)).toHaveText("A card needs 6 more items. Add those.");
  await expect(leftOut(page)).toHaveText(/^cat\s*This is in the list already/);
  await expect(page).toHaveURL(/list=cat/);
  await page.reload();
  await expect(list(page)).toHaveValue("cat, dog, cat, owl");
  await list(page).fill(Array.from({ length: 252 }, (_, index) => index).join("\n"));
  await expect(faults(page)).toHaveText("A list has at most 250 items. Take 2 out.");
  await button(page, "Make the cards").click();
  await expect(page.getByRole("alert")).toContainText("Take 2 out");
  await expect(page).toHaveURL(/#\/words/);
});

test("a file or a ready list takes the list's place, and the typed one can be brought back", async ({ page }) => {
  await open(page, "#/words");
  await list(page).fill("my own");
  await load(page, file("sums.csv", SUMS.map((pair) => pair.join(",")).join("\r\n")));
  await expect(page.getByText("12 squares, each with a clue.")).toBeVisible();
  await button(page, "Bring my list back").click();
  await expect(list(page)).toHaveValue("my own");
  await chooseReadyList(page, "Animals, as emoji");
  await expect(page.locator(".word-preview .card").first().locator("td")).toHaveCount(16);
  await expect(list(page)).toHaveValue(/^🐱 cat/);
});

test("any text fits its cell on paper, on the wall and on a phone, and stays text", async ({ page }) => {
  await makeCards(page, HARD, () => button(page, "5 × 5").click());
  expect((await cellsOf(card(page, 1))).sort()).toEqual(HARD.toSorted());
  const onPaper = await cellsOf(card(page, 1));
  for (const perPage of [1, 2, 4, 6]) {
    await open(page, `#/print?balls=words&from=1&count=6&per-page=${perPage}`);
    await expect(page.locator(".paper")).toHaveCount(Math.ceil(6 / perPage));
    await page.emulateMedia({ media: "print" });
    expect(await misfits(page, ".slip td"), `${perPage} on a page`).toEqual([]);
    await page.emulateMedia({ media: null });
  }

  await link(page, "Back to the Hall").click();
  const wall = await openScreen(page);
  for (const text of HARD) {
    await item(page, text).dispatchEvent("click");
    await expect(wall.locator(".placard")).toHaveText(text);
    expect(await misfits(wall, ".fitted")).toEqual([]);
  }

  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, `#/card/words/1?grid=5&of=25&list=${encodeURIComponent(onPaper.join("\n"))}`);
  await button(page, HARD[15]).click();
  expect(await misfits(page, "[data-card] td", Infinity)).toEqual([]);
  await page.reload();
  await expect(page.locator('[data-marked="true"]')).toContainText(HARD[15]);
});

test("a clue of 200 characters fits the desk and the wall", async ({ page }) => {
  const clue = "Which of these WWW animals, as the textbook says, ".repeat(4).slice(0, 199).concat("?");
  await makeCards(page, [`${clue} = cat`, ...SUMS.map((pair) => pair.join(" = "))]);
  await link(page, "Back to the Hall").click();
  const wall = await openScreen(page);
  await item(page, "cat").click();
  for (const screen of [page, wall]) {
    await expect(screen.locator(".placard")).toHaveText(clue);
    expect(await misfits(screen, ".fitted")).toEqual([]);
  }
  await button(page, "Show the answer").click();
  await item(page, "14").click();
  await expect(wall.locator(".slats")).toContainText("cat");
  expect(await misfits(wall, ".fitted")).toEqual([]);
});

test("a spelling word is said in the list's language, and not shown", async ({ page }) => {
  await fakeSpeech(page);
  await makeCards(page, ANIMALS, async () => {
    await page.getByLabel("For spelling").check();
    await page.getByLabel("Read it out in").selectOption({ label: "Turkish" });
  });
  await link(page, "Back to the Hall").click();
  await button(page, "Draw").click();
  await expect(page.locator(".placard")).toHaveText("Listen: word 1");
  const [place] = await calls(page);
  await lastSaid(page).toMatchObject({ text: ANIMALS[place - 1], voice: "Cem" });
  await button(page, "Undo").click();
  await expect(page.locator(".toast")).toHaveText("Undone: a call.");
});

test("the caller's sheet has every clue once, with its answer and a box", async ({ page }) => {
  await makeCards(
    page,
    SUMS.map((pair) => pair.join(" = ")),
  );
  await button(page, "Caller’s sheet").click();
  const rows = page.locator(".callers-sheet li:has(i)");
  await expect(rows).toHaveCount(SUMS.length);
  const pairs = await rows.evaluateAll((all) =>
    all.map((row) => [...row.querySelectorAll("bdi, b")].map((part) => part.textContent)),
  );
  expect(pairs).not.toEqual(SUMS);
  expect(pairs.toSorted()).toEqual(SUMS.toSorted());
  expect(pageTexts(await printed(page))).toHaveLength(1);
});

test("a spelling is mended on the same cards, and another item needs new ones", async ({ page }) => {
  await makeCards(page, ANIMALS.with(0, "kat"));
  const before = await cellsOf(page);
  await page.goBack();
  for (const changed of [[...ANIMALS, "emu"], ANIMALS.with(0, "emu")]) {
    await list(page).fill(changed.join("\n"));
    await expect(page.getByText("That needs new cards")).toBeVisible();
  }
  await list(page).fill(ANIMALS.join("\n"));
  await button(page, "Save the list").click();
  await link(page, "Change or share the list").click();
  await expect(list(page)).toHaveValue(ANIMALS.join("\n"));
  await open(page, "#/print?balls=words&from=1&count=28&per-page=4");
  await expect(card(page, 28)).toBeVisible();
  expect(await cellsOf(page)).toEqual(before.map((text) => (text === "kat" ? "cat" : text)));
});

test("a shared list opens whole elsewhere, and one too long for a code is offered as a link", async ({
  page,
  browser,
}) => {
  await open(page, "#/words");
  await chooseReadyList(page, "Times tables to 12 × 12");
  await page.getByText("Share this list").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  const colleague = await browser.newPage({ locale: "en-US" });
  await colleague.goto(await textbox(page, "Link").inputValue());
  await expectSquares(colleague, await squares(page));
  await expect(button(colleague, "Make the cards")).toBeVisible();
  await colleague.close();
});

test("a Hall made by commands gives a guest a link with their card and no clue", async ({ page }) => {
  const words = SUMS.map(([, sum], index) => `add word ${ANIMALS[index]} = ${sum}`);
  await openHall(page, ["grid 3 free Go", ...words, "add person Ada", "add card 7 to Ada"]);
  await command(page, "mark 14");
  await expect(answer(page)).toHaveText("Marked 14.");
  expect(await calls(page)).toEqual([1]);
  const cells = await cellsOf(card(page, 7));
  await page.keyboard.press("Escape");
  await tab(page, "Cards");
  await button(page, "Codes for phones").click();
  await setPublicAddress(page);
  const { hash } = new URL(await textbox(dialog(page), "Link").inputValue());
  expect(ANIMALS.filter((clue) => hash.includes(clue))).toEqual([]);
  await open(page, hash);
  await expect(card(page, 7)).toContainText("Go");
  expect(await cellsOf(card(page, 7))).toEqual(cells);
});
