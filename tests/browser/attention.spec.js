// Nothing happens behind somebody's back, and nothing that they typed is dropped.
import { dialog, openHall, pane, TWO_PEOPLE, tab } from "./hall-helpers.js";
import { button, enter, expect, open, test, textbox } from "./helpers.js";
import {
  alert,
  DEMO_42,
  draw,
  expectCallCount,
  expectCalls,
  GAME_42,
  openWithStoppedClock,
  status,
  type,
} from "./playing.js";

const timer = (page) => page.getByRole("timer");
const toast = (page) => page.locator(".toast");

test.describe("balls that come by themselves", () => {
  async function expectWaiting(page) {
    await page.clock.runFor(30_000);
    await expect(timer(page)).toHaveText("Waiting for you");
    await expectCallCount(page, 0);
  }

  async function expectAWholeTurnLater(page) {
    await page.clock.runFor(5000);
    await expectCallCount(page, 0);
    await page.clock.runFor(1000);
    await expectCallCount(page, 1);
  }

  for (const opener of ["Options", "Settings"]) {
    test(`auto-call waits while ${opener} is open`, async ({ page }) => {
      await openWithStoppedClock(page, GAME_42);
      await button(page, "Auto-call").click();
      await page.clock.runFor(5000);
      await button(page, opener).click();
      await expect(dialog(page)).toBeVisible();
      await expectWaiting(page);
      await button(dialog(page), "Close").click();
      await expectAWholeTurnLater(page);
    });
  }

  for (const field of ["Card number", "Command"]) {
    test(`auto-call waits while a claim is typed under ${field}`, async ({ page }) => {
      await openWithStoppedClock(page, "#/hall");
      await button(page, "Auto-call").click();
      await textbox(page, field).fill("4");
      await expectWaiting(page);
      await textbox(page, field).fill("");
      await expectAWholeTurnLater(page);
    });
  }

  test("a computer waits while Settings is open", async ({ page }) => {
    await openWithStoppedClock(page, "#/tombala");
    await button(page, "Add computer").click();
    await button(page, "Remove Player 2").click();
    await button(page, "Start").click();
    await draw(page, 1);
    await button(page, "Settings").click();
    await expect(dialog(page)).toBeVisible();
    await page.clock.runFor(20_000);
    await expect(page.locator(".turn")).toContainText("Computer 1 is waiting");
    await button(dialog(page), "Close").click();
    await page.clock.runFor(500);
    await expect(status(page)).toContainText("Computer 1 draws next");
    await expectCallCount(page, 1);
    await page.clock.runFor(10_000);
    await expectCallCount(page, 2);
  });
});

test.describe("the focus", () => {
  test("typing on after a click on Add person or Run fires no shortcut", async ({ page }) => {
    await openHall(page);
    await tab(page, "Guests");
    await textbox(page, "Name").fill("Ada");
    await button(page, "Add person").click();
    await page.keyboard.type("Umut Aras\n");
    await expect(pane(page).locator(".people b")).toHaveText(["Ada", "Umut Aras"]);
    await textbox(page, "Command").fill("add person Bo");
    await button(page, "Run").click();
    await page.keyboard.type("add person Ulla\n");
    await expect(pane(page).locator(".people b")).toHaveCount(4);
    await tab(page, "Play");
    await expectCalls(page, []);
  });

  for (const route of [GAME_42, "#/hall"]) {
    test(`after New game by keyboard in ${route}, Space draws`, async ({ page }) => {
      await open(page, route);
      await draw(page, route === GAME_42 ? 75 : 2);
      await page.keyboard.press("Tab");
      await button(page, "New game").press("Enter");
      await expect(button(page, "Draw")).toBeFocused();
      await page.keyboard.press("Space");
      await expectCallCount(page, 1);
    });
  }

  test("after Pause by keyboard, Space goes on with auto-call and draws nothing", async ({ page }) => {
    await openWithStoppedClock(page, GAME_42);
    await button(page, "Auto-call").click();
    await page.keyboard.press("Tab");
    await button(page, "Pause").press("Space");
    await expect(timer(page)).toHaveCount(0);
    await page.clock.runFor(10);
    await page.keyboard.press("Space");
    await expect(timer(page)).toBeVisible();
    await expectCallCount(page, 0);
  });
});

test.describe("what was typed", () => {
  test("Done gives the card in a person's dialog, or stays to say why not", async ({ page }) => {
    await openHall(page, TWO_PEOPLE);
    await tab(page, "Guests");
    await button(page, "Edit: Ada").click();
    const [name, card] = [0, 1].map((index) => dialog(page).getByRole("textbox").nth(index));
    await card.fill("42");
    await button(page, "Done").click();
    await expect(alert(dialog(page))).toContainText("Çağrı already holds it");
    await card.fill("7");
    await name.fill("Çağrı");
    await button(page, "Done").click();
    await expect(alert(dialog(page))).toContainText("already taken");
    await name.fill("Ada King");
    await name.blur();
    await button(page, "Done").click();
    await expect(dialog(page)).toHaveCount(0);
    await expect(pane(page).locator(".people li").first()).toContainText(/Ada King.*1, 7/);
  });

  test("a taken name holds up Start once, and says why", async ({ page }) => {
    await open(page, "#/tombala");
    await page.locator("#seat1").fill("Player 1");
    await button(page, "Start").click();
    await expect(alert(page)).toContainText("already taken");
    await expect(button(page, "Draw")).toHaveCount(0);
    await page.locator("#seat1").fill("Bora");
    await button(page, "Start").click();
    await expect(page.locator('[data-player="Bora"]')).toBeVisible();
  });

  test("names that were never added go along with Next, or hold it up once", async ({ page }) => {
    await open(page, "#/hall/setup/guests");
    const onwards = page.getByRole("link", { name: "Next: Games" });
    await textbox(page, "Name").fill("Ada");
    await textbox(page, "Many names at once").fill("Bo\nCem");
    await onwards.click();
    await expect(page).toHaveURL(/games$/);
    await page.goBack();
    await expect(pane(page).locator(".people b")).toHaveText(["Ada", "Bo", "Cem"]);

    await textbox(page, "Name").fill("ada");
    await onwards.press("Enter");
    await expect(alert(page)).toContainText("already taken");
    await expect(page).toHaveURL(/guests$/);
    await textbox(page, "Name").fill("Dan");
    await textbox(page, "Many names at once").fill("Sam\nSam");
    await onwards.click();
    await button(dialog(page), "Close").click();
    await expect(textbox(page, "Many names at once")).toHaveValue("Sam\nSam");
    await expect(page).toHaveURL(/guests$/);
    await onwards.click();
    await expect(page).toHaveURL(/games$/);
    await page.goBack();
    await expect(pane(page).locator(".people b")).toHaveText(["Ada", "Bo", "Cem", "Dan"]);
  });

  test("a name that is typed again goes along too, and a lost card holds up Next", async ({ page }) => {
    await open(page, "#/hall/setup/guests");
    const onwards = page.getByRole("link", { name: "Next: Games" });
    await enter(textbox(page, "Name"), "Ada");
    await button(page, "Delete: Ada").click();
    await textbox(page, "Name").fill("Ada");
    await textbox(page, "Many names at once").fill("Bo,101\nCem,101");
    await onwards.click();
    await expect(alert(page)).toContainText("Cem is in the Hall without it");
    await expect(pane(page).locator(".people b")).toHaveText(["Ada", "Bo", "Cem"]);
    await expect(page).toHaveURL(/guests$/);
  });

  test("Start seats a list that was never added", async ({ page }) => {
    await open(page, "#/tombala");
    await page.getByText("Paste a list").click();
    await textbox(page, "Many names at once").fill("Ada\nBo\nCem");
    await button(page, "Start").click();
    await expect(page.locator("[data-player]")).toContainText(["Ada", "Bo", "Cem"]);
  });

  test("a title that is refused holds up the next step, and one that is taken goes along", async ({ page }) => {
    await open(page, "#/hall/setup");
    const onwards = page.getByRole("link", { name: "Next: Guests" });
    await textbox(page, "Title of the event").fill("x".repeat(300));
    await onwards.click();
    await expect(alert(page)).toContainText("at most");
    await expect(page).toHaveURL(/setup$/);
    await textbox(page, "Title of the event").fill("Spring fair");
    await onwards.click();
    await expect(page).toHaveURL(/guests$/);
    await expect(page.locator("main")).toContainText("Spring fair");
  });
});

test.describe("Undo", () => {
  test("says what it took back and moves nothing, until the next move", async ({ page }) => {
    await openHall(page, TWO_PEOPLE);
    await tab(page, "Guests");
    await button(page, "Delete: Ada").click();
    await tab(page, "Play");
    const before = await button(page, "Draw").boundingBox();
    await button(page, "Undo").click();
    await expect(toast(page)).toHaveText("Undone: taking card 1 out of play and deleting Ada.");
    expect(await button(page, "Draw").boundingBox()).toEqual(before);
    await button(page, "Redo").click();
    await expect(toast(page)).toContainText("Redone: taking card 1");
    await draw(page, 1);
    await expect(toast(page)).toBeEmpty();
    await page.getByRole("link", { name: "My games" }).click();
    await expect(toast(page)).toHaveCount(0);
  });

  test("Ctrl+Z in the number box takes back typing first, and else a call", async ({ page }) => {
    await open(page, DEMO_42);
    await type(page, "B10");
    await page.keyboard.press("Control+z");
    await expect(toast(page)).toHaveText("Undone: calling B10.");
    await type(page, "I22");
    await page.keyboard.type("4");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Control+z");
    await expect(textbox(page, "Numbers")).toHaveValue("4");
    await expectCalls(page, [22]);
  });
});
