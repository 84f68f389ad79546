// The five ways to host, each from the home page, and the desk behind them.
import { ball, cardsIn, dialog, openHall, paste, status, TWO_PEOPLE, tab, verdict } from "./hall-helpers.js";
import { button, calls, command, enter, expect, open, test, textbox } from "./helpers.js";
import { draw, expectCallCount, expectCalls, link, reload, savedGames } from "./playing.js";

const LAPTOP = { width: 1280, height: 650 };
const PHONE = { width: 360, height: 640 };
const ROW = [10, 22, 34, 48, 63];

/** What can be pressed or typed in, besides the board and the cards. */
const controls = (page) =>
  page
    .locator("main")
    .evaluate((main) =>
      [...main.querySelectorAll("button, a[href], input, select, textarea, summary")]
        .filter((control) => control.checkVisibility() && !control.closest(".board-frame, .minis, .search-cards"))
        .map((control) => control.ariaLabel || control.textContent || control.closest("label").textContent),
    );

const expectAtMost = (page, most) =>
  expect(async () => {
    const found = await controls(page);
    expect(found).toContain("Draw");
    expect(found.length, found.join(" | ")).toBeLessThanOrEqual(most);
  }).toPass({ timeout: 3000 });

async function fromHome(page, name) {
  await open(page, "#/");
  await page.getByRole("link", { name, exact: true }).click();
}

/** Makes these calls at the desk, as a host with a real machine would. */
async function callAtTheDesk(page, balls) {
  await link(page, "Full desk").click();
  await command(page, `mark ${balls.join(" ")}`);
  await link(page, "Simple screen").click();
  await link(page, "Full desk").waitFor();
}

async function tapAll(page, balls) {
  for (const number of balls) await ball(page, `${"BINGO"[Math.floor((number - 1) / 15)]}${number}`).click();
}

async function makeCards(page, occasion, list) {
  await fromHome(page, occasion);
  await page.getByRole("button", { name: list }).click();
  await expect(textbox(page, "Title on the cards")).toHaveValue(list);
  await button(page, "Make the cards").click();
  await expect(page.getByText("28 cards on")).toBeVisible();
}

for (const [device, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("Just call numbers checks a claim and a tie by taps, and calls nothing by them", {
      tag: device === "phone" ? "@everyday" : [],
    }, async ({ page }) => {
      await fromHome(page, "Just call numbers");
      await expect(button(page, "Voice")).toHaveAttribute("aria-pressed", "true");
      await callAtTheDesk(page, [11, ...ROW]);

      await tapAll(page, [10, 23]);
      await expect(verdict(page)).toContainText("I23 has not been called");
      await expect(button(page, "Accept the claim")).toBeDisabled();
      await page.keyboard.press("PageDown");
      await expectCalls(page, [11, ...ROW]);
      await tapAll(page, [23, 22, 34, 48, 63]);
      await expect(verdict(page)).toHaveAttribute("data-claim", "win");
      await button(page, "Accept the claim").click();
      await expect(status(page)).toContainText("Bingo! Any line: B10 I22 N34 G48 O63");
      await page.keyboard.press("Escape");
      await expectAtMost(page, 10);

      await button(page, "Check a claim").click();
      await tapAll(page, [11, 22, 34, 48, 63]);
      await button(page, "Accept the claim").click();
      await page.keyboard.press("Escape");
      await button(page, "Next prize: Coverall").click();
      await tapAll(page, ROW);
      await expect(page.getByText("All 5 were called")).toBeVisible();

      await reload(page);
      await link(page, "Full desk").click();
      await expect(page.getByText("2 winners share this prize.")).toBeVisible();
    });

    test("a class goes from a list to a checked win, and sees no answer, door or code", async ({ page }) => {
      await makeCards(page, "In class", "Capitals of the world");
      await link(page, "Next: Start calling").click();
      const answers = page.locator(".stage .answer");
      await button(page, "Draw").click();
      await expect(page.locator(".stage .placard")).not.toBeEmpty();
      await expect(answers).toHaveCount(0);
      await expectCalls(page, []);
      await open(page, "#/hall");
      await expect(page.getByText("The cards would give answers away")).toBeVisible();
      await expect(page.locator(".word-board .called, [data-marked]")).toHaveCount(0);
      await link(page, "Simple screen").click();
      await page.locator(".stage").waitFor();
      await button(page, "Show the answer").click();
      await expect(answers).toBeVisible();
      await button(page, "More").click();
      await expect(page.getByText(/door|night|countdown|Fair-draw/i).filter({ visible: true })).toHaveCount(0);
      await button(page, "Close").click();

      while (await button(page, "Draw").isEnabled()) await button(page, "Draw").click();
      await enter(textbox(page, "Card number"), "7");
      await page.getByRole("button", { name: /^Accept/ }).click();
      await expect(status(page)).toContainText("Bingo! Card 7");

      await open(page, "#/lists");
      await button(page, "Play: Capitals of the world").click();
      await expect(page).toHaveURL(/#\/hall\/screen$/);
    });

    test("a party prints its cards, and checks a winner with nothing called", async ({ page }) => {
      await makeCards(page, "At a party", "At a wedding");
      await link(page, "Next: Check a winner").click();
      await enter(textbox(page, "Card number"), "99");
      await expect(page.getByRole("alert")).toContainText("Card 99 is not in play");
      await expect(button(page, "Draw")).toHaveCount(0);
      await enter(textbox(page, "Card number"), "3");
      const row = page.locator('[data-card="3"] tr').first().getByRole("button");
      await row.first().waitFor();
      for (const square of await row.all()) {
        await expect(button(page, "Accept the claim")).toBeDisabled();
        await square.click();
      }
      await button(page, "Accept the claim").click();
      await expect(status(page)).toContainText("Bingo! Card 3, row 1");
      await page.keyboard.press("Escape");
      await button(page, "Undo").click();
      await expectCalls(page, []);
    });

    test("a night that only presses Next has full houses, and says how little paper it takes", async ({ page }) => {
      await fromHome(page, "A bingo night");
      await button(page, "90 balls").click();
      await link(page, "Next: Guests").click();
      await textbox(page, "How many guests do you expect?").fill("120");
      await link(page, "Next: Games").click();
      await expect(page.locator(".item .prize").first()).toBeVisible();
      for (const last of await page.locator(".item .prize:nth-last-child(2) .pattern").all())
        await expect(last).toHaveText("Full house");
      await link(page, "Next: Cards").click();
      await expect(
        page.getByText("single cards take 20 sheets of paper. Books, with a fresh page for each game, take 240 sheets"),
      ).toBeVisible();
      await button(page, "Make the cards").click();
      await expect(page.getByText("120 cards on 20 pages")).toBeVisible();
      expect(await cardsIn(page)).toHaveLength(120);
      await page.goBack();
      await expect(page.getByText("You have made 120 cards already")).toBeVisible();
    });
  });
}

test("Just call numbers has at most 10 controls, all in view, from a phone to a TV", async ({ page }) => {
  for (const balls of [75, 90, 30]) {
    await open(page, `#/call?balls=${balls}`);
    await expect(page.locator(".board button")).toHaveCount(balls);
    await expectAtMost(page, 10);
    await draw(page, 3);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [810, 1080],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expectAtMost(page, 10);
      for (const part of [button(page, "Draw"), button(page, "New game"), button(page, "More"), page.locator(".board")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
  await button(page, "Auto-call").click();
  await expectAtMost(page, 10);
  await expect(page.locator("[data-seal], textarea")).toHaveCount(0);

  await button(page, "Pause").click();
  await button(page, "New game").click();
  await expect(dialog(page)).toContainText("This clears the board");
  await button(page, "Clear the board").click();
  await expectCalls(page, []);
  await button(page, "Undo").click();
  expect((await calls(page)).length).toBeGreaterThanOrEqual(3);

  await open(page, "#/call?balls=80");
  await expect(page.getByRole("alert")).toContainText("not “80”");
});

test("the voice of Just call numbers stays there, and stays off once it is turned off", async ({ page }) => {
  await open(page, "#/call");
  await button(page, "90 balls").click();
  await expect(page.locator(".board button")).toHaveCount(90);
  await expect(button(page, "Voice")).toHaveAttribute("aria-pressed", "true");
  await open(page, "#/bingo");
  await expect(button(page, "Voice")).toHaveAttribute("aria-pressed", "false");
  await open(page, "#/call");
  await expect(button(page, "Voice")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Voice").click();
  await reload(page);
  await expect(button(page, "Voice")).toHaveAttribute("aria-pressed", "false");
});

test("each game comes back in its form and under its name, whatever was started since", async ({ page }) => {
  await fromHome(page, "A bingo night");
  await enter(textbox(page, "Title of the event"), "Winter fair");
  await makeCards(page, "At a party", "At a wedding");
  await open(page, "#/call?balls=90");
  const called = await draw(page, 4);
  await makeCards(page, "In class", "Opposites");

  const forms = [
    ["Winter fair", "Resume: Winter fair", /#\/hall\/setup$/],
    ["At a wedding", "Resume: At a wedding", /#\/hall\/party$/],
    ["Opposites", "Resume: Opposites", /#\/hall\/screen$/],
    ["Just call numbers · 90 balls", "Resume: 90 balls · 4 calls", /#\/call$/],
  ];
  for (const [heading, onHome, address] of forms) {
    await fromHome(page, onHome);
    await expect(page).toHaveURL(address);
    await open(page, "#/games");
    await expect(savedGames(page)).toHaveCount(4);
    await page.getByRole("button", { name: `Resume: ${heading}` }).click();
    await expect(page).toHaveURL(address);
  }
  await expectCalls(page, called);

  await open(page, "#/");
  await page.getByRole("listitem").filter({ hasText: "Just call numbers" }).getByRole("link", { name: "New" }).click();
  await expectCallCount(page, 0);
  await expect(page.locator(".board button")).toHaveCount(90);
  await open(page, "#/");
  await link(page, "Resume: Winter fair").waitFor();
  await link(page, "A bingo night").click();
  await expect(textbox(page, "Title of the event")).toHaveValue("Winter fair");
});

test("the desk has one row of tabs, and at most 16 controls as a night goes on", async ({ page }) => {
  await openHall(page);
  await expect(link(page, "Tombala")).toHaveCount(0);
  await expectAtMost(page, 16);
  await button(page, "Voice").click();
  await draw(page, 2);
  await expect(button(page, "Shop-bought card")).toBeVisible();
  await expectAtMost(page, 16);

  await paste(page, ["new game", ...TWO_PEOPLE, "add game line", "add game coverall", "deal books 5 of 2"]);
  await button(page, "Hide the answers").click();
  await expect(button(page, "The door")).toBeVisible();
  await expectAtMost(page, 16);
  await draw(page, 2);
  await expectAtMost(page, 16);
  await button(page, "Auto-call").click();
  await expectAtMost(page, 16);
  await tab(page, "Results");
  await expect(textbox(page, "Command")).toBeVisible();
});

for (const viewport of [LAPTOP, PHONE]) {
  test(`display card shows the whole card, and help tells of its seed, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openHall(page, TWO_PEOPLE);
    await command(page, "display card 42");
    await expect(page.getByRole("log").locator('[data-card="42"]')).toBeInViewport({ ratio: 0.99 });
    await command(page, "help");
    await expect(page.getByRole("log")).toContainText("seeds the generator minstd_rand0");
  });
}

test("on a phone, Bingo's Demo and Options are above the card, clear of Draw", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "#/bingo?card=42");
  const top = (await button(page, "Draw").boundingBox()).y;
  for (const part of [button(page, "Demo"), button(page, "Options"), page.locator("[data-card]")]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(top);
  }
  await button(page, "Options").click();
  await expect(dialog(page)).toContainText("minstd_rand0");
});
