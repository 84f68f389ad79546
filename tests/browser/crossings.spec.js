// Where two of the Hall's features meet: books, corrections, hidden answers, the door, raffles and the wall.
import {
  answer,
  cardsIn,
  checkClaim,
  dialog,
  expectCalls,
  exportCsv,
  link,
  numbersOn,
  openHall,
  openScreen,
  pane,
  ROW_OF_42,
  status,
  tab,
  verdict,
} from "./hall-helpers.js";
import { button, command, enter, expect, open, test, textbox } from "./helpers.js";
import { download, range, reload } from "./playing.js";

const ROW = `mark ${ROW_OF_42.join(" ")}`;
const TIE = "mark 10 22 34 48 8 25 43 50 63";
const SEVENS = range(9).map((factor) => `7 × ${factor} = ${7 * factor}`);

/** The corners of each ticket that a book has for this game. */
async function cornersOfBook(page, book) {
  await textbox(page, "Find a person or card").fill(`book ${book}`);
  await expect(pane(page).getByRole("heading", { level: 3 }).first()).toHaveText(`Book ${book}`);
  const faces = await Promise.all((await pane(page).locator("[data-card]").all()).map(numbersOn));
  return faces.map((face) => [0, 4, 19, 23].map((slot) => face[slot]));
}

async function makeWordCards(page, lines, choose) {
  await open(page, "#/words");
  await textbox(page, "Your list").fill(lines.join("\n"));
  await choose?.();
  await button(page, "Make the cards").click();
  await link(page, "Back to the Hall").click();
}

async function openEasy(page) {
  await button(page, "Big screen").click();
  await button(page, "Easy to see").click();
}

test.describe("books", () => {
  const BOOKS = ["title Spring fair", "add game corners", "add prize coverall", "deal books 2 of 1 with 6"];

  test("a book that a slip cost the prize takes it after the correction, by its number everywhere", async ({
    page,
  }) => {
    await openHall(page, BOOKS);
    const [first, second] = [await cornersOfBook(page, 1), await cornersOfBook(page, 2)];
    const missed = first[3].find((ball) => !second[4].includes(ball));
    const early = first[3].map((ball) => (ball === missed ? 33 : ball));
    const screen = await openScreen(page);
    await command(page, `mark ${early.join(" ")}`);
    await checkClaim(page, 1, "no");
    await command(page, `mark ${second[4].filter((ball) => !early.includes(ball)).join(" ")}`);
    await checkClaim(page, 2, "win");
    await button(page, "Accept the claim").click();
    await command(page, `replace 33 with ${missed}`);
    await reload(page);
    await expect(verdict(page)).toContainText("Book 1");
    await checkClaim(page, 1, "win");
    await button(page, "Accept the claim").click();
    await expect(screen.locator("main")).not.toContainText("Not yet");
    const rows = (await exportCsv(page)).split("\r\n");
    expect(rows[1]).toMatch(/"Book 1","\d+","4",.*"1","Spring fair","\d{4}-\d\d-\d\d"$/);
    expect(rows[2]).toMatch(/"Book 2".*an earlier win beats it/);
  });

  test("two books tie, checked by their numbers", async ({ page }) => {
    await openHall(page, BOOKS);
    const [first, second] = [await cornersOfBook(page, 1), await cornersOfBook(page, 2)];
    const ties = first.flatMap((one) =>
      second.flatMap((other) =>
        one.filter((last) => other.includes(last)).map((last) => [...new Set([last, ...one, ...other])].reverse()),
      ),
    );
    const isComplete = (calls) => (corners) => corners.every((ball) => calls.includes(ball));
    const calls = ties.find((calls) => ![...first, ...second].some(isComplete(calls.slice(0, -1))));
    const screen = await openScreen(page);
    await command(page, `mark ${calls.join(" ")}`);
    for (const book of [1, 2]) {
      await checkClaim(page, book, "win");
      await expect(screen.locator(".spotlight")).toContainText(`Book ${book}`);
      await button(page, "Accept the claim").click();
    }
    await expect(pane(page)).toContainText("2 winners share");
  });

  test("a book that was not ticked at the door is named, and ticked from its verdict", async ({ page }) => {
    await openHall(page, [...BOOKS, "hand out 1", "mark 1"]);
    await checkClaim(page, 2, "no");
    await expect(verdict(page).getByRole("alert")).toContainText(
      "Book 2 is not in play. It was not ticked at the door",
    );
    await button(page, "Tick it at the door").click();
    await expect(verdict(page).getByRole("alert")).toHaveCount(0);
    await expect(pane(page)).toContainText("12 cards");
  });

  test("ticking one book and unticking it leaves all in play", async ({ page }) => {
    await openHall(page, BOOKS);
    await button(page, "The door").click();
    for (const isTicked of ["true", "false"]) {
      await button(dialog(page), "Book 1").press("Enter");
      await expect(button(dialog(page), "Book 1")).toHaveAttribute("aria-pressed", isTicked);
    }
    await button(page, "Close").click();
    await expect(pane(page)).toContainText("12 cards");
  });

  test("a night that is run again has nothing handed out, and a page for every latecomer", async ({ page }) => {
    await openHall(page, ["add game line", "deal books 5 of 1", "hand out 1-3", "mark 1", "go on"]);
    await tab(page, "Results");
    await button(page, "Run this night again").click();
    await tab(page, "The door");
    await expect(pane(page)).toContainText("0 of 5 handed out");
    await button(page, "Book 5").click();
    await tab(page, "Play");
    await expect.poll(() => cardsIn(pane(page))).toHaveLength(1);
    await expect(page.locator("main")).not.toContainText("no page for");
  });

  test("another pattern for a game with printed pages is warned of", async ({ page }) => {
    await openHall(page, BOOKS);
    await page.locator(".caller button.plain").click();
    await button(dialog(page), "Letter X").click();
    await expect(page.getByRole("alert")).toContainText("show the old pattern or prize");
  });

  test("a night that the browser may clear can be exported from its set-up", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => false;
    });
    await openHall(page, BOOKS);
    await tab(page, "Cards");
    expect(await download(page, button(page, "Export this night"))).toContain("Spring fair");
  });
});

test("printed cards that are back in stock still hold the kind of game", async ({ page }) => {
  await openHall(page, ["add cards 1-40", "hand out 1", "take back 1"]);
  await command(page, "balls 90");
  await expect(answer(page)).toContainText("The kind of game cannot change");
});

test("a true claim outlasts the next ball, Undo and a reload", async ({ page }) => {
  await openHall(page, ["add cards 40-45", ROW]);
  await checkClaim(page, 42, "win");
  await command(page, "mark 1");
  await button(page, "Undo").click();
  await expectCalls(page, ROW_OF_42);
  await command(page, "mark 2");
  await reload(page);
  await expect(verdict(page)).toHaveAttribute("data-claim", "win");
});

for (const [kind, lines, choose] of [
  ["a clue", SEVENS, () => {}],
  ["a spelling word", SEVENS.map((line) => line.split("= ")[1]), (page) => page.getByLabel("For spelling").check()],
]) {
  test(`a false claim puts no answer on the wall while ${kind} is open`, async ({ page }) => {
    await makeWordCards(page, lines, () => choose(page));
    const screen = await openScreen(page);
    await command(page, "mark 56");
    await checkClaim(page, 1, "no");
    await expect(screen.getByText("Not yet")).toBeVisible();
    await expect(screen.locator("[data-card], [data-marked], .needed")).toHaveCount(0);
    await expectCalls(screen, []);
    await button(page, "Show the answer").click();
    await expectCalls(screen, [8]);
  });
}

test("the second window follows when new word cards are made", async ({ page }) => {
  await openHall(page, ["title Old night", "mark 1"]);
  const screen = await openScreen(page);
  await makeWordCards(page, SEVENS);
  await command(page, "mark 56");
  await expect(screen.locator(".placard")).toHaveText("7 × 8");
});

test("a wrong answer is mended, with a warning that the printed cards differ", async ({ page }) => {
  await makeWordCards(page, SEVENS.with(0, "7 × 1 = 8"));
  await tab(page, "The night");
  await link(page, "Change or share the list").click();
  await textbox(page, "Your list").fill(SEVENS.join("\n"));
  await expect(page.getByText("still show “8” for “7”")).toBeVisible();
  await button(page, "Save the list").click();
  await link(page, "Change or share the list").click();
  await expect(textbox(page, "Your list")).toHaveValue(SEVENS.join("\n"));
});

test("a raffle's winner who has gone home is struck out, and another is drawn", async ({ page }) => {
  const draws = ["draw", "draw winner", "draw winner", "draw winner"];
  await openHall(page, ["add raffle 3 from 101-120: A hamper", ...draws]);
  await button(page, "Draw one more").click();
  await page
    .getByRole("button", { name: /^Strike out/ })
    .first()
    .click();
  const rows = (await exportCsv(page)).split("\r\n").filter((row) => row.startsWith('"Raffle"'));
  expect(rows.map((row) => row.includes("struck out"))).toEqual([true, false, false, false]);
});

test("New game asks before it clears the calls of a programme's game", async ({ page }) => {
  await openHall(page, ["add game line", "mark 1 2 3"]);
  await button(page, "New game").click();
  await expect(dialog(page)).toContainText("clears its 3 calls");
  await button(page, "Stay here").click();
  await expectCalls(page, [1, 2, 3]);
  await button(page, "New game").click();
  await button(page, "Start it again").click();
  await expectCalls(page, []);
});

test("two winners called Maureen are two on the closing wall", async ({ page }) => {
  await openHall(page, ["add cards 1-50", "add game line", TIE]);
  const screen = await openScreen(page);
  for (const card of [1, 42]) {
    await checkClaim(page, card, "win");
    await enter(textbox(page, "Winner’s name"), "Maureen");
  }
  await button(page, "Finish the night").click();
  await expect(screen.locator("[data-scene=closing]")).toContainText("Maureen and Maureen");
});

test("a name neither turns the text around it nor becomes a formula", async ({ page }) => {
  await openHall(page, ["add cards 42", "add game line: x;=5+5", ROW]);
  await checkClaim(page, 42, "win");
  await enter(textbox(page, "Winner’s name"), "Ada\u202e");
  await expect(status(page)).toContainText("Ada, card 42");
  expect((await exportCsv(page)).split(/[;,]/).filter((cell) => /^"?=/.test(cell))).toEqual([]);
});

test.describe("Easy to see", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("Next waits while a true claim is open", async ({ page }) => {
    await openHall(page, ["add cards 40-45", ROW]);
    await openEasy(page);
    await button(page, "Check a claim").click();
    await enter(textbox(page, "Card number"), "42");
    await expect(button(page, "Accept the claim")).toBeInViewport();
    await expect(button(page, "Next")).toBeDisabled();
    await page.keyboard.press("PageDown");
    await button(page, "Play on").click();
    await expect(button(page, "Next")).toBeEnabled();
    await expectCalls(page, ROW_OF_42);
  });

  test("a shop-bought card is typed with spaces, and its prize is chosen", async ({ page }) => {
    await openHall(page, ["add game corners", "add prize line", ROW]);
    await openEasy(page);
    await button(page, "Check a claim").click();
    const field = textbox(page, "The winning numbers, as they are read out");
    await expect(field).not.toHaveAttribute("inputmode", "numeric");
    await enter(field, ROW_OF_42.join(" "));
    await expect(verdict(page)).toHaveAttribute("data-claim", "no");
    await page.getByRole("combobox", { name: "Prize" }).selectOption({ label: "Any line" });
    await expect(verdict(page)).toHaveAttribute("data-claim", "win");
  });
});
