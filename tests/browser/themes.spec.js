// Themes and type on paper, the wall and phones; the options on a card; logos, sponsors and reprints.
import { card, cardsIn, checkClaim, link, openHall, openScreen, setPublicAddress, tab } from "./hall-helpers.js";
import { button, command, enter, expect, open, test, textbox } from "./helpers.js";
import { expectImages, png } from "./pictures.js";
import { pageTexts, picture, poppler, printed } from "./sheets.js";
import { LONGEST_TITLE } from "./slips.js";
import { overflows, readType, SCIENCE, THEMES, wordsLink } from "./themes.js";

test.use({ reducedMotion: "reduce" });

const SEVEN_POINTS = 9.3;

const SPONSOR = "Hargreaves and Daughters, Family Bakers of Market Street";
const theme = (page, id) => page.locator(`[data-theme="${id}"]`);
const tooSmall = (page) => page.getByRole("alert").filter({ hasText: "Too small to read" });

async function inPrint(page, read) {
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => document.fonts.ready);
  const result = await page.evaluate(read);
  await page.emulateMedia({ media: null });
  return result;
}

/** The share of the page's top that has ink, where a theme has its border. */
function inkAtTheTop(pdf) {
  const { width, data } = picture(pdf, 50);
  const rows = data.subarray(4 * width * 22, 4 * width * 34);
  return rows.filter((value, at) => at % 4 === 1 && value < 215).length / (rows.length / 4);
}

test("each theme has a font and a border of its own, fetched when it is chosen", { tag: "@everyday" }, async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => /themes\/.*woff2/.test(request.url()) && fetched.push(request.url()));
  await open(page, `#/words?${wordsLink(SCIENCE, "title=Ğüş%20İçin&grid=3&per-page=4")}`);
  await expect(page.locator("[data-theme]")).toHaveCount(THEMES.length);
  await page.evaluate(() => document.fonts.ready);
  expect(fetched).toEqual([]);

  await theme(page, "wedding").click();
  await expect(page).toHaveURL(/theme=wedding/);
  await button(page, "Make the cards").click();
  await expect(page.locator(".theme-wedding [data-card]")).toHaveCount(28);
  expect(fetched.join()).toMatch(/^([^,]*\/(great-vibes|lora)-[^,]*,?)+$/);

  const titleFonts = new Set();
  for (const id of THEMES.slice(1)) {
    await open(page, `#/print?balls=words&count=4&theme=${id}`);
    await expect(page.locator(`.papers.theme-${id}`)).toBeVisible();
    await page.waitForLoadState("networkidle");
    const pdf = await printed(page);
    expect(inkAtTheTop(pdf), id).toBeGreaterThan(0.03);
    expect(poppler("pdffonts", pdf, "-").toString(), `${id} has its own Turkish letters`).not.toMatch(
      /DejaVu|Liberation|Noto|Lexend/,
    );
    titleFonts.add(
      await page
        .locator(".slip-title")
        .first()
        .evaluate((title) => getComputedStyle(title).fontFamily),
    );
  }
  expect(titleFonts.size).toBe(THEMES.length - 1);
});

for (const id of THEMES) {
  test(`${id}: words are whole, readable and of one size, and everything keeps to its place`, async ({ page }) => {
    const more = `theme=${id}&grid=4&count=6&name-line=1&signing-lines=${id.length % 2}&title=${LONGEST_TITLE}&instructions=${"Mark each one. ".repeat(8)}`;
    await open(page, `#/print?${wordsLink(SCIENCE, more)}`);
    await expect(async () => {
      const { broken, spread, smallest } = await inPrint(page, readType);
      expect({ broken, isEven: spread < 1.17, isReadable: smallest > SEVEN_POINTS }).toEqual({
        broken: [],
        isEven: true,
        isReadable: true,
      });
    }).toPass({ timeout: 10_000 });
    for (const perPage of [1, 2, 4, 6]) {
      await open(page, `#/print?${wordsLink(SCIENCE, `${more}&per-page=${perPage}`)}`);
      await expect(page.locator(`.papers[class*="by${perPage}"]`)).toBeVisible();
      expect(await inPrint(page, overflows), `${perPage} on a page`).toEqual([]);
      expect((await inPrint(page, readType)).broken).toEqual([]);
    }
  });
}

test("a word that cannot be read is named, with the cure, and only one that no paper holds gets a hyphen", async ({
  page,
}) => {
  const items = [...SCIENCE, ..."abcdefghi"];
  await open(page, `#/words?${wordsLink(items, "grid=5")}`);
  await expect(page.locator(".word-preview .slip")).not.toHaveCount(4);
  await expect(tooSmall(page)).toHaveCount(0);
  await button(page, "6").click();
  await expect(tooSmall(page)).toContainText("Photosynthesis");
  await tooSmall(page).getByRole("button").click();
  await expect(tooSmall(page)).toHaveCount(0);

  const longest = "Donaudampfschifffahrtsgesellschaft";
  await open(page, `#/print?${wordsLink([longest, ...items.slice(0, 24)], "grid=5&count=1&per-page=1")}`);
  await expect(card(page, 1)).toContainText(longest);
  expect((await inPrint(page, readType)).broken).toEqual([longest]);
  expect(pageTexts(await printed(page))[0]).toMatch(/Donau\w*[-‐] /);
});

test("right-to-left text is set so", async ({ page }) => {
  const more = "title=لعبة البنغو!&instructions=ابحث عن الكلمة.&count=1";
  await open(page, `#/print?${wordsLink([..."אבגדהוזח", "שלום עולם!"], more)}`);
  for (const text of ["لعبة البنغو!", "ابحث عن الكلمة.", "שלום עולם!"])
    await expect(page.getByText(text)).toHaveCSS("direction", "rtl");
});

test("the preview is the first page, with its instructions and its lines, and a reprint is the same", async ({
  page,
}) => {
  await open(page, `#/words?for=party&${wordsLink(SCIENCE, "title=Find%20someone&theme=party")}`);
  await page.getByText("More on the cards").click();
  await textbox(page, "A line of instructions").fill("Ask them to sign the square");
  await page.getByLabel("A line for the player’s name").check();
  await page.getByLabel("A line to sign in each square").check();
  await button(page, "2").click();
  const drawn = (slip) =>
    slip.evaluate((one) => [
      one.textContent,
      ...[...one.querySelectorAll("[class]")].map((part) => part.getAttribute("class")),
    ]);
  await page.waitForLoadState("networkidle");
  const previewed = await drawn(page.locator(".word-preview .paper"));
  expect(previewed[0]).toMatch(/Find someoneAsk them to sign the square.*NameCard 1.*Card 2$/);
  await button(page, "Make the cards").click();
  await expect(card(page, 28)).toBeAttached();
  expect(await drawn(page.locator(".paper").first())).toEqual(previewed);
  await expect(card(page, 1)).toHaveClass(/signed/);

  await button(page, "Letter").click();
  const seventh = await drawn(page.locator(".slip", { has: card(page, 7) }));
  await open(page, "#/hall/setup/cards");
  await page.getByRole("link", { name: /^Print the 28/ }).click();
  await page.getByText("Print only some of the cards").click();
  await enter(textbox(page, "Cards to print, such as 7 or 1-10"), "28-29");
  await expect(page.getByRole("alert")).toContainText("This game has no card 29");
  await enter(textbox(page, "Cards to print, such as 7 or 1-10"), "7");
  await expect(page.locator(".papers.by2-flat.letter.theme-party .slip")).toHaveCount(1);
  expect(await drawn(page.locator(".slip"))).toEqual(seventh);
});

test("cards with empty squares need no list, and have no number that a Hall could misjudge", async ({ page }) => {
  await open(page, "#/words?for=party&title=Baby%20shower");
  await page.getByText("More on the cards").click();
  await page.getByLabel("Empty squares").selectOption("All of them");
  await button(page, "Make the cards").click();
  await expect(page.locator(".printing .to-fill")).toHaveCount(28 * 25);
  expect(pageTexts(await printed(page)).join()).not.toContain("Card");

  await link(page, "Change or share the list").click();
  await textbox(page, "Your list").fill(SCIENCE.slice(0, 7).join("\n"));
  await page.getByLabel("Empty squares").selectOption("2");
  await page.getByRole("button", { name: "3 × 3" }).click();
  await button(page, "Make the cards").click();
  await expect(page.locator(".printing .slip").first().locator("td:not(.to-fill)")).toHaveCount(7);
  await expect(page.locator(".printing .to-fill")).toHaveCount(28 * 2);
});

async function sponsoredNight(page, balls) {
  await openHall(page, [`title ${LONGEST_TITLE}`, `balls ${balls}`, "add game line: A luxury hamper", "add game line"]);
  await tab(page, "Games");
  await page.getByRole("button", { name: /^Add a sponsor/ }).click();
  await enter(page.getByLabel(/^Sponsor of/), SPONSOR);
  await tab(page, "Cards");
  await theme(page, "gala").click();
  await page.getByLabel("Add a logo").setInputFiles(png("logo.png", 7, [300, 100]));
  await expectImages(page.locator(".preview .slip").first().getByAltText("Logo"), 1);
}

test("a night's theme, logo and sponsor are on its books, the wall and a phone, and one book prints again alone", async ({
  page,
}) => {
  await sponsoredNight(page, 75);
  await page.evaluate(() => (window.print = () => {}));
  await command(page, "deal books 5 of 2");
  await command(page, "add game coverall");
  await command(page, "deal pages");
  await page.getByRole("link", { name: /^Print the 5 books/ }).click();
  await page.getByText("Print one book again").click();
  await enter(textbox(page, "Which book?"), "4");
  await expect(page.locator(".theme-gala .leaf-book b")).toHaveText(Array(3).fill("Book 4"));
  await expectImages(page.locator(".leaf").getByAltText("Logo"), 3);
  expect(pageTexts(await printed(page))[0]).toContain("Market Street");
  const [number] = await cardsIn(page);

  await open(page, "#/hall");
  const wall = await openScreen(page);
  const isWhole = (text) =>
    text.evaluate((one) => one.scrollWidth <= one.clientWidth + 1 && one.getBoundingClientRect().bottom < innerHeight);
  for (const step of [() => {}, () => button(page, "Draw").click(), () => checkClaim(page, number, "no")]) {
    await step();
    await expectImages(wall.locator(".theme-gala").getByAltText("Logo"), 1);
    expect(await isWhole(wall.getByText(SPONSOR).first())).toBe(true);
  }
  await button(page, "Play on").click();
  await button(page, "Invite guests").click();
  await open(wall, await page.locator("[data-invite]").getAttribute("data-invite"));
  await button(wall, "Join").click();
  await expect(wall.locator(".theme-gala [data-card]")).toBeVisible();
});

test("a night's preview has the very cards that are then made", async ({ page }) => {
  for (const [way, make] of [
    ["Single cards", "Make the cards"],
    ["Books", "Make the books"],
  ]) {
    await open(page, "#/hall/setup/cards");
    await button(page, way).click();
    const previewed = await page.locator(".preview .paper").textContent();
    await button(page, make).click();
    await expect(page.locator(".printing .paper").first()).toHaveText(previewed);
  }
});

for (const balls of [75, 90]) {
  test(`themed ${balls}-ball cards and books keep to their places, with a logo, a code and the longest title`, async ({
    page,
  }) => {
    await sponsoredNight(page, balls);
    await open(page, `#/print?balls=${balls}&qr=1`);
    await setPublicAddress(page);
    for (const id of ["gala", "plain"]) {
      for (const size of balls === 90 ? ["", "large=1", "large=2"] : [1, 2, 4, 6].map((count) => `per-page=${count}`)) {
        await page.goto("about:blank");
        await open(page, `#/print?balls=${balls}&count=6&qr=1&theme=${id}&${size}`);
        await expect(page.locator(".slip .qr")).toHaveCount(6);
        expect(await inPrint(page, overflows), `${id} ${size}`).toEqual([]);
      }
    }
    await open(page, "#/hall/setup/cards");
    await button(page, "Books").click();
    for (const isLarge of [false, true]) {
      await page.getByLabel("Large print").setChecked(isLarge);
      for (const tickets of ["1", "2", "3", "6"]) {
        await button(page, tickets).click();
        expect(await page.evaluate(overflows), `${tickets} on a page, large: ${isLarge}`).toEqual([]);
      }
    }
  });
}

test("on a phone, long words are readable without a tap", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const items = [...SCIENCE, ..."abcdefgh", "Somebody says that this meeting could have been an e-mail"];
  await open(page, `#/card/words/1?${wordsLink(items, "grid=5&of=25&theme=party")}`);
  await expect(page.locator(".theme-party [data-number]")).toHaveCount(25);
  await page.evaluate(() => document.fonts.ready);
  await expect(async () => {
    const { smallest, broken } = await page.evaluate(readType);
    expect(smallest).toBeGreaterThanOrEqual(11);
    expect(await page.locator(".long-word").allTextContents()).toEqual(expect.arrayContaining(broken));
  }).toPass({ timeout: 10_000 });
});
