// Lists of guests in the shapes that people have them: loaded, pasted, previewed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  answer,
  chooseEncoding,
  dialog,
  file,
  leftOut,
  load,
  log,
  openHall,
  pasteInto,
  question,
  tab,
} from "./hall-helpers.js";
import { button, command, enter, expect, open, test, textbox } from "./helpers.js";
import { zipOf } from "./workbooks.js";

const sample = (name) => join(import.meta.dirname, "../data/guest-lists", name);
const WORKBOOK = join(import.meta.dirname, "../data/workbooks/guests.xlsx");
const THREE = "Nora Vale: no cards Omar Reed: no cards Pia Lund: no cards";

const add = (page) => button(page, "Add these guests").click();
const row = (page, name) => dialog(page).getByRole("checkbox", { name, exact: true });

async function expectPeople(page, listing) {
  await command(page, "display");
  await expect(answer(page)).toHaveText(listing);
}

test("a plain list loads at once, and its summary names the columns", { tag: "@everyday" }, async ({ page }) => {
  await openHall(page);
  await load(page, sample("zoom-participants.csv"));
  await expect(log(page)).toContainText("Names are from “Name (Original Name)”.");
  await expect(dialog(page)).toHaveCount(0);
  await expectPeople(page, THREE);
});

test("small numbers are asked about, and the host's answer is one undo step", async ({ page }) => {
  await openHall(page);
  await load(page, sample("cards-bought.csv"));
  await expect(dialog(page)).toContainText("Are the numbers in “Cards” card numbers, how many cards");
  await expect(dialog(page)).toContainText("3 new cards");
  await button(page, "Card numbers").click();
  await row(page, "Omar Reed").uncheck();
  await button(page, "Add these guests").dblclick();
  await expectPeople(page, "Nora Vale: 2 Pia Lund: 3");
  await button(page, "Undo").click();
  await expectPeople(page, "Nobody is here yet.");
});

test("a preview that is closed adds nobody, and the next file has its turn", async ({ page }) => {
  await openHall(page);
  await load(page, [sample("canvas.csv"), sample("count-no-header.csv")]);
  await expect(leftOut(page).last()).toContainText("Points Possible");
  await page.keyboard.press("Escape");
  await expect(row(page, "Pia Lund")).toBeChecked();
  await page.keyboard.type("Ada Li\n");
  await add(page);
  await expect(log(page)).toContainText("canvas.csv was not added.");
  await expectPeople(page, /^Nora Vale: \d+, \d+, \d+\sOmar Reed: \d+\sPia Lund: /);
});

test("two rows with one name are two people, or one", async ({ page }) => {
  await openHall(page);
  await load(page, sample("two-guests-one-name.csv"));
  await add(page);
  await expectPeople(page, "Sam Reed: 101 Nora Vale: 102 Sam Reed (2): 103");
  await button(page, "Undo").click();
  await command(page, "load two-guests-one-name.csv");
  await button(page, "The same person").click();
  await add(page);
  await expectPeople(page, "Sam Reed: 101, 103 Nora Vale: 102");
});

test("a file that is not Unicode shows its lines in the page's encoding, until another is chosen", async ({ page }) => {
  await openHall(page);
  await load(page, sample("mac-csv.csv"));
  await expect(page.getByLabel("Encoding")).toHaveValue("windows-1252");
  await expect(dialog(page)).toContainText("ZoŽ MŸller");
  await page.getByLabel("Encoding").selectOption("macintosh");
  await expect(dialog(page)).toContainText("Zoé Müller");
  await button(page, "Use this encoding").click();
  await expect(log(page)).toContainText("2 lines ran");
  await expectPeople(page, "Zoé Müller: 101 José Peña: 102");
});

test("a nested load of a file that is not Unicode is refused with the cause", async ({ page }) => {
  await openHall(page);
  const guests = file("guests.csv", readFileSync(sample("mac-csv.csv")));
  await load(page, [file("night.txt", "load guests.csv\nadd person Ada"), guests]);
  await expect(log(page)).toContainText("guests.csv was not loaded, and nothing was changed. It is not Unicode");
  await command(page, "load guests.csv");
  await chooseEncoding(page, "macintosh");
  await expect(log(page)).toContainText("2 lines ran");
  await expectPeople(page, "Ada: no cards Zoé Müller: 101 José Peña: 102");
});

test("each row that is left out is shown with its reason, and one press puts it back", async ({ page }) => {
  await openHall(page);
  await load(page, file("replies.csv", "Spring bingo\nName,Coming?\nAda,Yes\n# late\nBo,No\n,Yes"));
  await expect(leftOut(page)).toHaveText([
    /^Spring bingo/,
    /^Name · Coming\?.*heading/,
    /^# late.*comment/,
    /^Bo · No.*answered no/,
    /^Yes.*name is missing/,
  ]);
  await expect(question(page)).toContainText("Is “Bo · No” a guest?");
  await button(page, "Yes, keep it").click();
  await add(page);
  await expectPeople(page, "Ada: no cards Bo: no cards");
});

test("two names with a comma are asked about, and each answer is one press", async ({ page }) => {
  await openHall(page);
  await tab(page, "Guests");
  await textbox(page, "Many names at once").fill("Nora, Omar\nPia, Sam");
  await button(page, "Add the list").click();
  await button(page, "Two people").click();
  await add(page);
  await enter(textbox(page, "Name"), "De la Cruz, Maria Elena");
  await expectPeople(page, /^Nora: .*Omar: .*Pia: .*Sam: no cards\sDe la Cruz, Maria Elena: no cards$/s);
});

test("on a phone, a card that could not be given is told where the host is looking", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/hall/setup/guests");
  await textbox(page, "Many names at once").fill("Ada,101\nBo,101");
  await button(page, "Add the list").click();
  await expect(page.getByRole("alert")).toContainText("Bo is in the Hall without it");
  await expect(page.getByRole("alert")).toBeInViewport();
});

for (const [shape, text] of [
  ["cells from a spreadsheet", "Nora Vale\t4B\r\nOmar Reed\t4B\r\nPia Lund\t4A\r\n"],
  ["a To line", readFileSync(sample("to-line.txt"), "utf8")],
  ["names with commas", "Nora Vale, Omar Reed, Pia Lund"],
]) {
  test(`${shape} can be pasted into the box, the Name field and the console`, async ({ page }) => {
    await openHall(page);
    await tab(page, "Guests");
    const box = textbox(page, "Many names at once");
    for (const [field, finish] of [
      [box, () => button(page, "Add the list").click()],
      [textbox(page, "Name"), () => add(page)],
      [textbox(page, "Command"), () => page.keyboard.press("Enter")],
    ]) {
      await pasteInto(page, field, text);
      await finish();
      await expectPeople(page, THREE);
      await expect(field).toHaveValue("");
      await command(page, "undo");
      await expectPeople(page, "Nobody is here yet.");
    }
  });
}

test("one name stays one name, and a list that was not added stays in its box", async ({ page }) => {
  await openHall(page);
  await tab(page, "Guests");
  await pasteInto(page, textbox(page, "Name"), "Bo Wu, Jr.");
  await page.keyboard.press("Enter");
  await enter(textbox(page, "Name"), "Li, Ada");
  await textbox(page, "Many names at once").fill("Sam\nSam");
  await button(page, "Add the list").click();
  await button(page, "Close").click();
  await enter(textbox(page, "Name"), "Cy");
  await expectPeople(page, "Bo Wu, Jr.: no cards Li, Ada: no cards Cy: no cards");
  await expect(textbox(page, "Many names at once")).toHaveValue("Sam\nSam");
});

test("Tombala seats a pasted list, and has one that is too long cut down", async ({ page }) => {
  await open(page, "#/tombala");
  const seat = (number) => textbox(page, `Name of player ${number}`);
  await pasteInto(page, seat(1), "Ada\nBo\nCy");
  for (const [index, name] of ["Ada", "Bo", "Cy"].entries()) await expect(seat(index + 1)).toHaveValue(name);
  await button(page, "Undo").click();
  await expect(seat(1)).toHaveValue("Player 1");

  await pasteInto(page, seat(1), [..."ABCDEFGHIJK"].map((letter) => `${letter}ora Li`).join(", "));
  await expect(dialog(page)).toContainText("at most 10 players");
  await expect(row(page, "Kora Li")).toBeChecked();
  await add(page);
  await expect(page.getByRole("alert")).toContainText("at most 10 players");
  await row(page, "Aora Li").uncheck();
  await add(page);
  await expect(seat(10)).toHaveValue("Kora Li");
});

test("a workbook's reader is fetched only when one is picked", async ({ page, context }) => {
  const fetched = [];
  context.on("request", (request) => request.url().includes("workbook") && fetched.push(request.url()));
  await openHall(page);
  await load(page, sample("student-name-only.csv"));
  await button(page, "Undo").click();
  expect(fetched).toEqual([]);
  await load(page, WORKBOOK);
  await expect(question(page)).toContainText("The workbook has 2 sheets. This is “Guests”.");
  await add(page);
  await expect(log(page)).toContainText("Card numbers are from “Card”.");
  await expect(log(page)).toContainText("the sheet “Guests” is read.");
  await expectPeople(page, "Nora Vale: 101 Çağan Öz: 102");
  expect(fetched).not.toEqual([]);
});

test("a workbook that unpacks past the limit is refused", async ({ page }) => {
  await openHall(page);
  await load(page, file("huge.xlsx", zipOf({ "xl/sharedStrings.xml": Buffer.alloc(33 << 20, " ") })));
  await expect(answer(page)).toContainText("It unpacks to more than the limit of 32 MB.");
});

test.describe("once the app is kept", () => {
  test.use({ serviceWorkers: "allow" });

  test("a workbook is read offline", async ({ page, context }) => {
    await open(page, "#/");
    await page.locator('[data-offline="ready"]').waitFor();
    await context.setOffline(true);
    await openHall(page);
    await load(page, WORKBOOK);
    await expect(row(page, "Çağan Öz")).toBeChecked();
  });
});
