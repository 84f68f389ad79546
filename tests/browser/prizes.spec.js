// British, Tambola and Italian rules in the Hall: at the desk, on the wall, on phones and in Just call numbers.
import {
  answer,
  ball,
  card,
  checkClaim,
  dialog,
  exportCsv,
  numbersOn,
  openHall,
  openScreen,
  ROW_OF_42,
  TWO_PEOPLE,
  tab,
  verdict,
} from "./hall-helpers.js";
import { button, calls, command, enter, expect, open, textbox } from "./helpers.js";
import { daub, expectVerdict, giveCard, goLive, invitation, join, nameSite, test } from "./live-helpers.js";
import { draw, link, reload } from "./playing.js";

test.use({ reducedMotion: "reduce" });

const idsOf = (prizes) => prizes.evaluateAll((all) => all.map((one) => one.dataset.prize));
const expectWon = (page, ids) => expect.poll(() => idsOf(page.locator('[data-prize][data-won="true"]'))).toEqual(ids);
const mark = (page, numbers) => command(page, `mark ${numbers.join(" ")}`);

for (const [rules, ids, firstRow] of [
  ["british", ["line", "two-lines", "house"], ["line"]],
  ["tambola", ["early-five", "top-line", "middle-line", "bottom-line", "corners", "house"], ["early-five", "top-line"]],
  ["tombola", ["ambo", "terno", "quaterna", "cinquina", "tombola"], ["ambo", "terno", "quaterna", "cinquina"]],
]) {
  test(`rules ${rules} are played to their end, and the wall lists who has won what`, async ({ page }) => {
    await openHall(page, [`rules ${rules}`, "add person Pia", "add card 1 to Pia"]);
    const numbers = await numbersOn(card(page, 1));
    const wall = await openScreen(page);
    expect(await idsOf(wall.locator("[data-prize]"))).toEqual(ids);
    await mark(page, numbers.slice(0, 5));
    await expectWon(wall, firstRow);
    await mark(page, numbers.slice(5));
    await expectWon(wall, ids);
    await expect(wall.locator("[data-prize]").last()).toContainText("Pia");
    await expect(button(page, "Finish the night")).toHaveClass(/main/);
  });
}

test("a 75-ball game in order keeps its picture on the wall, and still tells which prizes are won", async ({
  page,
}) => {
  await openHall(page, [...TWO_PEOPLE, "add game line", "add prize coverall"]);
  const wall = await openScreen(page);
  await mark(page, ROW_OF_42);
  await expectWon(wall, ["line"]);
  await expect(wall.locator('[data-prize="coverall"] .picture')).toBeVisible();
});

test("one claim wins two open prizes, and a correction takes back only one", { tag: "@everyday" }, async ({ page }) => {
  await openHall(page, ["rules tambola", "add cards 1-6"]);
  const own = await numbersOn(card(page, 1));
  await mark(page, [own[10], own[14], ...own.slice(0, 5)]);
  await checkClaim(page, 1, "win");
  await expect(verdict(page)).toContainText("Top line and Four corners");
  await button(page, "Accept the claim").click();
  await reload(page);
  await expectWon(page, ["top-line", "corners"]);
  await command(page, `unmark ${own[10]}`);
  await expectWon(page, ["top-line"]);
  await command(page, "check 1");
  await expect(answer(page)).toHaveText(`Card 1. Four corners: Not yet: it lacks ${own[10]}.`);
  expect(await exportCsv(page)).toMatch(/"Top line","","","1","6".*"Four corners","","","",""/s);
});

test("a night's games take the rules in one press, with a second house for another book", async ({ page }) => {
  await open(page, "#/night");
  await button(page, "90 balls").click();
  await tab(page, "Games");
  await button(page, "Tambola").click();
  const games = await page.locator(".item:not(.extra)").count();
  await button(page, "Add a game").click();
  await expect(button(page, "Early five")).toHaveCount(games + 1);
  await button(page, "Add a prize: Game 1").click();
  await button(dialog(page), "Full house (2nd)").click();
  await enter(textbox(page, "Prize for Full house (2nd)"), "₹500");
  await button(page, "How long will it take?").click();
  await expect(dialog(page)).toContainText("Full house (2nd) · ₹500");
  await button(page, "Close").click();

  await tab(page, "Play");
  await command(page, `deal books 2 of ${games + 1} with 1`);
  await expect(page.locator(".mini")).toHaveCount(2);
  const [first, second] = await Promise.all([0, 1].map((place) => numbersOn(page.locator(".mini").nth(place))));
  await mark(page, first);
  await command(page, "accept 1");
  await mark(
    page,
    second.filter((number) => !first.includes(number)),
  );
  await command(page, "accept 2");
  await expect(page.locator('[data-prize="house"]')).toHaveText([/Book 1/, /2nd.*Book 2/]);
});

test("a phone wins two prizes with one Bingo!, and lists them", async ({ page, broker, phone }) => {
  await openHall(page, ["rules tambola"]);
  const pia = await join(await phone(await goLive(page, broker)), "Pia");
  await giveCard(page, pia, "Pia", 1);
  const row = (await numbersOn(card(pia, 1))).slice(10);
  await expect(pia.locator(".aim")).toContainText("6 prizes to win");
  await mark(page, row);
  await expect.poll(() => calls(pia)).toEqual(row);
  await daub(pia, row);
  await button(pia, "Bingo!").click();
  await expectVerdict(page, "win", "Early five and Bottom line");
  await button(page, "Accept the claim").click();
  await expect(pia.locator("[data-celebration]")).toContainText("Early five and Bottom line");
  await expectWon(pia, ["early-five", "bottom-line"]);
});

test("a room for 90 balls opens with its rules, and the lobby names a prize", async ({ page, broker, phone }) => {
  await nameSite(page, { server: broker.url });
  await open(page, "#/online");
  for (const name of ["90 balls", "Italian tombola", "Open the room"]) await button(page, name).click();
  const guest = await join(await phone(await invitation(page)), "Gio");
  await button(page, "Rules and prizes").click();
  await enter(textbox(page, "Prize for Ambo"), "Panettone");
  await button(page, "Done").click();
  await expect(guest.locator("[data-prize]").first()).toHaveText(/^Ambo\s*2 in one row\s*Panettone$/);
  await expect(guest.locator("[data-prize]")).toHaveCount(5);
});

test("Just call numbers asks which prize is claimed, and keeps its rules for the next game", async ({ page }) => {
  await open(page, "#/call?balls=90");
  await page.getByRole("button", { name: "Playing for" }).click();
  await button(page, "Tambola").click();
  await button(page, "Done").click();
  await expect(async () => {
    await button(page, "Draw").click();
    expect((await calls(page)).length).toBeGreaterThanOrEqual(5);
  }).toPass({ intervals: [100] });
  for (const number of (await calls(page)).slice(-5)) await ball(page, `${number}`).click();
  await expect(button(page, "Accept the claim")).toBeDisabled();
  await button(page, "Early five").click();
  await expect(verdict(page)).toHaveAttribute("data-claim", "win");
  await button(page, "Accept the claim").click();
  await expectWon(page, ["early-five"]);

  await link(page, "Home").click();
  await open(page, "#/call");
  await button(page, "New game").click();
  await button(page, "Go on anyway").click();
  await expectWon(page, []);
  await draw(page, 1);
  await expect(page.locator("[data-prize]")).toHaveCount(6);
});
