// How a Tombala table is laid, how it looks, and how its prizes are marked.
import { button, enter, expect, open, test, textbox } from "./helpers.js";
import {
  cell,
  chooseTableOptions,
  draw,
  expectCalls,
  link,
  players,
  range,
  scores,
  seat,
  status,
  TABLE,
  type,
} from "./playing.js";

const celebration = (page) => page.locator("[data-celebration]");

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => open(page, "#/tombala"));

for (const [count, isAtHome, type, target] of [
  [6, false, 22, 0],
  [6, true, 22, 44],
  [10, false, 16, 0],
]) {
  test(`${count} players on a tablet${isAtHome ? ", as at home," : ""} all see numbers of ${type} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1080, height: 810 });
    for (const _ of range(count - 2)) await button(page, "Add player").click();
    if (isAtHome) await button(page, "As at home").click();
    await button(page, "Start").click();
    await draw(page, 4);
    await page.locator("[data-number] > *").first().click();
    const cells = await page.locator("[data-number]").evaluateAll((all) =>
      all.map((cell) => ({
        ...cell.getBoundingClientRect().toJSON(),
        type: Number.parseFloat(getComputedStyle(cell.firstChild).fontSize),
      })),
    );
    expect(cells).toHaveLength(15 * count);
    expect(Math.min(...cells.map((cell) => cell.type))).toBeGreaterThanOrEqual(type);
    expect(Math.min(...cells.flatMap((cell) => [cell.width, cell.height]))).toBeGreaterThanOrEqual(target);
    expect(cells.filter((cell) => cell.bottom > 810 || cell.right > 1080)).toEqual([]);
  });
}

test("As at home is full rows, own covers and one caller, with targets for a finger on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, "As at home").click();
  await expect(button(page, "A full row, then two")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel(TABLE.claims)).toBeChecked();
  await page.getByLabel("Who keeps the bag").selectOption({ label: "Player 2" });
  await button(page, "Start").click();
  await draw(page, 2);
  await expect(status(page)).toContainText("Your turn to draw, Player 2");
  await expect(button(page, "To the next prize")).toHaveCount(0);
  const { width, height } = await page.locator("[data-number]").first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
});

test("typing replaces a made-up name, and a card can be put back while others pick", async ({ page }) => {
  await textbox(page, "Name of player 1").click();
  await page.keyboard.type("Ali\n");
  await button(page, "Card 3").click();
  await button(page, "Put back 3").click();
  await button(page, "Card 4").click();
  await expect(button(page, "Card 4: Ali")).toBeVisible();
});

test("named prizes are celebrated, the match ends on a podium, and the table is remembered", async ({ page }) => {
  await enter(textbox(page, "Name of player 1"), "Elif");
  await button(page, "A full row, then two").click();
  await page.getByLabel(TABLE.realBag).check();
  await page.getByText("Name the prizes").click();
  await enter(textbox(page, "First çinko"), "Baklava <b>");
  await enter(textbox(page, "Winning the match"), "No washing up");
  await chooseTableOptions(page, TABLE.oneSet);
  await button(page, "Start").click();
  const [{ numbers }] = await players(page);
  await type(page, numbers.slice(0, 4).join(" "));
  await expect(seat(page, "Elif")).toContainText(`One to go: ${numbers[4]}`);
  await expect(cell(seat(page, "Elif"), numbers[4])).toHaveClass(/needed/);
  await type(page, `${numbers[4]}`);
  await expect(celebration(page)).toContainText(/Elif.*First çinko, Baklava <b>/);
  const [ribbon, places] = await Promise.all(
    [celebration(page), page.locator(".places")].map((one) => one.boundingBox()),
  );
  expect(ribbon.y + ribbon.height).toBeLessThan(places.y);
  await type(page, numbers.slice(5).join(" "));
  await expect(celebration(page)).toContainText("Elif wins the match");
  await page.keyboard.press("Escape");
  const steps = page.getByRole("list", { name: "Podium" }).getByRole("listitem");
  await expect(steps).toHaveText([/Elif.*No washing up.*30 points/, /Player 2/]);
  expect((await scores(page))[0]).toBe(30);

  await link(page, "Bingo Hall").click();
  await link(page, "Play Tombala").click();
  await expect(textbox(page, "Name of player 1")).toHaveValue("Elif");
  await expect(page.getByLabel(TABLE.realBag)).toBeChecked();
  await expect(page.getByLabel("Winning the match")).toHaveValue("No washing up");
});

for (const [width, height] of [
  [1024, 768],
  [768, 1024],
]) {
  test(`four players at ${width}x${height} all see their card, with numbers of 44 px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const _ of range(2)) await button(page, "Add player").click();
    await page.getByLabel(TABLE.claims).check();
    await button(page, "Start").click();
    const boxes = await page
      .locator("[data-number]")
      .evaluateAll((cells) => cells.map((one) => one.getBoundingClientRect().toJSON()));
    expect(Math.min(...boxes.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
    const foot = width < 900 ? (await page.locator(".moves").boundingBox()).y : height;
    expect(Math.max(...boxes.map((box) => box.bottom))).toBeLessThanOrEqual(foot);
  });
}

test("on a phone, the closest players and all the calls are in view wherever the cards are scrolled", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const _ of range(3)) await button(page, "Add player").click();
  await button(page, "Start").click();
  const stamps = await draw(page, 4);
  const away = (await players(page)).map(({ numbers }) => 5 - numbers.filter((one) => stamps.includes(one)).length);
  await seat(page, "Player 5").scrollIntoViewIfNeeded();
  const closest = page.locator(".chasers li").first();
  await expect(closest).toHaveText(`Player ${away.indexOf(Math.min(...away)) + 1}${Math.min(...away)} to go`);
  await expect(closest).toBeInViewport({ ratio: 0.99 });
  await button(page, "All calls").click();
  await expect(page.locator(".board")).toBeInViewport({ ratio: 0.99 });
});

test("with a real bag, a stamp can be typed straight after one was clicked", async ({ page }) => {
  await page.getByLabel(TABLE.realBag).check();
  await button(page, "Start").click();
  await expect(textbox(page, "Numbers")).toBeFocused();
  await button(page, "32").click();
  await page.keyboard.type("77\n");
  await expectCalls(page, [32, 77]);
});
