import { button, calls, expect, open, test } from "./helpers.js";
import {
  alert,
  cell,
  expectCallCount,
  link,
  numbers,
  openWithStoppedClock,
  reload,
  savedGames,
  status,
} from "./playing.js";

const RACE = "#/bingo?mode=race";
const BRISK_MS = 4000;
const score = (page) => page.locator(".race-head h2");
const face = (page) => numbers(page.locator("[data-card]"));

/** The same cards and bag each time, so that the test knows who gets there first. */
const fixLuck = (page, seed) =>
  page.addInitScript((seed) => {
    let state = seed;
    const next = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state % 256;
    };
    crypto.getRandomValues = (bytes) => {
      bytes.set(bytes.map(next));
      return bytes;
    };
  }, seed);

/** Lets balls come until one is on the card, and gives it. */
async function nextHit(page) {
  for (const own = await face(page); ; ) {
    const before = (await calls(page)).length;
    await page.clock.runFor(BRISK_MS);
    await expectCallCount(page, before + 1);
    const ball = (await calls(page)).at(-1);
    if (own.includes(ball)) return ball;
  }
}

test("quick daubs score more, and a wrong daub or a false shout costs", async ({ page }) => {
  await fixLuck(page, 1);
  await openWithStoppedClock(page, "#/");
  await link(page, "Race").click();
  await button(page, "Start").click();
  await expectCallCount(page, 1);
  for (const points of [200, 500]) {
    await cell(page, await nextHit(page)).dblclick();
    await expect(score(page)).toHaveText(`${points} points`);
  }
  await expect(page.getByText("Quick! ×3")).toBeVisible();
  const slow = await nextHit(page);
  await page.clock.runFor(2500);
  await cell(page, slow).click();
  await expect(score(page)).toHaveText("600 points");
  const made = await calls(page);
  const wrong = (await face(page)).find((number) => !made.includes(number));
  await cell(page, wrong).dblclick();
  await expect(alert(page)).toContainText("has not been called. −100");
  await expect(cell(page, wrong)).not.toHaveAttribute("data-marked");
  await expect(score(page)).toHaveText("500 points");
  await cell(page, wrong).click();
  await expect(score(page)).toHaveText("400 points");
  await button(page, "Bingo!").click();
  await expect(score(page)).toHaveText("100 points");
  await page.clock.runFor(1500);
  await expectCallCount(page, made.length + 1);
});

test("it waits for Pause, a dialog and a reload, and has no undo", async ({ page }) => {
  await openWithStoppedClock(page, RACE);
  await button(page, "Start").click();
  const inSettings = async () => {
    await button(page, "Settings").click();
    await button(page, "Close").click();
  };
  for (const [index, stop] of [() => button(page, "Pause").click(), inSettings, () => reload(page)].entries()) {
    await stop();
    await page.keyboard.press("Control+z");
    await page.clock.runFor(30_000);
    await expectCallCount(page, index + 1);
    await expect(button(page, "Bingo!")).toBeDisabled();
    await button(page, "Resume").click();
    await page.clock.runFor(BRISK_MS);
    await expectCallCount(page, index + 2);
  }
  await expect(button(page, "Undo")).toHaveCount(0);
});

test("a rival who is complete takes a moment to shout", async ({ page }) => {
  await openWithStoppedClock(page, RACE);
  await button(page, "Start").click();
  for (let call = 1; !(await status(page).textContent()).includes("about to shout"); call++) {
    await page.clock.runFor(BRISK_MS);
    await expectCallCount(page, call + 1);
  }
  await page.clock.runFor(BRISK_MS);
  await expect(button(page, "Bingo!")).toBeEnabled();
  await page.clock.runFor(1500);
  await expect(status(page)).toContainText("shouted first");
  await expect(button(page, "Race again")).toBeVisible();
});

test("an untimed race is won on a phone, and the best is kept", { tag: "@everyday" }, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await fixLuck(page, 2);
  await open(page, RACE);
  const place = await page.locator("[data-card]").boundingBox();
  await button(page, "Untimed").click();
  // Daubs each ball and shouts on one that was ringed, race after race until one is won.
  const daubs = await page.evaluate(async () => {
    const press = (selector) =>
      new Promise((resolve) => setTimeout(resolve, 0, document.querySelector(selector)?.click()));
    for (;;) {
      await press(document.querySelector(".result") ? ".result button" : "#go");
      const ball = `[data-number="${document.querySelector("[data-calls]").dataset.calls.split(" ").at(-1)}"]`;
      const wins = document.querySelector(`${ball}.needed button`);
      await press(`${ball} button`);
      if (wins) return document.querySelectorAll("[data-marked]").length;
    }
  });
  for (const part of [page.locator(".latest"), page.locator(".chasers"), button(page, "Bingo!")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await button(page, "Bingo!").click();
  await expect(page.locator("[data-celebration]")).toContainText("You win!");
  await page.evaluate(() => scrollTo(0, 0));
  expect(await page.locator("[data-card]").boundingBox()).toEqual(place);
  const points = (1000 + 100 * daubs).toLocaleString("en");
  await expect(status(page)).toContainText(`${points} points`);
  await button(page, "Race again").click();
  await reload(page);
  await expect(button(page, "Untimed")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText(`Your best: ${points}`)).toBeVisible();
  await open(page, "#/games");
  await expect(savedGames(page).filter({ hasText: `${points} points` })).toContainText("won by");
});
