// A word list going in: its preview, its links, and the ready lists.
import {
  card,
  chooseEncoding,
  chooseReadyList,
  dialog,
  expectSquares,
  file,
  leftOut,
  link,
  load,
  pasteInto,
  question,
  squares,
  tab,
} from "./hall-helpers.js";
import { button, expect, open, test, textbox } from "./helpers.js";

const ANIMALS = "cat dog owl fox hen bee cow pig ant bat elk yak".split(" ");
const FRENCH = "chat chien hibou renard poule abeille vache cochon fourmi chauve-souris élan yack".split(" ");
const TABLE = ["Year 4 French", "English\tFrench", ...ANIMALS.map((word, at) => `${word}\t${FRENCH[at]}`)].join("\n");
const pairs = (clues, answers) => clues.map((clue, at) => `${clue} => ${answers[at]}`);

const list = (page) => textbox(page, "Your list");
const cellsOf = (scope) => scope.locator("[data-number]").allTextContents();

test("a pasted list is printed in two presses, at laptop and at phone size", { tag: "@everyday" }, async ({ page }) => {
  for (const viewport of [
    { width: 1280, height: 650 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(viewport);
    await open(page, "#/words");
    await pasteInto(page, list(page), ANIMALS.map((word, at) => `${at + 1}.\t${word}`).join("\r\n"));
    await expectSquares(page, ANIMALS);
    await expect(question(page)).toHaveCount(0);
    await expect(button(page, "Make the cards")).toBeInViewport();
    await button(page, "Make the cards").click();
    await expect(card(page, 28)).toBeAttached();
    await page.evaluate(() => {
      Object.assign(window, { printed: false, print: () => Object.assign(window, { printed: true }) });
    });
    await button(page, "Print").click();
    await expect.poll(() => page.evaluate(() => window.printed)).toBe(true);
  }
});

test("what was read is shown, each change is one press, and typing or a reload loses none", async ({ page }) => {
  await open(page, "#/words");
  await list(page).fill(TABLE);
  await expectSquares(page, pairs(ANIMALS, FRENCH));
  await expect(leftOut(page)).toHaveText([/^Year 4 French.*used as the title/, /^English · French.*heading/]);
  await expect(textbox(page, "Title on the cards")).toHaveValue("Year 4 French");

  await button(page, "Swap").click();
  await page.locator('[data-item="cat"]').getByRole("checkbox").click();
  await list(page).press("ControlOrMeta+End");
  await page.keyboard.type("\nloup = wolf");
  const wanted = [...pairs(FRENCH, ANIMALS).slice(1), "loup => wolf"];
  await expectSquares(page, wanted);
  await expect(page).toHaveURL(/wolf$/);
  await page.reload();
  await expectSquares(page, wanted);
  await expect(list(page)).toHaveValue(`${TABLE}\nloup = wolf`);

  await page.getByLabel("“French”").selectOption("Not used");
  await leftOut(page).nth(1).getByRole("checkbox").click();
  await expect.poll(async () => (await squares(page)).slice(0, 2)).toEqual(["English", "dog"]);
  await page.getByLabel("Read the text as").selectOption("One on each line");
  await expect.poll(() => squares(page)).toContain("cat chat");
});

test("a doubt is a question, whose other answer is one press", async ({ page }) => {
  await open(page, "#/words");
  const songs = ANIMALS.map((word, at) => `${word} - ${FRENCH[at]}`);
  await list(page).fill(songs.join("\n"));
  await expectSquares(page, pairs(ANIMALS, FRENCH));
  await button(question(page), "One on each line").click();
  await expectSquares(page, songs);
  await expect(button(question(page), "One on each line")).toHaveAttribute("aria-pressed", "true");
});

test("a list that is far too long is refused and costs nothing, and a good one takes the refusal away", async ({
  page,
}) => {
  await open(page, "#/words");
  await list(page).fill("my own");
  const long = Array.from({ length: 250_000 }, (_, at) => `w${at}`).join("\n");
  for (const bringIn of [() => pasteInto(page, list(page), long), () => load(page, file("long.txt", long))]) {
    await bringIn();
    await expect(page.getByRole("alert")).toContainText("a list has at most 250 items");
    await expect(list(page)).toHaveValue("my own");
  }
  await load(page, file("animals.txt", ANIMALS.join("\n")));
  await expectSquares(page, ANIMALS);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("in Turkish", () => {
  test.use({ locale: "tr-TR" });

  test("the encoding proposed is Turkish, and the ready lists are the language's own", async ({ page }) => {
    await open(page, "#/words");
    await page.getByLabel("Dosya yükle").setInputFiles(file("a.txt", Buffer.from("\xfeeker\n\xfd\xfe\xfdk", "latin1")));
    await expect(page.getByLabel("Kodlama")).toHaveValue("windows-1254");
    await button(page, "Bu kodlamayı kullan").click();
    await expectSquares(page, ["şeker", "ışık"]);
    await button(page, "Hazır listeler").click();
    await dialog(page).getByRole("button", { name: "Yılbaşı" }).click();
    await expect.poll(() => squares(page)).toContain("Tombala");
  });
});

test("a file that is not Unicode replaces the list only once its encoding is chosen", async ({ page }) => {
  await open(page, "#/words");
  await list(page).fill("my own");
  const czech = file("words.csv", Buffer.from("\xe8aj\r\n\xf8eka", "latin1"));
  await load(page, czech);
  await button(page, "Close").click();
  await expect(list(page)).toHaveValue("my own");
  await load(page, czech);
  await chooseEncoding(page, "windows-1250");
  await expectSquares(page, ["čaj", "řeka"]);
});

test("the ready lists are fetched when they are wanted, and one that does not arrive says so", async ({
  page,
  errors,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(/\/lists\/(.*)/.exec(request.url())?.slice(1) ?? [])));
  await open(page, "#/words");
  await list(page).fill("my own");
  expect(fetched).toEqual([]);
  await chooseReadyList(page, "Opposites");
  expect(fetched).toEqual(["index.txt", "en/class/opposites.txt"]);
  await expect.poll(() => squares(page)).toContain("hot => cold");

  await page.route("**/meeting.txt", (route) => route.abort());
  await button(page, "Ready lists").click();
  await expect(dialog(page).getByRole("heading", { level: 3 })).toHaveText(["For class", "For a party", "For work"]);
  await dialog(page).getByRole("button", { name: "A meeting" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  errors.length = 0;
});

test("a link that was already sent is read as it always was", async ({ page }) => {
  const lines = ["Word", "1.\tcat", "# dog", "Cat", "cat", ...ANIMALS.slice(2)];
  await open(page, `#/words?list=${encodeURIComponent(lines.join("\n"))}`);
  await expectSquares(page, ["Word", "1. => cat", "# dog", "Cat", ...ANIMALS.slice(2)]);
  await expect(question(page)).toHaveCount(0);
});

test("a shared list or an invitation that was cut short says so, and deals no card", async ({ page, browser }) => {
  await open(page, "#/words");
  await list(page).fill(ANIMALS.join("\n"));
  await page.getByText("Share this list").click();
  const shared = await textbox(page, "Link").inputValue();
  await button(page, "Play now").click();
  await tab(page, "Guests");
  await button(page, "Invite guests").click();
  const invitation = await page.locator("[data-invite]").getAttribute("data-invite");

  const other = await browser.newPage({ locale: "en-US" });
  for (const address of [shared, invitation]) {
    await other.goto("about:blank");
    await other.goto(address.slice(0, -"%0Ayak".length));
    await expect(other.getByRole("alert")).toContainText("This link was cut short");
    await expect(other.locator("[data-card], [data-item]")).toHaveCount(0);
    await expect(button(other, "Join")).toHaveCount(0);
  }
  await other.close();
});

test("the address of a Hall's list gives somebody else the same cards, and leaves their Hall alone", async ({
  page,
  browser,
}) => {
  await open(page, "#/words");
  await list(page).fill(ANIMALS.join("\n"));
  await button(page, "Make the cards").click();
  await expect(card(page, 28)).toBeVisible();
  const cells = await cellsOf(page);
  await link(page, "Back to the Hall").click();
  await tab(page, "The night");
  await link(page, "Change or share the list").click();
  await expect(button(page, "Save the list")).toBeVisible();

  const colleague = await browser.newPage({ locale: "en-US" });
  await colleague.goto(page.url());
  await button(colleague, "Make the cards").click();
  await expect(card(colleague, 28)).toBeVisible();
  expect(await cellsOf(colleague)).toEqual(cells);
  await colleague.close();
});
