import { readFileSync } from "node:fs";
import { button, calls, enter, expect, open, test, textbox } from "./helpers.js";
import {
  alert,
  cell,
  DEMO_42,
  draw,
  expectCallCount,
  expectCalls,
  GAME_42,
  letterOf,
  link,
  marked,
  numbers,
  range,
  reload,
  status,
  TOP_ROW_42,
  type,
} from "./playing.js";

const CARD_42 = [10, 22, 34, 48, 63, 14, 27, 42, 54, 61, 15, 21, 49, 67, 9, 16, 33, 56, 71, 12, 24, 41, 53, 73];
const FIVE = [0, 1, 2, 3, 4];
const SHAPES = [
  ...FIVE.map((row) => FIVE.map((column) => row * 5 + column)),
  ...FIVE.map((column) => FIVE.map((row) => row * 5 + column)),
  FIVE.map((step) => step * 6),
  FIVE.map((step) => step * 4 + 4),
  [0, 4, 20, 24],
];

/** The values of the first pattern that these calls complete, as the page words them. */
function win(card, balls) {
  const cells = card.toSpliced(12, 0, 0);
  const shape = SHAPES.find((slots) => slots.every((slot) => slot === 12 || balls.includes(cells[slot])));
  return shape?.map((slot) => (slot === 12 ? "*" : letterOf(cells[slot]) + cells[slot])).join(" ");
}

const card = (page) => page.locator("[data-card]").first();

async function inOptions(page, choose) {
  await button(page, "Options").click();
  await choose(page.getByRole("dialog"));
  await button(page, "Close").click();
}

test("a game from the home page ends on its first winning pattern", { tag: "@everyday" }, async ({ page }) => {
  await open(page, "#/");
  await link(page, "Play Bingo").click();
  await expect(card(page)).toHaveAttribute("data-card", /^\d{6}$/);
  const [face, number] = [await numbers(card(page)), await card(page).getAttribute("data-card")];
  const balls = await draw(page);
  expect(new Set(balls).size).toBe(balls.length);
  expect(win(face, balls.slice(0, -1))).toBeUndefined();
  await expect(status(page)).toContainText(`Bingo! Card ${number}`);
  await expect(status(page)).toContainText(win(face, balls));
  expect(await marked(card(page))).toEqual(face.filter((ball) => balls.includes(ball)));
  await expect(button(page, "Draw")).toBeDisabled();
  await page.keyboard.press("Space");
  await expectCalls(page, balls);
  await button(page, "New game").click();
  await expectCalls(page, []);
  await expect(card(page)).not.toHaveAttribute("data-card", number);
});

test("a demo call is a click on the card, a click on the board, or any usual spelling", async ({ page }) => {
  await open(page, DEMO_42);
  expect(await numbers(card(page))).toEqual(CARD_42);
  await cell(page, 27).click();
  await button(page, "O 75").click();
  await type(page, "b2 B-3, B 4 5 063 * and I21");
  await expectCalls(page, [27, 75, 2, 3, 4, 5, 63, 21]);
  await expect(textbox(page, "Numbers")).toHaveValue("");
  await expect(status(page)).toContainText("I21");
  expect(await marked(card(page))).toEqual([63, 27, 21]);
  await expect(cell(page, 27)).toHaveText("27X");
  await type(page, "B2 B6");
  await expect(alert(page)).toHaveText("B2 has already been called.");
  await expectCallCount(page, 9);
});

test("a line with a bad call applies nothing, keeps its text and says what is wrong", async ({ page }) => {
  await open(page, DEMO_42);
  const reasons = { B20: "20 is under I, not B", 76: "from 1 to 75", X5: "B, I, N, G and O", 121: "I21", 446: "G46" };
  for (const [bad, reason] of Object.entries(reasons)) {
    await type(page, `B10 ${bad} I22`);
    await expect(alert(page)).toContainText(reason);
    await expect(textbox(page, "Numbers")).toHaveValue(`B10 ${bad} I22`);
    await expectCalls(page, []);
  }
  await type(page, "B10");
  await expect(alert(page)).toHaveCount(0);
});

test("a win lights its pattern, shows the calls, and leaves later calls unapplied", async ({ page }) => {
  await open(page, DEMO_42);
  await type(page, "B1 B15 I21 * G49 O67 B2 B3");
  await expect(status(page)).toContainText("row 3: B15 I21 * G49 O67");
  await expect(alert(page)).toContainText("already won: B2 B3");
  await expect(card(page).locator(".winning")).toHaveText([/15/, /21/, "*", /49/, /67/]);
  await expect(page.locator(".win-calls li")).toHaveText(["B1", "B15", "I21", "G49", "O67"]);
  await expect(page.locator(".win-calls mark")).toHaveText(["B15", "I21", "G49", "O67"]);
  await type(page, "B4");
  await expect(alert(page)).toContainText("This game is over");
  await expectCalls(page, [1, 15, 21, 49, 67]);
});

test("undo takes back one action, a win too, and never changes the next ball", async ({ page }) => {
  await open(page, DEMO_42);
  await expect(button(page, "Undo")).toBeDisabled();
  await type(page, TOP_ROW_42);
  await button(page, "Undo").click();
  await expectCalls(page, []);
  await expect(status(page)).not.toContainText("Bingo!");
  await button(page, "Redo").click();
  await expect(status(page)).toContainText(TOP_ROW_42);
  await expect(button(page, "Redo")).toBeDisabled();
  await button(page, "Undo").click();
  await button(page, "Game").click();
  const balls = await draw(page, 3);
  await button(page, "Undo").click();
  await expectCalls(page, balls.slice(0, 2));
  expect(await draw(page, 1)).toEqual(balls);
});

test("both modes are played from the keyboard alone", async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target) => {
    for (let stop = 0; stop < 40 && !(await target.evaluate((one) => one.matches(":focus"))); stop++)
      await press("Tab");
    await expect(target).toBeFocused();
  };
  await open(page, GAME_42);
  await press("Space", "Space", "Space", "Control+z", "u", "r");
  await expectCallCount(page, 2);
  await press("u", "u");
  await tabTo(button(page, "Demo"));
  await press("Space");
  await expectCalls(page, []);
  await tabTo(cell(page, 10).getByRole("button"));
  await press("Enter", "ArrowRight", "Space", "ArrowDown", "ArrowRight", "ArrowUp", "Enter");
  await tabTo(textbox(page, "Numbers"));
  await page.keyboard.type("G48 O63\n");
  await expect(status(page)).toContainText(TOP_ROW_42);
  await tabTo(button(page, "How to play"));
  await press("Enter");
  await expect(page.getByRole("dialog").getByRole("figure")).toHaveCount(4);
  await press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "How to play")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("taps draw and call, and every call is one tap away", async ({ page }) => {
    await open(page, DEMO_42);
    await cell(page, 10).tap();
    await button(page, "All calls").tap();
    await button(page, "B 1").tap();
    await expect(page.getByRole("list", { name: "Calls in order" }).getByRole("listitem")).toHaveText(["B10", "B1"]);
    await button(page, "Game").tap();
    await button(page, "Draw").tap();
    await expectCallCount(page, 3);
  });
});

test("a card marked by hand wins only by a true shout", async ({ page }) => {
  await open(page, GAME_42);
  await inOptions(page, (dialog) => dialog.getByLabel("Mark the card myself").check());
  const topRow = CARD_42.slice(0, 5);
  for (const number of topRow) await cell(page, number).click();
  await button(page, "Bingo!").click();
  await expect(alert(page)).toContainText(`Marked but not called: ${TOP_ROW_42}`);
  await cell(page, 10).click();
  await draw(page);
  await expectCallCount(page, 75);
  expect(await marked(card(page))).toEqual(topRow.slice(1));
  await button(page, "Bingo!").click();
  await expect(alert(page)).toContainText("you need 1 more. Look again");
  await cell(page, 10).click();
  await expect(status(page)).not.toContainText("Bingo!");
  await button(page, "Bingo!").click();
  await expect(status(page)).toContainText(TOP_ROW_42);
});

test("a race against five rivals ends when any card wins", async ({ page }) => {
  await open(page, GAME_42);
  await inOptions(page, (dialog) => dialog.getByLabel("Computer players to race").selectOption({ label: "5" }));
  await expect(page.locator("[data-card]")).toHaveCount(6);
  const faces = await Promise.all((await page.locator("[data-card]").all()).map(numbers));
  expect(new Set(faces.map(String)).size).toBe(6);
  const balls = await draw(page);
  expect(faces.filter((face) => win(face, balls.slice(0, -1)))).toEqual([]);
  expect(faces.some((face) => win(face, balls))).toBe(true);
  const news = await status(page).textContent();
  for (const [index, face] of faces.entries()) {
    expect(news.includes(index ? `Computer ${index} has bingo` : "Bingo!")).toBe(Boolean(win(face, balls)));
  }
});

test("the odds panel shows the exact chances", async ({ page }) => {
  const oracle = readFileSync(new URL("../data/odds-exact.tsv", import.meta.url), "utf8");
  const byCall = oracle.match(/^75 line-or-corners\t.*\t(.*)$/m)[1].split(" ");
  await open(page, DEMO_42);
  await expect(page.getByText("Chance of bingo")).toHaveCount(0);
  await inOptions(page, (dialog) => dialog.getByLabel("Show the odds").check());
  const figures = page.getByRole("definition");
  await expect(figures).toHaveText(["0%", "under 0.1%", `${(byCall[9] * 100).toFixed(1)}%`]);
  await expect(page.getByRole("img", { name: "Chance by call" })).toBeVisible();
  // Only misses are called besides, so one of 20 balls wins at once.
  const misses = range(75).filter((ball) => !CARD_42.includes(ball));
  await type(page, `${misses.join(" ")} 10 22 34 48`);
  await expect(figures.first()).toHaveText("5.0%");
});

test("a link plays its card, resumes it, and is forgotten after New game", async ({ page }) => {
  await open(page, DEMO_42);
  await type(page, "B10");
  await open(page, "#/");
  await expect(link(page, "Resume Bingo")).toBeVisible();
  await open(page, DEMO_42);
  await expectCalls(page, [10]);
  await open(page, "#/bingo?card=1&mode=game");
  await expect(card(page)).toHaveAttribute("data-card", "1");
  await expectCalls(page, []);
  await button(page, "New game").click();
  const balls = await draw(page, 1);
  await reload(page);
  await expectCalls(page, balls);
  await open(page, "#/bingo?card=0");
  await expect(alert(page)).toContainText("“0” is not a card number");
  expect(await calls(page)).toEqual(balls);
});

test("a typed card number is checked, then played", async ({ page }) => {
  await open(page, "#/bingo");
  await button(page, "Options").click();
  await enter(textbox(page, "Card number"), "2147483647");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("from 1 to 2147483646");
  await enter(textbox(page, "Card number"), "42");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await numbers(card(page))).toEqual(CARD_42);
});

test("an unknown address offers the way home", async ({ page }) => {
  await open(page, "#/bingo/nowhere");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await link(page, "Go to the home page").click();
  await expect(link(page, "Play Bingo")).toBeVisible();
});

for (const [width, height] of [
  [1280, 720],
  [360, 640],
]) {
  for (const rivals of ["0", "5"]) {
    test(`at ${width}x${height} with ${rivals} rivals, call, card and Draw stay in view and Draw never moves`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ reducedMotion: "reduce" });
      await open(page, GAME_42);
      await inOptions(page, (dialog) => dialog.getByLabel("Computer players to race").selectOption({ label: rivals }));
      await page.evaluate(() => scrollTo(0, 0));
      const place = await button(page, "Draw").boundingBox();
      for (const count of [1, 2, 75]) {
        await draw(page, count);
        expect(await button(page, "Draw").boundingBox()).toEqual(place);
        for (const part of [page.locator(".latest"), card(page), button(page, "Draw")]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
      }
      await expect(button(page, "Draw")).toBeDisabled();
    });
  }
}
