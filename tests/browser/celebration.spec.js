// What makes a game an occasion: sounds, suspense and celebrations.
import { readdirSync } from "node:fs";
import { checkClaim, openHall, openScreen, TWO_PEOPLE } from "./hall-helpers.js";
import { button, command, expect, open, test } from "./helpers.js";
import { cell, DEMO_42, draw, GAME_42, openWithStoppedClock, reload, status, TOP_ROW_42, type } from "./playing.js";
import { DIST } from "./serve.js";

const celebration = (page) => page.locator("[data-celebration]");
const needed = (page) => page.locator('[data-card="42"] .needed');

/** Gives a way to ask how many notes and buzzes there have been since it was last asked. */
async function listen(page) {
  await page.addInitScript(() => {
    window.heard = { notes: 0, buzzes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.heard.notes += 1;
      start.call(this, time);
    };
    navigator.vibrate = () => ++window.heard.buzzes;
  });
  return () =>
    page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const { heard } = window;
      window.heard = { notes: 0, buzzes: 0 };
      return heard;
    });
}

test("every sound can be heard, is short, and does not clip, even with a draw and a mark", async ({ page }) => {
  await open(page, "#/");
  const module = readdirSync(DIST, { recursive: true }).find((name) => name.endsWith("/sound.js"));
  const sounds = await page.evaluate(async (module) => {
    const { SOUNDS, schedule } = await import(new URL(module, location.href));
    const RATE = 44_100;
    async function render(names) {
      const context = new OfflineAudioContext(1, 5 * RATE, RATE);
      for (const name of names) schedule(context, name);
      const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
      return { peak: samples.reduce((a, b) => Math.max(a, b)), seconds: samples.findLastIndex(Boolean) / RATE };
    }
    const measure = async (name) => ({
      name,
      alone: await render([name]),
      mixed: await render([name, "token", "lateMark"]),
    });
    return Promise.all(Object.keys(SOUNDS).map(measure));
  }, module);
  expect(sounds.length).toBeGreaterThan(5);
  for (const { name, alone, mixed } of sounds) {
    expect(alone.peak, name).toBeGreaterThan(0.05);
    expect(mixed.peak, name).toBeLessThan(1);
    expect(alone.seconds, name).toBeLessThan({ fanfare: 2.5, sigh: 1.5, chime: 1.1, bell: 1 }[name] ?? 0.5);
  }
});

test("a call sounds and a mark buzzes, but not on a redo, and one mute is kept for every game", async ({ page }) => {
  const heard = await listen(page);
  const silence = { notes: 0, buzzes: 0 };
  await open(page, DEMO_42);
  await button(page, "B 1").click();
  expect(await heard()).toEqual({ notes: 4, buzzes: 0 });
  await cell(page, 10).click();
  expect(await heard()).toEqual({ notes: 6, buzzes: 1 });
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  expect(await heard()).toEqual(silence);
  await button(page, "Sound effects").click();
  await type(page, "22 34 48 63");
  await expect(celebration(page)).toBeVisible();
  expect(await heard()).toEqual(silence);
  await open(page, "#/hall");
  await reload(page);
  await button(page, "More").click();
  await expect(button(page, "Sound effects")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Close").click();
  await draw(page, 1);
  expect(await heard()).toEqual(silence);
});

test("a card that is one from a prize rings every number that would do", async ({ page }) => {
  await open(page, DEMO_42);
  await type(page, "10 22 34");
  await expect(needed(page)).toHaveCount(0);
  await type(page, "48 12");
  await expect(needed(page)).toHaveText(["63"]);
  await type(page, "14 15");
  await expect(needed(page)).toHaveText(["63", "9"]);
  await expect(page.getByText("One to go: O63 B9")).toBeVisible();
});

test("a card that is marked by hand gives nothing away", async ({ page }) => {
  await open(page, GAME_42);
  await button(page, "Options").click();
  await page.getByLabel("Mark the card myself").check();
  await button(page, "Close").click();
  await draw(page);
  await expect(needed(page)).toHaveCount(0);
  for (const number of [10, 22, 34, 48]) await cell(page, number).click();
  await expect(needed(page)).toHaveText(["63"]);
});

test.describe("a celebration", () => {
  test("has the values, moves nothing, and comes once", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, DEMO_42);
    const places = () =>
      Promise.all([page.locator("[data-card]"), button(page, "New game")].map((one) => one.boundingBox()));
    const before = await places();
    await type(page, TOP_ROW_42);
    await expect(celebration(page)).toContainText("You win!");
    await expect(celebration(page)).toContainText(TOP_ROW_42);
    expect(await places()).toEqual(before);
    await expect(button(page, "New game")).toHaveClass(/main/);
    await page.keyboard.press("Escape");
    await expect(celebration(page)).toHaveCount(0);
    await expect(page.locator(".outcome")).toContainText(TOP_ROW_42);
    await button(page, "Undo").click();
    await reload(page);
    for (const again of [() => button(page, "Redo").click(), () => reload(page)]) {
      await again();
      await expect(status(page)).toContainText("Bingo!");
      await expect(celebration(page)).toHaveCount(0);
    }
    await button(page, "New game").click();
    await button(page, "Game").click();
    await draw(page);
    await expect(celebration(page)).toBeVisible();
  });

  test("clears by itself, or on a press that still does its work", async ({ page }) => {
    await openWithStoppedClock(page, "#/hall");
    for (const line of [...TWO_PEOPLE, "mark 10 22 34 48 63"]) await command(page, line);
    await expect(celebration(page)).toHaveCount(1);
    await page.clock.runFor(7000);
    await expect(celebration(page)).toHaveCount(0);
    await command(page, "mark 8 25 43 50");
    await expect(celebration(page)).toHaveCount(1);
    await button(page, "Big screen").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(celebration(page)).toHaveCount(0);
  });

  test("is on the wall too, where it gives way to a claim", async ({ page }) => {
    await openHall(page, ["add person Table 4", "add card 42 to Table 4", "add cards 1", "add game line: £25"]);
    const screen = await openScreen(page);
    await command(page, "mark 8 25 43 50 10 22 34 48 63");
    for (const view of [page, screen]) await expect(celebration(view)).toContainText(/Table 4.*£25/);
    await checkClaim(page, 1, "win");
    await expect(celebration(screen)).toHaveCount(0);
  });

  test("stands still under reduced motion", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, DEMO_42);
    await type(page, TOP_ROW_42);
    await expect(celebration(page)).toBeVisible();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test("on a phone, the ball, the card, the rivals, Bingo! and Pause are seen together", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openWithStoppedClock(page, GAME_42);
  await button(page, "Options").click();
  await page.getByLabel("Mark the card myself").check();
  await page.getByLabel("Computer players to race").selectOption("3");
  await button(page, "Close").click();
  await expect(page.locator(".latest")).toBeInViewport({ ratio: 0.99 });
  await button(page, "Auto-call").click();
  const parts = [".latest", ".own", ".chasers"].map((part) => page.locator(part));
  for (const part of [...parts, button(page, "Bingo!"), button(page, "Pause")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const [own, moves] = await Promise.all([".own", ".moves"].map((part) => page.locator(part).boundingBox()));
  expect(own.y + own.height).toBeLessThanOrEqual(moves.y);
});
