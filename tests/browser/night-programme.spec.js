// Patterns, and how long they take.
import { dialog, openHall, status, TWO_PEOPLE, tab } from "./hall-helpers.js";
import { button, command, expect, test, textbox } from "./helpers.js";

const goal = (page) => page.getByRole("button", { name: "Playing for" });
const choices = (page) => dialog(page).getByRole("listitem");

test("the picker has a dozen favourites, and a search among ninety or more", async ({ page }) => {
  await openHall(page, TWO_PEOPLE);
  await goal(page).click();
  await expect(choices(page)).toHaveText(Array(12).fill(/about \d+ calls/));
  await expect(button(page, "Kite, any rotation").locator("animate")).toHaveCount(1);
  await page.getByRole("button", { name: /^Show all/ }).click();
  await expect.poll(() => choices(page).count()).toBeGreaterThanOrEqual(90);
  const names = await choices(page).getByRole("button").allTextContents();
  expect(new Set(names).size).toBe(names.length);
  await expect(choices(page).locator("svg")).toHaveCount(names.length);

  await textbox(page, "Search the patterns").fill("STAMP");
  await expect(button(dialog(page), "Coverall")).toHaveCount(0);
  await button(page, "Postage stamp, any corner").click();
  await command(page, "mark 10 22 34 48 63 14");
  await expect(status(page)).toHaveText("Call 6: B14.");
  await command(page, "mark 27");
  await expect(status(page)).toContainText("Çağrı, card 42, Postage stamp, any corner: B10 I22 B14 I27");
});

test("a full card is found by its other names", async ({ page }) => {
  await openHall(page);
  await goal(page).click();
  for (const name of ["full house", "Blackout"]) {
    await textbox(page, "Search the patterns").fill(name);
    await expect(choices(page).getByRole("button")).toHaveText(["Coverall"]);
  }
});

test("90 balls have their own patterns", async ({ page }) => {
  await openHall(page, ["balls 90"]);
  await goal(page).click();
  for (const name of ["one line", "two lines", "full house", "early five", "corners", "top", "middle", "bottom"]) {
    await expect(dialog(page).getByRole("button", { name }).first()).toBeVisible();
  }
});

test("a host's own pattern is saved, and really checked", async ({ page }) => {
  await openHall(page, TWO_PEOPLE);
  await goal(page).click();
  await page.getByText("Make your own").click();
  await textbox(page, "Name of the pattern").fill("Little step");
  await button(page, "Save the pattern").click();
  await expect(dialog(page).getByRole("alert")).toContainText("at least one numbered square");
  await expect.soft(dialog(page).getByRole("alert")).toBeInViewport();
  for (const square of ["Row 1, column 1", "Row 1, column 2", "Row 2, column 2"]) await button(page, square).click();
  await button(page, "Save the pattern").click();
  await expect(button(page, "Little step")).toBeInViewport();

  await page.reload();
  await goal(page).click();
  await button(page, "Little step").click();
  await command(page, "mark 10 22 14");
  await expect(status(page)).toHaveText("Call 3: B14.");
  await command(page, "mark 27");
  await expect(status(page)).toContainText("Çağrı, card 42, Little step: B10 I22 I27");
});

test("the planner agrees with the reference figures", async ({ page }) => {
  // The references come from 200,000 games each. The margin for ties is over five standard errors, plus rounding.
  const expectFigures = async (cards, calls, ties) => {
    await expect(dialog(page)).toContainText(new RegExp(`each with ${cards} cards`));
    await expect(dialog(page)).toContainText(`The whole night: about ${calls} calls`, { timeout: 20_000 });
    const chance = (await dialog(page).textContent()).match(/Chance of a tie: ([\d.]+)%/)[1];
    expect(Math.abs(chance - ties)).toBeLessThanOrEqual(3);
  };
  await openHall(page, ["add cards 1-100"]);
  await tab(page, "Games");
  await button(page, "How long will it take?").click();
  await expectFigures("100", 16, 16);
  await page.getByLabel("Time between calls").selectOption({ label: "30 seconds" });
  await expect(dialog(page)).toContainText("8 minutes of calling");
  await textbox(page, "How many cards").fill("1000");
  await expectFigures("1,?000", 11, 34);
});

test("the planner covers each prize of the programme", async ({ page }) => {
  await openHall(page, ["add cards 1-40", "add game line", "add prize two lines", "add game coverall"]);
  await tab(page, "Games");
  await button(page, "How long will it take?").click();
  await expect(dialog(page)).toContainText("The whole night", { timeout: 20_000 });
  await expect(dialog(page).getByRole("heading", { level: 3 })).toHaveText([
    "Game 1: Any line",
    "Game 1: Two lines",
    "Game 2: Coverall",
  ]);
  const [line, twoLines, coverall] = (await dialog(page).textContent()).match(/(?<=won on call )\d+/g).map(Number);
  expect(line).toBeLessThan(twoLines);
  expect(twoLines).toBeLessThan(coverall);
});
