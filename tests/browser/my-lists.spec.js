// My lists: finding last week's list, and using it again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { card, dialog, expectSquares, link } from "./hall-helpers.js";
import { button, calls, expect, open, test, textbox } from "./helpers.js";

const ANIMALS = "cat dog owl fox hen bee cow pig ant bat elk yak".split(" ");
const SUMS = ANIMALS.map((_, at) => `7 × ${at + 2} = ${7 * (at + 2)}`);

const titles = (page) => page.locator("main").getByRole("heading", { level: 2 });
const cellsOf = (scope) => scope.locator("[data-number]").allTextContents();

async function type(page, title, lines) {
  await open(page, "#/words");
  await textbox(page, "Your list").fill(lines.join("\n"));
  await textbox(page, "Title on the cards").fill(title);
}

async function save(page) {
  await button(page, "Save to My lists").click();
  await button(page, "Saved").waitFor();
  await link(page, "My lists").click();
}

test("a list that was made is found by an item, and prints and plays the same cards", { tag: "@everyday" }, async ({
  page,
}) => {
  await type(page, "Animals", ANIMALS);
  await textbox(page, "How many players").fill("6");
  await button(page, "Make the cards").click();
  await expect(card(page, 6)).toBeVisible();
  const cells = await cellsOf(page);
  await type(page, "Sevens", SUMS);
  await button(page, "Play now").click();
  await button(page, "Draw").click();

  await open(page, "#/lists");
  await page.reload();
  await expect(titles(page)).toHaveText(["Sevens", "Animals"]);
  await page.getByRole("searchbox").fill("YAK");
  await expect(titles(page)).toHaveText(["Animals"]);
  await button(page, "Print: Animals").click();
  await expect(card(page, 6)).toBeVisible();
  expect(await cellsOf(page)).toEqual(cells);
  await expect(page.locator(".slip-title").first()).toHaveText("Animals");

  // Printing has left the game that is being played alone.
  await open(page, "#/hall");
  expect(await calls(page)).toHaveLength(1);
  await open(page, "#/lists");
  await button(page, "Play: Animals").click();
  await expect(button(page.getByRole("group", { name: "Board" }), "yak")).toBeVisible();
  await open(page, "#/games");
  await page.getByRole("searchbox").fill("7 × 9");
  await expect(titles(page)).toHaveText(["Sevens"]);
});

test("a list is edited in its place, copied, shared and deleted", async ({ page }) => {
  await type(page, "Animals", ANIMALS);
  await save(page);
  await link(page, "Animals").click();
  await textbox(page, "Your list").fill([...ANIMALS, "emu"].join("\n"));
  await save(page);
  await expect(page.getByText("13 items")).toBeVisible();
  await button(page, "Make a copy: Animals").click();
  await expect(titles(page)).toHaveText(["Animals (2)", "Animals"]);
  await button(page, "Delete: Animals").click();
  await button(dialog(page), "Delete").click();
  await expect(titles(page)).toHaveText(["Animals (2)"]);
  await button(page, "Share: Animals (2)").click();
  await page.goto(await textbox(page, "Link").inputValue());
  await expectSquares(page, [...ANIMALS, "emu"]);
  await open(page, "#/games");
  await expect(page.getByText("No saved games yet")).toBeVisible();
});

test("the list of a Hall from an earlier release is there", async ({ page }) => {
  await open(page, "#/games");
  await page.getByLabel("Import a game").setInputFiles(join(import.meta.dirname, "../data/saves/v2-hall-words.json"));
  await expect(page.getByRole("status")).toContainText("Imported");
  await link(page, "My lists").click();
  await expect(titles(page)).toHaveCount(1);
  await page.getByRole("button", { name: /^Print/ }).click();
  await expect(card(page, 1)).toBeVisible();
});

test("Export all carries the lists to another browser", async ({ page, browser }) => {
  await type(page, "Sevens", SUMS);
  await save(page);
  await link(page, "My games").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export all").click()]);
  const buffer = readFileSync(await download.path());

  const other = await browser.newPage({ locale: "en-US" });
  await other.goto(page.url());
  await other.getByLabel("Import a game").setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
  await expect(other.getByRole("status")).toContainText("One list was added");
  await link(other, "My lists").click();
  await link(other, "Sevens").click();
  await expect(textbox(other, "Your list")).toHaveValue(SUMS.join("\n"));
  await other.close();
});
