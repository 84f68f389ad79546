// Tombala's ties, corrections and computer callers.
import { button, enter, expect, open, test, textbox } from "./helpers.js";
import {
  alert,
  cell,
  chooseTableOptions,
  expectCallCount,
  expectCalls,
  link,
  openWithStoppedClock,
  players,
  reload,
  savedGames,
  scores,
  seat,
  setHidden,
  status,
  TABLE,
  type,
} from "./playing.js";

async function cover(page, { name, numbers }, count = 15) {
  for (const number of numbers.slice(0, count)) await cell(seat(page, name), number).click();
}

/** Starts matches until the two cards share a number, and calls both so that this one completes them. */
async function deadHeat(page) {
  for (;;) {
    await button(page, "Start").click();
    const [one, other] = await players(page);
    const last = one.numbers.find((number) => other.numbers.includes(number));
    if (last) {
      const first = new Set([...one.numbers, ...other.numbers].filter((number) => number !== last));
      await type(page, [...first, last].join(" "));
      return [one, other];
    }
    await button(page, "New game").click();
  }
}

test("a match is not won while somebody may still tie", async ({ page }) => {
  await open(page, "#/tombala");
  await chooseTableOptions(page, TABLE.claims, TABLE.realBag, TABLE.oneSet);
  const table = await deadHeat(page);
  await cover(page, table[0]);
  await button(page, "Tombala! Player 1").click();
  await expect(page.getByRole("heading", { name: "Anyone else?" })).toBeVisible();
  await expect(page.locator("main")).not.toContainText("wins the match");
  await cover(page, table[1]);
  await button(page, "Tombala! Player 2").click();
  await expect(status(page)).toContainText("Player 1 and Player 2 share the win");
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await expect(status(page)).toContainText("Player 1 and Player 2 share the win");
});

test("a set that somebody could have tied is ended by the table", async ({ page }) => {
  await open(page, "#/tombala");
  await chooseTableOptions(page, TABLE.claims, TABLE.realBag, TABLE.oneSet);
  await cover(page, (await deadHeat(page))[0]);
  await button(page, "Tombala! Player 1").click();
  await button(page, "End the set").dblclick();
  await expect(status(page)).toContainText("Player 1 wins the match");
  await link(page, "My games").click();
  await expect(savedGames(page).first()).toContainText("finished · won by Player 1");
});

test("a çinko that has gone says to whom, and a short one speaks of rows", async ({ page }) => {
  await open(page, "#/tombala");
  await button(page, "A full row, then two").click();
  await chooseTableOptions(page, TABLE.claims, TABLE.realBag);
  await button(page, "Start").click();
  const [first] = await players(page);
  await type(page, first.numbers.slice(0, 5).join(" "));
  await cover(page, first, 4);
  await button(page, "Çinko! Player 1").click();
  await expect(alert(page)).toHaveText("Not yet, Player 1: cover 1 more drawn number to fill a row.");
  await cell(seat(page, first.name), first.numbers[4]).click();
  await button(page, "Çinko! Player 1").dblclick();
  await expect(alert(page)).toHaveText("The first çinko has gone to Player 1. The second takes two full rows.");
});

test("a real bag has no seal, and a mistyped stamp is corrected in place", async ({ page }) => {
  await open(page, "#/tombala");
  await chooseTableOptions(page, TABLE.realBag);
  await button(page, "Start").click();
  const [one, other] = await players(page);
  const blanks = Array.from({ length: 90 }, (_, index) => index + 1).filter(
    (number) => !one.numbers.includes(number) && !other.numbers.includes(number),
  );
  const own = one.numbers.filter((number) => !other.numbers.includes(number));
  await type(page, [blanks[0], ...own.slice(1, 5), ...blanks.slice(1, 5)].join(" "));
  await expect(page.locator("[data-seal]")).toHaveCount(0);
  await button(page, "Correct a call").click();
  await textbox(page, "The wrong call").fill(String(blanks[0]));
  await enter(textbox(page, "What it should have been"), String(own[1]));
  await expect(alert(page)).toContainText("has already been called");
  await enter(textbox(page, "What it should have been"), String(own[0]));
  await expectCalls(page, [...own.slice(0, 5), ...blanks.slice(1, 5)]);
  expect(await scores(page)).toEqual([5, 0]);
});

test("a computer keeps the bag for people who cover their own numbers", async ({ page }) => {
  await openWithStoppedClock(page, "#/tombala");
  await button(page, "Add computer").click();
  await chooseTableOptions(page, TABLE.claims, TABLE.fixedCaller);
  await page.getByLabel("Who keeps the bag").selectOption({ label: "Computer 1" });
  await button(page, "Start").click();
  await expect(status(page)).toContainText("Computer 1 draws next");
  await page.clock.runFor(6500);
  await expectCallCount(page, 1);
  await setHidden(page, true);
  await page.clock.runFor(20_000);
  await setHidden(page, false);
  await expectCallCount(page, 1);
  await button(page, "Pause").click({ position: { x: 20, y: 30 } });
  // A browser that is started again has no sessionStorage.
  await page.evaluate(() => sessionStorage.clear());
  await reload(page);
  await expect(status(page)).toContainText("Computer 1 is waiting");
  await page.clock.runFor(20_000);
  await expectCallCount(page, 1);
});
