// Lists as people really have them, loaded or pasted. src/import/tests.rs reads the texts among them natively too.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  answer,
  chooseEncoding,
  expectSquares,
  leftOut,
  load,
  log,
  openHall,
  question,
  squares,
} from "./hall-helpers.js";
import { button, command, expect, open, test, textbox } from "./helpers.js";

const path = (name) => join(import.meta.dirname, "../data/lists", name);
const workbook = (name) => join(import.meta.dirname, "../data/workbooks", name);
const EXPECTED = JSON.parse(readFileSync(path("expected.json"), "utf8"));
const NAME_OF_KIND = { json: "It is JSON", m3u: ".m3u playlist", docx: "Word file" };

test("each word list gives its squares, or is refused by name", async ({ page }) => {
  await open(page, "#/words");
  const list = textbox(page, "Your list");
  for (const [name, sample] of Object.entries(EXPECTED).filter(([name]) => name.startsWith("word-lists"))) {
    await list.fill("");
    if (sample.how === "paste") await list.fill(readFileSync(path(name), "utf8"));
    else await load(page, path(name));
    if (sample.or === "refuses") {
      await expect(page.getByRole("alert").filter({ hasText: NAME_OF_KIND[name.split(".")[1]] })).toContainText(
        "paste",
      );
    }
    await expect.poll(() => squares(page), name).toEqual(sample.or === "refuses" ? [] : sample.expect);
  }
});

test("a table's title, heading and row numbers are no squares, and a sheet's numbers look as they do there", async ({
  page,
}) => {
  await open(page, "#/words");
  for (const [name, first] of [
    ["clues-answer-first.csv", "Capital of France => Paris"],
    ["french.xlsx", "dog => le chien"],
    ["clues-numbered.csv", "Capital of France => Paris"],
    ["time.xlsx", "half past 1 => 1:30"],
    ["clues-title-row.csv", "Capital of France => Paris"],
    ["pct.xlsx", "1/2 as a percentage => 50%"],
    ["money.xlsx", "50p in pounds => £0.50"],
  ]) {
    await load(page, path(`word-lists/${name}`));
    await expect.poll(async () => (await squares(page))[0], name).toBe(first);
    await expect(question(page), name).toHaveCount(0);
  }
});

test("a workbook says which sheet is read, offers the others, and leaves hidden rows out", async ({ page }) => {
  await open(page, "#/words");
  for (const kind of ["xlsx", "ods", "xls"]) {
    await load(page, workbook(`formats.${kind}`));
    await expect(question(page).first()).toContainText("This is “Shown”");
    await expect(leftOut(page)).toHaveText(/^hidden · 7.*hides this row/);
    const price = page.locator('[data-clue="price"]');
    await expect(price).toContainText(kind === "xls" ? "The sheet may show this another way" : "£1.50");
    await page.getByLabel("Sheet").selectOption("Second");
    await expectSquares(page, ["dog"]);
  }
});

const FIVE = "Nora Vale|Omar Reed|Pia Lund|Tom Ashby|Ines Moreau";
for (const [name, people] of [
  ["guests.ods", FIVE],
  ["teams-joined-left.csv", FIVE],
  ["sections.xlsx", "Nora Vale: 101|Omar Reed: 102|Pia Lund: 103|Tim Vale: 104|Ivy Reed: 105"],
  ["sections2.xlsx", "Nora Vale|Omar Reed|Pia Lund|Tim Vale|Ivy Reed"],
  ["side.xlsx", "Nora Vale: 101|Tim Vale: 104|Omar Reed: 102|Ivy Reed: 105|Pia Lund: 103|Max Lund: 106"],
  ["tables.xlsx", "Nora Vale|Tim Vale|Ann Bell|Omar Reed|Ivy Reed|Bob Bell|Pia Lund|Max Lund|Cy Bell"],
  ["mergedhead.xlsx", "Nora Vale: 101|Omar Reed: 102|Pia Lund: 103"],
  ["tworow.xlsx", "Nora Vale: 101|Omar Reed: 102"],
  ["twoline.xlsx", "Nora Vale|Tim Vale|Omar Reed|Ivy Reed|Pia Lund"],
  ["filtered.xlsx", "Nora Vale|Pia Lund"],
  ["czech.csv", "Jiří Dvořák: 101|Zdeněk Černý: 102"],
]) {
  test(`${name} gives its guests`, async ({ page }) => {
    await openHall(page);
    await load(page, path(`guest-lists/${name}`));
    if (name === "czech.csv") await chooseEncoding(page, "windows-1250");
    if (name === "filtered.xlsx") await expect(leftOut(page)).toHaveText([/^Name/, /^Omar Reed/, /^Sam Day/]);
    if (!/ods|tworow|czech/.test(name)) await button(page, "Add these guests").click();
    await expect(log(page)).toContainText("0 failed");
    await command(page, "display");
    const line = (person) => (person.includes(":") ? person : `${person}: [^A-Z]*`);
    await expect(answer(page)).toHaveText(new RegExp(`^${people.split("|").map(line).join("\\s")}$`));
  });
}
