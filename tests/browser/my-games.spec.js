// My games: what is listed, searching, deleting several, and backing up.
import { button, command, expect, open, test } from "./helpers.js";
import {
  alert,
  DEMO_42,
  download,
  expectCalls,
  importFile,
  link,
  reload,
  savedGames,
  status,
  TOP_ROW_42,
  type,
} from "./playing.js";
import { oldSave, seedLocal } from "./storage.js";

const MARCH_2021 = Date.UTC(2021, 2, 15, 12);
const GAMES = {
  "hall-a": oldSave("hall", { saved: MARCH_2021 + 2 }),
  "tombala-b": oldSave("tombala-claims", { saved: MARCH_2021 + 1 }),
  "bingo-c": oldSave("bingo", { saved: MARCH_2021, name: "Sunday" }),
};

async function openWith(page, games) {
  await open(page, "#/");
  await seedLocal(page, games);
  await link(page, "My games").click();
  await expect(savedGames(page).first()).toBeVisible();
}

const search = (page, text) => page.getByRole("searchbox").fill(text);
const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

test("a page that was only opened is not listed, and keeps its card and seal over a reload", async ({ page }) => {
  for (const route of ["#/tombala", "#/hall", "#/bingo?card=7", "#/bingo"]) await open(page, route);
  const seal = await page.locator("[data-seal]").getAttribute("data-seal");
  await reload(page);
  await expect(page.locator('[data-card="7"]')).toBeVisible();
  await expect(page.locator("[data-seal]")).toHaveAttribute("data-seal", seal);
  await link(page, "My games").click();
  await expect(page.getByText("No saved games yet")).toBeVisible();
});

test("after a win, Play Bingo deals a fresh card, and the finished game says who won", async ({ page }) => {
  await open(page, DEMO_42);
  await type(page, TOP_ROW_42);
  await link(page, "Bingo Hall").click();
  await link(page, "Play Bingo").click();
  await expect(button(page, "Draw")).toBeEnabled();
  await expect(page.locator('[data-card="42"]')).toHaveCount(0);
  await link(page, "My games").click();
  await expect(savedGames(page)).toHaveText([/Card 42 · finished · won by you/]);
});

test("games are found by a name, a winner or a date, and several are deleted at once", async ({ page }) => {
  const more = Array.from({ length: 40 }, (_, index) => [
    `bingo-${index}`,
    oldSave("bingo", { saved: 1.7e12 + index }),
  ]);
  await openWith(page, { ...GAMES, ...Object.fromEntries(more) });
  await expect(savedGames(page)).toHaveCount(30);
  for (const [text, rows] of [
    ["cagri", [/won by Çağrı and İpek/]],
    ["SUNDAY", [/Sunday/]],
    ["nobody", []],
    ["march 2021", [/Hall/, /won by Bora/, /Sunday/]],
  ]) {
    await search(page, text);
    await expect(savedGames(page)).toHaveText(rows);
  }
  await page.getByLabel("Select all").check();
  await page.getByLabel("Select: Sunday").uncheck();
  await button(page, "Delete selected").click();
  await expect(page.getByRole("dialog", { name: "Delete these 2 games?" })).toBeVisible();
  await button(page, "Delete").click();
  await expect(savedGames(page)).toHaveText([/Sunday/]);
  await expect(status(page)).toHaveText("Deleted 2 games.");
  await search(page, "");
  await expect(page.getByText("41 games")).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});

test("each imported file gets a line, and each game keeps its date", async ({ page }) => {
  await open(page, "#/games");
  await page
    .getByLabel("Import a game")
    .setInputFiles([file("a.json", GAMES["hall-a"]), file("bad.json", "{}"), file("c.json", GAMES["bingo-c"])]);
  await expect(status(page).locator("p")).toHaveText(["Imported a.json.", "Imported c.json."]);
  await expect(alert(page)).toHaveText("bad.json was not loaded. It is damaged, or is not a Bingo Hall save.");
  await expect(savedGames(page)).toHaveText([/Mar 15, 2021/, /Mar 15, 2021/]);
});

test("a huge file of junk is refused without being read", async ({ page }) => {
  await open(page, "#/games");
  await page.evaluate(() => {
    window.largest = 0;
    Blob.prototype.arrayBuffer = new Proxy(Blob.prototype.arrayBuffer, {
      apply(read, blob) {
        window.largest = Math.max(window.largest, blob.size);
        return read.call(blob);
      },
    });
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([`[${"0,".repeat(2 ** 24 - 2)}0]`], "zeros.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(alert(page)).toContainText("zeros.json was not loaded");
  expect(await page.evaluate(() => window.largest)).toBeLessThan(10_000);
});

test("Export all restores every game in another browser, and never doubles one", { tag: "@everyday" }, async ({
  page,
  browser,
}) => {
  await openWith(page, { ...GAMES, "hall-damaged": '{"format":"bingo-hall","version":1,"rev' });
  const rows = await savedGames(page).allTextContents();
  const backup = await download(page, button(page, "Export all"));

  const other = await browser.newPage();
  await open(other, page.url());
  await importFile(other, "one.json", GAMES["bingo-c"]);
  await expect(savedGames(other)).toHaveCount(1);
  await importFile(other, "all.json", backup);
  await expect(status(other)).toHaveText("Imported all.json: 3 games added, 1 already here.");
  await expect(savedGames(other)).toHaveText(rows);

  await button(other, 'Open: Friday "night"').click();
  await command(other, "title Played on");
  await link(other, "My games").click();
  await importFile(other, "again.json", backup);
  await expect(status(other)).toHaveText("Imported again.json: 0 games added, 4 already here.");

  await importFile(page, "back.json", await download(other, button(other, "Export all")));
  await expect(savedGames(page)).toHaveText([/Played on/, /Bora/, /Sunday/, /cannot be read/]);
  await other.close();
});

test("a backup that is cut off gives the games that it has, and says so", async ({ page }) => {
  await openWith(page, GAMES);
  const backup = await download(page, button(page, "Export all"));
  await page.getByLabel("Select all").check();
  await button(page, "Delete selected").click();
  await button(page, "Delete").click();
  await expect(savedGames(page)).toHaveCount(0);
  await importFile(page, "cut.json", backup.slice(0, -50));
  await expect(alert(page)).toHaveText("cut.json is cut off, so it may lack some games.");
  await expect(savedGames(page)).toHaveCount(2);
});

test("opening Play Bingo in another tab leaves this one free to resume a game", async ({ page, context }) => {
  await open(page, "#/bingo?card=1&mode=demo");
  await type(page, "1 2");
  await open(page, "#/bingo?card=42&mode=demo");
  await type(page, "10 22 34 48 63");
  await open(page, "#/");
  const [other] = await Promise.all([
    context.waitForEvent("page"),
    link(page, "Play Bingo").click({ modifiers: ["ControlOrMeta"] }),
  ]);
  await other.close();
  await link(page, "My games").first().click();
  await savedGames(page)
    .filter({ hasText: "2 calls" })
    .getByRole("button", { name: /^Resume/ })
    .click();
  await expectCalls(page, [1, 2]);
});
