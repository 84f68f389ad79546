// The desk, the projector, the console and the export all name the same winners.
import {
  checkClaim,
  exportCsv,
  file,
  load,
  log,
  numbersOn,
  openHall,
  openScreen,
  pane,
  paste,
  status,
  tab,
  verdict,
} from "./hall-helpers.js";
import { button, command, expect, test, textbox } from "./helpers.js";

const TIE = "mark 10 22 34 48 8 25 43 50 63";

/** The export's rows, with only the game, the winner, the card, the call and the note. */
const exported = async (page) =>
  (await exportCsv(page))
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.slice(1, -1).split('","'))
    .map(([game, , , ...cells]) => [game, ...cells.slice(0, 4)].join("|"));

test("a void claim holds nothing, on any screen", async ({ page }) => {
  await openHall(page, ["add cards 1-50", "add game line", TIE, "accept 42", "accept 1"]);
  const screen = await openScreen(page);
  await expect(pane(page)).toContainText("2 winners share");
  await command(page, "replace 48 with 49");
  await expect(pane(page)).toContainText("no longer stands");
  await expect(button(page, "Pick one by lot")).toHaveCount(0);
  await expect(status(screen)).toHaveText("Call 9: O63. Bingo! Card 1");
  expect(await exported(page)).toEqual(["1||1|9|", "1||42|9|no longer stands"]);
});

test("an earlier win beats a claim, which the host can still award", async ({ page }) => {
  const calls = "mark 8 25 43 51 63 10 22 34 48";
  await openHall(page, ["add person Ada", "add card 1 to Ada", "add cards 42", "add game line", calls, "accept 42"]);
  const screen = await openScreen(page);
  await button(page, "Correct a call").click();
  await textbox(page, "The wrong call").fill("51");
  await textbox(page, "What it should have been").fill("50");
  await button(page, "Replace it").click();
  await expect(page.getByRole("alert")).toHaveText("An earlier win beats this claim: Card 42.");
  await expect(status(screen)).toHaveText("Call 9: G48. Bingo! Ada, card 1");
  expect(await exported(page)).toEqual(["1|Ada|1|5|", "1||42|9|an earlier win beats it"]);
  await tab(page, "Play");
  await button(page, "Award it too: Card 42").click();
  await expect(pane(page)).toContainText("2 winners share");
});

test("on a small laptop, Accept and then the win are in sight with the list scrolled", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 640 });
  await openHall(page, ["add cards 1-50", "add game line", "add prize coverall", "mark 10 22 34 48 63"]);
  const scrollDown = () => pane(page).evaluate((list) => list.scrollTo(0, 1e6));
  await scrollDown();
  await checkClaim(page, 42, "win");
  await expect(button(page, "Accept the claim")).toBeInViewport({ ratio: 1 });
  await button(page, "Accept the claim").click();
  await scrollDown();
  await expect(page.getByText("Card 42 wins: Any line.")).toBeInViewport({ ratio: 1 });
});

test("a prize that loses its holder is played for again", async ({ page }) => {
  const lines = ["add cards 1-50", "add game line", "add prize two-lines", "mark 10 22 34 48 8 25 43 63", "accept 42"];
  await openHall(page, [...lines, "mark 2 17", "replace 48 with 50"]);
  await expect(pane(page)).toContainText("it is open again");
  await checkClaim(page, 1, "win");
  await button(page, "Accept the claim").click();
  await expect(status(page)).toContainText("Bingo! Card 1, row 1");
  expect(await exported(page)).toEqual(["1||1|8|", "1||42|8|no longer stands", "1||||not won"]);
});

test("another game's page is named on both screens", async ({ page }) => {
  await openHall(page, ["deal books 1 of 2"]);
  const second = Number(await pane(page).locator("[data-card]").getAttribute("data-card")) + 1;
  const screen = await openScreen(page);
  await checkClaim(page, second, "no");
  await command(page, `mark ${(await numbersOn(verdict(page))).join(" ")}`);
  await checkClaim(page, second, "no");
  for (const view of [verdict(page), screen]) await expect(view.getByText("This is game 2’s page.")).toBeVisible();
  await expect(screen.locator(".won")).toHaveCount(0);
});

test("a double click withdraws one of two winners, and draws two balls", async ({ page }) => {
  await openHall(page, ["add cards 1-50", "add game line", TIE, "accept 42", "accept 1"]);
  await button(page, "Withdraw: Card 42").dblclick();
  await expect(pane(page).getByRole("button", { name: /^Withdraw/ })).toHaveAccessibleName("Withdraw: Card 1");
  await button(page, "Draw").dblclick();
  await expect(status(page)).toContainText("Call 11");
});

test("the projector names the prize that a claim is checked for", async ({ page }) => {
  await openHall(page, ["add cards 1-50", "add game line", "add prize two-lines", TIE, "accept 42"]);
  const screen = await openScreen(page);
  await expect(screen.getByText("Game 1: Two lines")).toBeVisible();
  await checkClaim(page, 1, "win");
  await expect(screen.getByText("Game 1: Any line")).toBeVisible();
});

test("a winner who is deleted can be withdrawn", async ({ page }) => {
  await openHall(page, ["add game line", "add person Ali", "add card 42 to Ali", TIE, "remove person Ali"]);
  await button(page, "Withdraw: Ali, card 42").click();
  await expect(pane(page)).not.toContainText("Bingo!");
});

test("a loaded win is told as it was, and a crowd of winners is counted", async ({ page }) => {
  await openHall(page, ["mark 15 21 49 67"]);
  await command(page, "new game");
  await load(page, file("night.txt", "add user nora\nadd card 42 to nora\nmark B10 I22 N34 G48 O63\nnew game"));
  await expect(log(page)).toContainText("Bingo! nora, card 42, row 1: B10 I22 N34 G48 O63");
  const all = Array.from({ length: 75 }, (_, index) => index + 1);
  await paste(page, ["remove person nora", "add cards 1-100", `mark ${all.join(" ")}`, "declare all"]);
  await expect(log(page)).toContainText("… and 88 more");
  await expect(status(page)).toContainText("… and 94 more.");
});

test("the printed results have every game, the date, and what nobody won", async ({ page }) => {
  await openHall(page);
  await load(page, file("sixty.txt", "mark 1\nend game\nnew game\n".repeat(60)));
  await expect(log(page)).toContainText("180 lines ran");
  await tab(page, "Results");
  await expect(pane(page).getByRole("heading", { level: 3 })).toHaveCount(50);
  await page.emulateMedia({ media: "print" });
  await expect(pane(page).getByRole("row", { name: "Any line not won" })).toHaveCount(60);
  await expect(pane(page).getByText(`, ${new Date().getFullYear()} at`)).toBeVisible();
});

test.describe("on a system with a decimal comma", () => {
  test.use({ locale: "de-DE" });

  test("the export is split at semicolons, in English too", async ({ page }) => {
    await openHall(page, ["mark 1", "end game"]);
    expect(await exportCsv(page)).toContain('"Game";"Pattern"');
  });
});

test("a move during a long load is refused, and the load goes on", async ({ page }) => {
  await openHall(page, ["add cards 100001-120000"]);
  await load(page, file("endless.txt", "remove cards 1-9999\n".repeat(90_000)));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("alert")).toContainText("a file was still loading");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", "");
});
