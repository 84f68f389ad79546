// Checking claims, and which cards are in play.
import {
  card,
  cardsIn,
  checkClaim,
  dialog,
  expectCalls,
  exportCsv,
  link,
  marksOn,
  numbersOn,
  openHall,
  pane,
  status,
  TWO_PEOPLE,
  tab,
  verdict,
} from "./hall-helpers.js";
import { button, command, enter, expect, test, textbox } from "./helpers.js";

const ROW = "mark 10 22 34 48 63";

test("a printed card waits for a shout, and a late claim names its call", async ({ page }) => {
  await openHall(page, ["add cards 40-45", ROW]);
  await expect(status(page)).not.toContainText("Bingo");
  await checkClaim(page, 42, "win");
  await expect(verdict(page)).toContainText("B10 I22 N34 G48 O63");
  await button(page, "Play on").click();
  await command(page, "mark 1 2");
  await expect(verdict(page)).toHaveCount(0);
  await checkClaim(page, 42, "late");
  await expect(verdict(page)).toContainText("already complete on call 5");
  await textbox(page, "Winner’s name").fill("Mrs Patel");
  await button(page, "Accept it anyway").click();
  await expect(status(page)).toContainText("Mrs Patel, card 42");
  expect(await exportCsv(page)).toContain('"Mrs Patel","42"');
});

test("the host chooses who declares a win", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "add cards 2-3"]);
  const choose = async (label) => {
    await tab(page, "The night");
    await page.getByLabel("When a card is complete").selectOption({ label });
    await tab(page, "Play");
  };
  await choose("Always wait for a shout");
  await command(page, ROW);
  await expect(status(page)).toHaveText("Call 5: O63.");
  await button(page, "New game").click();
  await choose("Always announce it at once");
  await command(page, "mark 15 20 34 55 67");
  await expect(status(page)).toContainText("Bingo! Card 2");
});

test("only the cards handed out stay in play, and another is flagged", async ({ page }) => {
  await openHall(page);
  await tab(page, "Cards");
  await button(page, "Already printed").click();
  await enter(textbox(page, "Numbers or ranges"), "1-50");
  await tab(page, "The door");
  await enter(textbox(page, "Card numbers"), "1-3, 45, 99");
  await expect(page.getByRole("alert")).toHaveText("No book or unnamed card has these numbers: 99");
  await enter(textbox(page, "Card numbers"), "1-3, 45");
  await tab(page, "Play");
  expect(await cardsIn(pane(page))).toEqual([1, 2, 3, 45]);
  await command(page, ROW);
  await enter(textbox(page, "Card number"), "42");
  await expect(verdict(page).getByRole("alert")).toContainText("Card 42 is not in play.");
  await enter(textbox(page, "Card number"), "forty");
  await expect(page.getByRole("alert")).toContainText("not a card number");
});

test("a shop-bought card is checked by its numbers, and wins by name", async ({ page }) => {
  await openHall(page, [ROW]);
  for (const [numbers, kind, words] of [
    ["10 22 34 48 64", "no", "lacks O64"],
    ["10 22", "no", "cannot make the pattern"],
    ["10 22 34 48 63", "win", "It wins!"],
  ]) {
    await button(page, "Shop-bought card").click();
    await enter(dialog(page).getByRole("textbox"), numbers);
    await expect(verdict(page)).toHaveAttribute("data-claim", kind);
    await expect(verdict(page)).toContainText(words);
  }
  await enter(textbox(page, "Winner’s name"), "Grandad");
  await expect(status(page)).toContainText("Bingo! Grandad");
  expect(await exportCsv(page)).toContain('"Grandad","","5"');
});

test("a tie can be drawn for", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "add game line", "mark 8 25 43 50", ROW]);
  await button(page, "Pick one by lot").click();
  await expect(pane(page).getByText("tied, and lost the lot")).toHaveCount(1);
  await expect(status(page)).toHaveText(/^Call 9: O63\. Bingo! [^!]+$/);
});

test("removing a wrong call flags a claim that no longer stands", async ({ page }) => {
  await openHall(page, ["add cards 40-45", ROW, "accept 42"]);
  await button(page, "Correct a call").click();
  await textbox(page, "The wrong call").fill("22");
  await button(page, "Just remove it").click();
  await expectCalls(page, [10, 34, 48, 63]);
  await expect(page.getByRole("alert")).toContainText("This claim no longer wins");
  expect(await marksOn(card(pane(page), 42))).toEqual([10, 34, 48, 63]);
  await button(page, "Withdraw: Card 42").click();
  await expect(pane(page)).not.toContainText("Bingo!");
});

test("only the present game's page of each book is in play", async ({ page }) => {
  await openHall(page, ["add game line", "add game coverall"]);
  await tab(page, "Cards");
  await button(page, "Books").click();
  await textbox(page, "How many books").fill("3");
  await button(page, "Make the books").click();
  await button(page, "Print: Books 1–3").click();
  await expect(page.locator("[data-card]")).toHaveCount(6);
  const pagesOf = (game) => cardsIn(page.locator(".leaf", { hasText: `Game ${game}` }));
  const [first, second] = [await pagesOf(1), await pagesOf(2)];
  await tab(page, "Play");
  await expect.poll(() => cardsIn(pane(page))).toEqual(first);
  await checkClaim(page, second[0], "no");
  await expect(verdict(page).getByRole("alert")).toContainText("not in play");
  await button(page, "Play on").click();
  await button(page, "Next game").click();
  await expect(dialog(page)).toContainText("Nobody has won this yet: Any line.");
  await button(page, "Go on anyway").click();
  await expect.poll(() => cardsIn(pane(page))).toEqual(second);
});

test("the mirrored view has Draw and the claim check, and no spoilers", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "mark 10 22 34 48"]);
  await button(page, "Big screen").click();
  await button(page, "Fill this window").click();
  await expect(page.locator(".caller > :not(.stage)").getByRole("button")).toHaveText([
    "Draw",
    "Undo",
    "Auto-call",
    "Say it again",
    "Check a claim",
    "More",
  ]);
  await expect(page.locator("main")).not.toContainText(/Çağrı|Needs/);
  for (const name of ["Draw", "Check a claim"]) await expect(button(page, name)).toBeInViewport();
  await checkClaim(page, 1, "no");
  await expect(card(page, 1).filter({ visible: true })).toHaveCount(1);
  await expect(button(page, "Play on")).toBeInViewport();
  await button(page, "Draw").click();
  await expect(status(page)).toContainText("Call 5");
  await link(page, "Back to the desk").click();
  await expect(textbox(page, "Command")).toBeVisible();
});

for (const [balls, size, line] of [
  [90, 15, 5],
  [30, 9, 9],
]) {
  test(`a Hall plays ${balls} balls`, async ({ page }) => {
    await openHall(page);
    await tab(page, "The night");
    await button(page, `${balls} balls`).click();
    await tab(page, "Play");
    await command(page, "add person Ada\nadd card 7 to Ada");
    await expect(page.getByRole("group", { name: "Board" }).getByRole("button")).toHaveCount(balls);
    const numbers = await numbersOn(card(pane(page), 7));
    expect(numbers).toHaveLength(size);
    await command(page, `mark ${numbers.slice(0, line - 1).join(" ")}`);
    await expect(pane(page)).toContainText(`Needs ${numbers[line - 1]}`);
    await button(page.getByRole("group", { name: "Board" }), String(numbers[line - 1])).click();
    await expect(status(page)).toContainText("Bingo! Ada, card 7");
    await tab(page, "The night");
    await button(page, "75 balls").click();
    await expect(page.getByRole("alert")).toContainText("The kind of game cannot change");
  });
}
