// A school's fundraiser for 120 guests with books, from an empty Hall to the last scene, on a laptop and a projector.
import {
  ball,
  cardsIn,
  checkClaim,
  dialog,
  exportCsv,
  fromMore,
  link,
  nextStep,
  numbersOn,
  openScreen,
  pane,
  tab,
} from "./hall-helpers.js";
import { button, calls, enter, expect, open, test, textbox } from "./helpers.js";
import { draw, letterOf } from "./playing.js";

const scene = (screen, name) => screen.locator(`[data-scene="${name}"]`);

async function skipTo(page, name) {
  await button(page, name).click();
  await button(dialog(page), "Go on anyway").click();
}

test("a volunteer runs a fundraiser without the manual", { tag: "@everyday" }, async ({ page }) => {
  test.slow();
  await open(page, "#/hall");

  await test.step("the night, the guests and ten games with two prizes each, in twelve actions", async () => {
    await link(page, "Set up the night").click();
    await textbox(page, "Title of the event").fill("St Mary’s Winter Fair");
    await page.getByLabel("A thank-you to show").fill("Thanks to Class 5");
    await page.getByLabel("Skip balls").check();
    await link(page, "Next: Guests").click();
    await page.getByLabel("How many guests").fill("120");
    await link(page, "Next: Games").click();
    await button(page, "Suggest a programme").click();
    await textbox(page, "Or how many games").fill("10");
    await textbox(page, "First prize of each").fill("£10");
    await textbox(page, "Second prize of each").fill("A hamper");
    await button(page, "Use this programme").click();
    await expect(pane(page).locator(".item .chip")).toHaveCount(10);
    await expect(pane(page).locator(".item .prize")).toHaveCount(20);
    await expect(page.getByRole("link", { name: /^Games/ })).toContainText(/10 games · about 1 h/);
  });

  await test.step("a message for the interval, and a raffle", async () => {
    await enter(textbox(page, "Message for the big screen"), "Tea is in the foyer");
    await button(page, "Add a raffle").click();
    await expect(textbox(page, "Raffle prize")).toBeFocused();
    await page.keyboard.type("A turkey\n");
    await enter(textbox(page, "Winners"), "2");
  });

  await test.step("books, and the door", async () => {
    await link(page, "Next: Cards").click();
    await button(page, "Books").click();
    await expect(pane(page)).toContainText("360 sheets of paper, 3 for each book");
    await button(page, "Make the books").click();
    await page.getByLabel("Printed").check();
    await link(page, "Next: The door").click();
    await enter(textbox(page, "Book numbers"), "1-110");
    await button(page, "Book 115").dblclick();
    await expect(pane(page)).toContainText("111 of 120 handed out");
    await link(page, "Next: Play").click();
    await expect(pane(page)).toContainText("111 cards");
  });

  const screen = await openScreen(page);

  await test.step("the welcome", async () => {
    await fromMore(page, "Start a countdown");
    await expect(scene(screen, "welcome")).toContainText(
      /St Mary’s Winter Fair.*Eyes down in [45]:\d\d.*Any line \+ Coverall/,
    );
    await expect(nextStep(page)).toContainText("find game 1 (Blue)");
  });

  await test.step("a latecomer wins the first line", async () => {
    await draw(page, 1);
    await button(page, "The door").click();
    await button(dialog(page), "Book 120").click();
    await expect(dialog(page)).toContainText("112 of 120 handed out");
    await button(page, "Close").click();

    await textbox(page, "Find a person or card").fill("book 120");
    await expect(pane(page).getByRole("heading", { level: 3 })).toHaveText(["Book 120"]);
    const [late] = await cardsIn(pane(page));
    const called = await calls(page);
    const row = (await numbersOn(pane(page))).slice(0, 5).filter((number) => !called.includes(number));
    for (const number of row) await ball(page, `${letterOf(number)}${number}`).click();

    await button(page, `Check card ${late}`).click();
    await expect(button(page, "Show the room")).toBeVisible();
    await expect(screen.getByText("It wins!")).toHaveCount(0);
    await checkClaim(page, "book 120", "win");
    await expect(screen.getByText("It wins!")).toBeVisible();
    await expect(nextStep(page)).toContainText("then accept the claim");
    await button(page, "Accept the claim").click();
    await expect(screen.locator("[data-celebration]")).toContainText(/Book 120.*£10/);
    await expect(nextStep(page)).toContainText(
      "Book 120 wins: Any line · £10. Keep drawing, now for Coverall · A hamper.",
    );
  });

  await test.step("the letter X has no N", async () => {
    await skipTo(page, "Next game");
    await expect(scene(screen, "up-next")).toContainText(/Game 2.*Your page: Red.*Letter X.*Not called: N/);
    const drawn = await draw(page);
    expect(drawn).toHaveLength(60);
    expect(drawn.map(letterOf)).not.toContain("N");
    await expect(screen.locator(".board .passed")).toHaveCount(15);
  });

  await test.step("the interval", async () => {
    for (let game = 3; game <= 5; game++) await skipTo(page, "Next game");
    await skipTo(page, "Start the interval");
    await expect(scene(screen, "interval")).toContainText(/1[45]:\d\d.*Tea is in the foyer.*Game 6/);
    await screen.keyboard.press("Space");
    await button(page, "+5 min").click();
    for (const view of [page, screen]) await view.reload();
    await expect(screen.getByRole("timer")).toHaveText(/^(19|20):/);
    expect(await calls(page)).toEqual([]);
    await button(page, "Next game").click();
    await expect(scene(screen, "up-next")).toContainText("Game 6");
  });

  await test.step("the raffle", async () => {
    for (let game = 7; game <= 10; game++) await skipTo(page, "Next game");
    await skipTo(page, "On to the raffle");
    await expect(scene(screen, "raffle")).toContainText("112 entries");
    for (const view of [page, screen]) await expect(view.locator("[data-seal]")).toHaveCount(0);
    await button(page, "Close the entries").dblclick();
    await expect(screen.locator("[data-seal]")).toBeVisible();
    for (const count of [1, 2]) {
      await screen.keyboard.press("PageDown");
      await expect(pane(page).locator(".counted li")).toHaveCount(count);
    }
    await expect(button(page, "Draw a winner")).toBeDisabled();
  });
  const raffled = await pane(page).locator(".counted li").allTextContents();
  const seal = await screen.locator("[data-seal]").getAttribute("data-seal");

  await test.step("the close, and the results", async () => {
    await button(page, "Finish the night").click();
    for (const words of ["Thanks to Class 5", "Book 120", ...raffled])
      await expect(scene(screen, "closing")).toContainText(words);
    const csv = await exportCsv(page);
    for (const winner of raffled) expect(csv).toContain(`"Raffle","","A turkey","${winner}"`);
    await link(page, "Check the draw").nth(1).click();
    await expect(page.locator(".verdict")).toHaveClass(/win/);
    await expect(textbox(page, "Balls that were skipped")).toHaveValue("31-45");
    await page.goBack();
    await link(page, "Check the draw").last().click();
    await expect(page.locator(".verdict")).toHaveClass(/win/);
    await expect(page.locator("[data-seal]")).toHaveAttribute("data-seal", seal);
  });
});

test("a claim leaves the wall when the host does", async ({ page }) => {
  await open(page, "#/hall");
  await draw(page, 1);
  const screen = await openScreen(page);
  for (const leave of [
    () => tab(page, "Results"),
    () => link(page, "My games").click(),
    () => page.goto("about:blank"),
  ]) {
    await open(page, "#/hall");
    await checkClaim(page, 42, "no");
    await expect(screen.getByText("Not yet")).toBeVisible();
    await leave();
    await expect(screen.getByText("Not yet")).toHaveCount(0);
  }
});
