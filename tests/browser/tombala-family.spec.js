// A Tombala table with paper cards, a big screen, brisk draws and other countries' prizes.
import { openScreen } from "./hall-helpers.js";
import { button, calls, enter, expect, open, test, textbox } from "./helpers.js";
import {
  alert,
  chooseTableOptions,
  expectCalls,
  link,
  marked,
  openWithStoppedClock,
  players,
  points,
  prizes,
  range,
  reload,
  scores,
  seat,
  TABLE,
  type,
} from "./playing.js";
import { pageTexts, printed } from "./sheets.js";

const won = (page) => page.locator("[data-prize][data-won]");

test.use({ reducedMotion: "reduce" });

async function toNextPrize(page) {
  await button(page, "To the next prize").click();
  do await page.clock.runFor(220);
  while (await button(page, "Stop").isVisible());
}

test("To the next prize plays a match in a dozen presses, with the right scores", { tag: "@everyday" }, async ({
  page,
}) => {
  test.setTimeout(180_000);
  await openWithStoppedClock(page, "#/tombala");
  await button(page, "Start").click();
  const table = await players(page);
  const all = [];
  for (const set of range(3)) {
    const stops = [];
    while (await button(page, "To the next prize").isEnabled()) {
      await toNextPrize(page);
      stops.push((await calls(page)).length);
    }
    all.push(...prizes(table, await calls(page)));
    expect(stops).toEqual(all.slice(-3).map(({ call }) => call));
    await page.clock.runFor(1000);
    if (set < 3) await button(page, "Next set").click();
  }
  expect(await scores(page)).toEqual(points(table, all));
});

test("a brisk run can be stopped, and one Undo takes it back, after a reload too", async ({ page }) => {
  await openWithStoppedClock(page, "#/tombala");
  await button(page, "Start").click();
  await button(page, "Draw").click();
  const before = await calls(page);
  await button(page, "To the next prize").click();
  await expect(async () => {
    await page.clock.runFor(220);
    expect((await calls(page)).length).toBeGreaterThan(2);
  }).toPass();
  await button(page, "Stop").click();
  const stopped = await calls(page);
  await page.clock.runFor(2000);
  await expectCalls(page, stopped);
  await page.clock.resume();
  await reload(page);
  await button(page, "Undo").click();
  await expectCalls(page, before);
});

test("a paper seat's card is printed, and wins only when its shout is checked", async ({ page }) => {
  await open(page, "#/tombala");
  await enter(textbox(page, "Name of player 2"), "Nene");
  await button(page, "On paper: Nene").click();
  await page.getByLabel(TABLE.realBag).check();
  await expect(button(page, "Print the paper cards")).toBeVisible();
  const early = pageTexts(await printed(page));
  await button(page, "Start").click();
  const { numbers } = (await players(page))[1];
  for (const pages of [early, pageTexts(await printed(page))]) {
    expect(pages).toHaveLength(1);
    expect(pages[0]).toContain("Nene");
    expect(pages[0].match(/\d+/g).map(Number).sort()).toEqual(numbers.toSorted());
  }

  await type(page, numbers.slice(0, 4).join(" "));
  expect(await marked(seat(page, "Nene"))).toEqual([]);
  await button(page, "Check paper card: Nene").click();
  await expect(alert(page)).toHaveText("Not yet, Nene: 1 more number for First çinko.");
  expect(await marked(seat(page, "Nene"))).toEqual(numbers.slice(0, 4));
  await type(page, `${numbers[4]}`);
  await expect(seat(page, "Nene")).toHaveAttribute("data-score", "0");
  await button(page, "Check paper card: Nene").click();
  await expect(seat(page, "Nene")).toHaveAttribute("data-score", "5");
});

test("Tambola with changed prizes is followed on a second window, through a rematch", async ({ page }) => {
  await open(page, "#/tombala");
  await enter(textbox(page, "Name of player 1"), "Abdurrahman");
  await button(page, "Tambola").click();
  await page.getByLabel(TABLE.realBag).check();
  await page.getByText("Name the prizes").click();
  await button(page, "Remove Four corners").click();
  await enter(page.getByRole("group", { name: "Prize for Top line" }).getByLabel("Points"), "40");
  await page.getByLabel("Add a prize").selectOption({ label: "Full house (2nd)" });
  await chooseTableOptions(page, TABLE.oneSet);
  await button(page, "Start").click();
  const [first, second] = await players(page);
  const screen = await openScreen(page);
  await expect(screen.locator("[data-prize]")).toHaveCount(6);
  await type(page, first.numbers.slice(0, 5).join(" "));
  await expect(won(screen)).toHaveText([/Early five.*Abdurrahman/, /Top line.*Abdurrahman/]);
  await expect(screen.getByRole("list", { name: "Scores" })).toContainText("Abdurrahman45");

  await type(page, first.numbers.slice(5).join(" "));
  await expect(won(screen)).toHaveCount(5);
  await type(page, second.numbers.filter((number) => !first.numbers.includes(number)).join(" "));
  await expect(won(screen).last()).toHaveText(/Full house \(2nd\).*Player 2/);
  for (const one of [page, screen]) {
    const name = one.getByRole("list", { name: "Podium" }).getByText("Abdurrahman");
    await expect(name).toHaveCSS("background-color", "rgb(31, 95, 191)");
    expect(
      await name.evaluate((name) => name.offsetHeight < 2 * Number.parseFloat(getComputedStyle(name).fontSize)),
    ).toBe(true);
  }
  await button(page, "Rematch, same cards").click();
  await type(page, "7");
  await expectCalls(screen, [7]);
});

test("the big screen fills the table's own window, and a set is played and left there", async ({ page }) => {
  await openWithStoppedClock(page, "#/tombala");
  await button(page, "Italian tombola").click();
  await button(page, "Start").click();
  await button(page, "Big screen").click();
  await page.clock.runFor(1000);
  await button(page, "Fill this window").click();
  await expect(page.locator(".stage [data-prize]")).toHaveCount(5);
  while (await button(page, "To the next prize").isEnabled()) await toNextPrize(page);
  await expect(won(page)).toHaveCount(5);
  await page.clock.runFor(1000);
  await button(page, "Next set").click();
  await expectCalls(page, []);
  await link(page, "Back to the cards").click();
  expect(Math.max(...(await scores(page)))).toBeGreaterThanOrEqual(15);
});

test("a table that is laid again behind the big screen shows the cards that are to be covered", async ({ page }) => {
  await open(page, "#/tombala/screen");
  await button(page, "As at home").click();
  await button(page, "Start").click();
  await expect(seat(page, "Player 1")).toBeVisible();
  await expect(page.locator(".stage")).toHaveCount(0);
});

test("Anyone else? names who has the tombala, and leaves the board in view", async ({ page }) => {
  await open(page, "#/tombala");
  for (const name of ["Player 1", "Player 2"]) await button(page, `On paper: ${name}`).click();
  await page.getByLabel(TABLE.realBag).check();
  await button(page, "Start").click();
  await type(page, [...new Set((await players(page)).flatMap(({ numbers }) => numbers))].join(" "));
  await button(page, "Check paper card: Player 1").click();
  const question = page.locator(".summary");
  await expect(question).toContainText("Tombala has gone to Player 1. Anyone else?");
  const [board, box] = await Promise.all([page.locator(".board"), question].map((one) => one.boundingBox()));
  expect(board.x + board.width).toBeLessThanOrEqual(box.x);
  await expect(page.locator(".record")).toHaveCSS("opacity", "1");
  await button(page, "Check paper card: Player 2").click();
  await expect.poll(() => scores(page)).toEqual([30, 30]);
});
