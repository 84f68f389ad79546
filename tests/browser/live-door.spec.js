// Who gets into a live room, and that nobody loses their place.
import { cardsIn, dialog, expectCalls, marksOn, openHall, ROW_OF_42, status, tab } from "./hall-helpers.js";
import { button, command, expect, open, textbox } from "./helpers.js";
import {
  cardOf,
  expectLamp,
  expectVerdict,
  giveCard,
  goLive,
  inInvitation,
  invitation,
  join,
  knock,
  PATIENTLY,
  test,
} from "./live-helpers.js";
import { reload } from "./playing.js";
import { roomOf } from "./simulated-guest.js";

test("a guest who changes browser gets their card and the calls so far, once the host says so", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page);
  const link = await goLive(page, broker);
  const inChat = await join(await phone(link), "Ada");
  await giveCard(page, inChat, "Ada", 42);
  await command(page, `mark ${ROW_OF_42.join(" ")}`);

  const inBrowser = await phone(link);
  await knock(inBrowser, "ADA");
  await expect(page.getByRole("alert")).toContainText("Is this Ada, on another device?");
  await button(page, "No").click();
  await expect(inBrowser.getByRole("alert")).toContainText("did not let you in");
  await button(inBrowser, "Join").click();
  await expect(status(inBrowser)).toContainText("Waiting for the host");
  await reload(page);
  expect([await cardsIn(inChat), await cardsIn(inBrowser)]).toEqual([[42], []]);
  await button(page, "Let them in").click();

  await expect(status(inChat)).toContainText("moved to another device");
  await expect.poll(() => marksOn(inBrowser)).toEqual(ROW_OF_42);
  await button(inBrowser, "Bingo!").click();
  await expectVerdict(page, "win", "Ada, card 42");
});

test("somebody on the list is let in to their card, and sees the winners at the close", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page, [
    "add game line: Hamper",
    "add person Bo",
    "add card 2 to Bo",
    "add person Cy",
    "add card 42 to Cy",
  ]);
  const bo = await phone(await goLive(page, broker));
  await knock(bo, "bo");
  await inInvitation(page, () => button(dialog(page), "Let them in").click());
  await bo.locator("[data-card]").first().waitFor();
  await command(page, `mark ${ROW_OF_42.join(" ")}`);
  await button(page, "Finish the night").click();
  await expect(bo.locator(".tonight li")).toHaveText([/Cy.*Game 1 · Hamper/]);
  await expect(bo.locator(".tonight li")).toBeInViewport();
});

test("a door that asks first holds a newcomer, and opening it lets in those who wait", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page);
  const link = await goLive(page, broker);
  await button(page, "Invite guests").click();
  await button(page, "Ask me first").click();
  const [ada, bo] = [await phone(link), await phone(link)];
  await knock(ada, "Ada");
  await expect(dialog(page)).toContainText("Ada would like to join.");
  await knock(bo, "Bo");
  await expect(dialog(page)).toContainText("One more is waiting.");
  await button(page, "Let them in").dblclick();
  await ada.locator("[data-card]").waitFor();
  await expect(status(bo)).toContainText("Waiting for the host");
  await button(page, "Open").click();
  await bo.locator("[data-card]").waitFor();
});

test("New invitation locks out the old link, and keeps those who are in, awake or not", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page, ["mark 5"]);
  const old = await goLive(page, broker);
  const [ada, bo, eve] = await Promise.all(["Ada", "Bo", "Eve"].map(async (name) => join(await phone(old), name)));
  const cards = [await cardOf(ada), await cardOf(bo)];
  await ada.locator("[data-number]").first().click();
  const marks = await marksOn(ada);
  await bo.goto("about:blank");
  const fresh = await inInvitation(page, async () => {
    await button(page, "Remove Eve").click();
    await button(page, "New invitation").click();
    await expect(page.locator("[data-invite]")).not.toHaveAttribute("data-invite", old);
    return invitation(page);
  });
  await expectLamp(page, "live");
  await command(page, "mark 6");
  await reload(page);

  await open(bo, old);
  for (const guest of [ada, bo]) await expectCalls(guest, [5, 6]);
  expect([await cardOf(ada), await cardOf(bo), await marksOn(ada)]).toEqual([...cards, marks]);
  await expect((await phone(old)).getByRole("alert")).toContainText("no longer works");
  await open(eve, fresh);
  await expect(status(eve)).toContainText("taken you out");
  await join(await phone(fresh), "Cy");
});

test("guests stay through a stop, Run this night again and Go live", async ({ page, broker, phone }) => {
  await openHall(page, ["mark 1"]);
  const link = await goLive(page, broker);
  const [ada, late] = [await join(await phone(link), "Ada"), await phone(link)];
  const card = await cardOf(ada);
  await expectLamp(late, "live");
  await inInvitation(page, () => button(page, "Stop the live room").click());
  await expect(late.getByRole("alert")).toContainText("has ended");
  await expect(textbox(late, "Your name")).toHaveCount(0);
  await button(ada, "Bingo!").click();
  await expect(ada.getByText("Shout out!")).toBeVisible();

  await command(page, "end game");
  await tab(page, "Results");
  await button(page, "Run this night again").click();
  await tab(page, "Play");
  expect(await goLive(page, broker)).toBe(link);
  await command(page, "mark 2");
  await expectCalls(ada, [2]);
  expect(await cardOf(ada)).toBe(card);
});

test("a phone that joined under format 2 is the same guest, with its marks", async ({ page, broker, phone }) => {
  await openHall(page);
  const link = await goLive(page, broker);
  const ada = await join(await phone(link), "Ada");
  await ada.locator("[data-number]").first().click();
  const before = [await cardOf(ada), await marksOn(ada)];
  const stored = await ada.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":guest:")));

  const sameAda = await phone("#/card/75/1");
  await sameAda.evaluate(
    ([stored, room]) => {
      for (const [key, value] of stored) localStorage.setItem(key.replace(/guest:[^:]+/, `guest:${room}`), value);
    },
    [stored, roomOf(link).id],
  );
  await ada.close();
  await sameAda.goto(link.replace(/&balls=75/, ""));
  await expect(sameAda.locator('[data-live="live"]')).toBeVisible(PATIENTLY);
  expect([await cardOf(sameAda), await marksOn(sameAda)]).toEqual(before);
});
