// A whole bingo night, from an empty Hall to the results.
import {
  ball,
  card,
  cardsIn,
  checkClaim,
  dialog,
  expectCalls,
  exportCsv,
  file,
  link,
  load,
  marksOn,
  openHall,
  openScreen,
  pane,
  status,
  tab,
  verdict,
} from "./hall-helpers.js";
import { button, calls, enter, expect, test, textbox } from "./helpers.js";

test("a host runs a whole night", async ({ page }) => {
  test.slow();
  const callByHand = async (names) => {
    for (const name of names.split(" ")) await ball(page, name).click();
  };
  const firstGame = [8, 25, 43, 50, 10, 22, 34, 48, 63, 3, 72];

  await test.step("people and programme", async () => {
    await openHall(page);
    await load(page, file("guests.csv", "Name,Card\nAda,1\nÇağrı,42"));
    await expect(pane(page)).toContainText("2 people · 2 cards");
    await tab(page, "The night");
    await enter(textbox(page, "Title of the event"), "Winter fair");
    await tab(page, "Games");
    for (const [add, pattern, label] of [
      ["Add a game", "Any line", "Chocolates"],
      ["Add a prize: Game 1", "Four corners", "Hamper"],
      ["Add a game", "Coverall", "Cake"],
    ]) {
      await button(page, add).click();
      await button(dialog(page), pattern).click();
      await enter(textbox(page, `Prize for ${pattern}`), label);
    }
  });

  await test.step("print", async () => {
    await tab(page, "Cards");
    await button(page, "Single cards").click();
    await textbox(page, "How many cards").fill("8");
    await button(page, "Make the cards").click();
    await expect(page.locator(".slip-title")).toHaveText(Array(8).fill("Winter fair"));
    const printed = await cardsIn(page);
    await link(page, "Back to the Hall").click();
    await expect(pane(page)).toContainText("2 people · 10 cards");
    expect(new Set(await cardsIn(pane(page)))).toEqual(new Set([1, 42, ...printed]));
  });

  const screen = await openScreen(page);
  const seal = await screen.locator("[data-seal]").getAttribute("data-seal");

  await test.step("the room follows the calls", async () => {
    await expect(page.locator("[data-seal]")).toHaveAttribute("data-seal", seal);
    for (const text of ["Winter fair", "Game 1", "Any line", "Chocolates"])
      await expect(screen.getByText(text, { exact: true })).toBeVisible();
    await callByHand("B8 I25 N43 G51 B10 I22 N34 G48");
    await expectCalls(screen, [8, 25, 43, 51, 10, 22, 34, 48]);
  });

  await test.step("a false claim", async () => {
    await checkClaim(page, 42, "no");
    await expect(verdict(page)).toContainText("it lacks O63");
    await expect(button(page, "Accept the claim")).toHaveCount(0);
    await expect(screen.getByText("it lacks O63")).toBeVisible();
    expect(await marksOn(card(screen, 42))).toEqual([10, 22, 34, 48]);
    await button(page, "Play on").click();
    await expect(card(screen, 42)).toHaveCount(0);
  });

  await test.step("a corrected call", async () => {
    await button(page, "Correct a call").click();
    await textbox(page, "The wrong call").fill("G51");
    await enter(textbox(page, "What it should have been"), "G50");
    await expectCalls(screen, firstGame.slice(0, 8));
    expect(await marksOn(card(pane(page), 1))).toEqual([8, 25, 43, 50]);
  });

  await test.step("a tie, and the next prize", async () => {
    await callByHand("O63");
    for (const view of [page, screen]) {
      for (const winner of ["Ada, card 1", "Çağrı, card 42"]) await expect(status(view)).toContainText(winner);
    }
    await expect(pane(page)).toContainText("2 winners share this prize.");
    await callByHand("B3");
    await expect(screen.getByText("Hamper")).toBeVisible();
  });

  await test.step("a reload of both windows", async () => {
    for (const view of [page, screen]) {
      await view.reload();
      await expectCalls(view, firstGame.slice(0, 10));
      await expect(view.locator("[data-seal]")).toHaveAttribute("data-seal", seal);
    }
    await callByHand("O72");
    await expect(status(page)).toContainText("Ada, card 1, four corners: B8 O63 B3 O72");
    await expect(status(screen)).toContainText("Bingo! Ada, card 1");
  });

  await test.step("the next game, drawn with a clicker", async () => {
    await button(page, "Next game").click();
    await expect(screen.locator("[data-scene=up-next]")).toContainText(/Game 2.*Coverall.*Cake/);
    await expect(screen.locator("[data-seal]")).not.toHaveAttribute("data-seal", seal);
    await page.keyboard.press("PageDown");
    await expect.poll(() => calls(page)).toHaveLength(1);
    await expectCalls(screen, await calls(page));
  });

  await test.step("the export", async () => {
    const order = firstGame.join(" ");
    const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
    expect((await exportCsv(page)).replaceAll('"', "").trimEnd().split("\r\n")).toEqual([
      "\ufeffGame,Pattern,Prize,Winner,Card,Call count,Note,Calls in order,Book,Title,Date",
      `1,Any line,Chocolates,Ada,1,9,,${order},,Winter fair,${today}`,
      `1,Any line,Chocolates,Çağrı,42,9,,${order},,Winter fair,${today}`,
      `1,Four corners,Hamper,Ada,1,11,,${order},,Winter fair,${today}`,
    ]);
  });

  await test.step("the same night again", async () => {
    await button(page, "Run this night again").click();
    await expect(pane(page)).toContainText("2 people · 10 cards");
    await expectCalls(screen, []);
    await expect(screen.locator("[data-scene=welcome]")).toContainText("Any line + Four corners");
    await tab(page, "Results");
    await expect(pane(page)).toContainText("No results yet.");

    await link(page, "My games").click();
    const resume = page.getByRole("button", { name: /^Resume/ });
    await expect(resume).toHaveCount(2);
    await resume.last().click();
    await tab(page, "Results");
    await expect(pane(page).getByRole("row", { name: /Hamper/ })).toContainText("Ada");
  });
});
