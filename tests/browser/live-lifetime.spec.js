// A live room outlasts its page and a killed browser, and leaves nothing behind when it ends.
import { dialog, expectCalls, openHall, ROW_OF_42 } from "./hall-helpers.js";
import { button, command, expect, open, textbox } from "./helpers.js";
import {
  cardOf,
  daub,
  expectLamp,
  expectVerdict,
  giveCard,
  goLive,
  inInvitation,
  invitation,
  join,
  knock,
  lamp,
  retainedOn,
  test,
} from "./live-helpers.js";
import { reload, savedGames } from "./playing.js";
import { abortDatabaseWrites, databaseKeys, fillLocalStorage } from "./storage.js";

async function deleteTheGame(page) {
  await page.getByRole("button", { name: /^Delete:/ }).click();
  await dialog(page)
    .getByRole("button", { name: /^Delete/ })
    .click();
  await expect(page.getByRole("status")).toContainText(/deleted/i);
}

test("the room answers while the host prints, makes a list, or reloads My games", async ({ page, broker, phone }) => {
  await openHall(page, ["title Fair"]);
  const link = await goLive(page, broker);
  const bo = await join(await phone(link), "Bo");
  await giveCard(page, bo, "Bo", 42);
  await command(page, `mark ${ROW_OF_42.join(" ")}`);
  await expectCalls(bo, ROW_OF_42);
  await daub(bo, ROW_OF_42);
  for (const [route, name] of [
    ["#/print", "Ada"],
    ["#/words", "Cy"],
    ["#/games", "Di"],
  ]) {
    await open(page, route);
    await (await join(await phone(link), name)).close();
  }
  await page.getByRole("button", { name: /^Rename/ }).click();
  await dialog(page).getByRole("textbox").fill("Friday");
  await page.keyboard.press("Enter");
  await join(await phone(link), "Ed");
  await expect(savedGames(page)).toHaveText([/Friday.*5 people/]);

  await reload(page);
  await expect(lamp(page)).toHaveText("Live · 5 phones");
  await knock(await phone(link), "Cy");
  await button(page, "Let them in").click();
  await button(bo, "Bingo!").click();
  await expect(page.getByRole("alert")).toContainText("A guest has pressed Bingo!");
  await button(page, "Back to the room").click();
  await expectVerdict(page, "win", "Bo");
});

test("a room stays up while the host looks at another Hall, and one press leads back", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page, ["title Last year", "mark 1"]);
  await open(page, "#/hall/results");
  await button(page, "Open an empty Hall").click();
  await openHall(page, ["title Tonight", "mark 2"]);
  const link = await goLive(page, broker);
  await open(page, "#/games");
  await page.getByRole("button", { name: "Resume: Last year" }).click();
  await expectCalls(page, [1]);
  await reload(page);
  await expectCalls(await join(await phone(link), "Ada"), [2]);
  await button(page, "Back to the room").click();
  await expectCalls(page, [2]);
  await expect(lamp(page)).toHaveText("Live · 1 phone");
});

test("making cards for a class takes no room from the game that is on", async ({ page, broker, phone }) => {
  await openHall(page, ["mark 2"]);
  const link = await goLive(page, broker);
  const ada = await join(await phone(link), "Ada");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await open(page, `#/words?list=${[..."abcdefghijkl"].join("%0A")}`);
  await button(page, "Make the cards").click();
  await expect(page.locator("[data-card]")).toHaveCount(28);
  await expectCalls(await join(await phone(link), "Bo"), [2]);
  await button(page, "Back to the room").click();
  await command(page, "mark 3");
  await expectCalls(ada, [2, 3]);
});

test("a stopped room, and a deleted one, leave nothing on the broker and tell the phones", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page);
  const ada = await join(await phone(await goLive(page, broker)), "Ada");
  expect(await retainedOn(broker)).toHaveLength(1);
  await inInvitation(page, () => button(page, "Stop the live room").click());
  await expectLamp(ada, "ended");
  await expect.poll(() => retainedOn(broker)).toEqual([]);

  await goLive(page, broker);
  await expectLamp(ada, "live");
  await open(page, "#/games");
  await deleteTheGame(page);
  await expectLamp(ada, "ended");
  await expect.poll(() => retainedOn(broker)).toEqual([]);
  await reload(page);
  expect(await databaseKeys(page)).toEqual([]);
});

test("a closed tab leaves nothing on the broker, and deleting its game later tells the phones", async ({
  page,
  context,
  broker,
  phone,
}) => {
  await openHall(page);
  const ada = await join(await phone(await goLive(page, broker)), "Ada");
  await page.close();
  await expect.poll(() => retainedOn(broker)).toEqual([]);
  const later = await context.newPage();
  await open(later, "#/games");
  await deleteTheGame(later);
  await expectLamp(ada, "ended");
});

for (const [what, before, after] of [
  ["a killed browser's loss of localStorage", () => {}, (page) => page.evaluate(() => localStorage.clear())],
  ["a full localStorage", fillLocalStorage, () => {}],
]) {
  test(`the room and its guests survive ${what}`, async ({ page, context, broker, phone }) => {
    await openHall(page);
    await before(page);
    const link = await goLive(page, broker);
    const ada = await join(await phone(link), "Ada");
    const card = await cardOf(ada);
    await databaseKeys(page);
    await page.close();
    const next = await context.newPage();
    await open(next, "#/card/75/1");
    await after(next);
    await openHall(next, ["mark 7"]);
    await expectCalls(ada, [7]);
    expect([await cardOf(ada), await inInvitation(next, () => invitation(next))]).toEqual([card, link]);
  });
}

test("the host is told when neither store takes the room's keys", async ({ page, broker }) => {
  await openHall(page);
  await fillLocalStorage(page);
  await abortDatabaseWrites(page);
  await button(page, "Invite guests").click();
  await textbox(page, "Live server").fill(broker.url);
  await button(page, "Go live").click();
  await expect(dialog(page)).toContainText("This browser cannot save the room");
});
