// Today's race: the same for everybody, one try a day, a streak, and a result to share.
import { dialog } from "./hall-helpers.js";
import { button, calls, expect, open, test } from "./helpers.js";
import { cell, download, expectCalls, importFile, link, numbers, reload, setHidden } from "./playing.js";

const DAILY = "#/bingo?mode=race&daily=1";
const BRISK_MS = 4000;
/** Of 1 January 2027, as `docs/formats.md` derives them. */
const [CARD, BALLS] = ["733413", [56, 67, 62, 74, 6]];

test.use({ timezoneId: "Pacific/Auckland", reducedMotion: "reduce" });

/** In Auckland, a morning is still the day before by UTC. */
async function openOn(page, day, route = DAILY) {
  await page.clock.install({ time: `${day}T08:00:00+13:00` });
  await open(page, route);
  await page.clock.pauseAt(`${day}T09:00:00+13:00`);
}

async function playOut(page) {
  const own = await numbers(page.locator("[data-card]"));
  while (!(await button(page, "Share").count())) {
    const latest = (await calls(page)).at(-1);
    if (own.includes(latest)) await cell(page, latest).click();
    await page.clock.runFor(BRISK_MS);
  }
}

const figure = (page, name) => page.locator(".day-figures div").filter({ hasText: name }).locator("dd");

test("the first try goes on after a reload and a practice race, and cannot be had again", async ({ page }) => {
  await openOn(page, "2027-01-01");
  await expect(page.locator("[data-card]")).toHaveAttribute("data-card", CARD);
  await expect(button(page, "Untimed").or(page.locator("[data-seal]"))).toHaveCount(0);
  await button(page, "Start").click();
  for (let count = 1; count < BALLS.length; count++) {
    await expectCalls(page, BALLS.slice(0, count));
    await page.clock.runFor(BRISK_MS);
  }
  await expectCalls(page, BALLS);
  await page.clock.resume();
  await reload(page);
  await expect(button(page, "Resume")).toBeVisible();
  await expect(button(page, "New race")).toHaveCount(0);

  await open(page, "#/bingo?mode=race");
  await button(page, "Untimed").click();
  await button(page, "Start").click();
  await open(page, "#/");
  await link(page, "Resume today’s race").click();
  await expectCalls(page, BALLS);

  await open(page, "#/games");
  await button(page, "Delete: Race of January 1").click();
  await button(dialog(page), "Delete").click();
  await expect(page.getByText("Deleted 1 game.")).toBeVisible();
  await open(page, DAILY);
  await expect(page.getByRole("heading", { name: "You did not finish." })).toBeVisible();
  await expect(button(page, "Start")).toHaveCount(0);
});

test("a result is shared with no ball in it, and the streak grows overnight and is in the backup", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openOn(page, "2026-12-31");
  await button(page, "Start").click();
  await playOut(page);
  await expect(figure(page, "Day streak")).toHaveText("1");

  await setHidden(page, true);
  await page.clock.setSystemTime("2027-01-01T09:00:00+13:00");
  await setHidden(page, false);
  await button(page, "Start").click();
  await playOut(page);
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await page.clock.resume();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Bingo Hall · Race of January 1\n(🟩{1,5}\n)+🦊 The rivals won · [\d,]+ points\n🔥 2 days in a row$/u,
  );

  await open(page, "#/games");
  const backup = await download(page, button(page, "Export all"));
  await page.evaluate(() => localStorage.removeItem("bingo-hall:daily"));
  await importFile(page, "all.json", backup);
  await expect(page.getByText("2 days of Today’s race were added.")).toBeVisible();
  await open(page, "#/");
  await expect(page.getByText("2 days", { exact: true })).toBeVisible();
});

test("on a phone, the menu pauses a race", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openOn(page, "2027-01-01");
  await button(page, "Start").click();
  await button(page, "Menu").click();
  await expect(button(page, "Resume")).toBeVisible();
  await page.clock.runFor(3 * BRISK_MS);
  await expectCalls(page, BALLS.slice(0, 1));
});
