// Cards on phones with no server: one link for all, or one for each.
import {
  cardsIn,
  checkClaim,
  dialog,
  marksOn,
  numbersOn,
  openHall,
  openScreen,
  PUBLIC_ADDRESS,
  setPublicAddress,
  TWO_PEOPLE,
  verdict,
} from "./hall-helpers.js";
import { button, command, expect, textbox } from "./helpers.js";
import { cardOf, inInvitation, invitation, join, test } from "./live-helpers.js";
import { cell, download, reload } from "./playing.js";

const personalLinks = (page) =>
  inInvitation(page, async () => {
    await button(page, "Personal links").click();
    const lines = (await textbox(page, "Personal links").inputValue()).split("\n");
    return new Map(lines.map((line) => line.split(/: (?=http)/)));
  });

test("whoever opens the link gets a card and keeps it, and its claim is unregistered", { tag: "@everyday" }, async ({
  page,
  phone,
}) => {
  await openHall(page, ["title <b>Winter</b> & co", "declare all"]);
  const link = await inInvitation(page, async (dialog) => {
    await expect(dialog).toContainText("for friends, not for money");
    return invitation(page);
  });
  const ada = await join(await phone(link), "Ada");
  await expect(ada.getByRole("heading", { level: 1 })).toHaveText("<b>Winter</b> & co");
  await expect(button(ada, "Bingo!")).toBeInViewport({ ratio: 1 });
  const card = await cardOf(ada);
  const row = (await numbersOn(ada)).slice(0, 5);
  await cell(ada, row[0]).click();
  await reload(ada);
  expect([await cardOf(ada), await marksOn(ada)]).toEqual([card, [row[0]]]);

  await command(page, `mark ${row.join(" ")}`);
  await button(ada, "Bingo!").click();
  const number = dialog(ada).getByText(String(card));
  expect((await number.boundingBox()).height).toBeGreaterThan(56);
  await checkClaim(page, card, "win");
  await expect(verdict(page)).toContainText(`Card ${card} is unregistered`);
  await expect(page.locator(".winners")).toHaveCount(0);
  await button(page, "Accept the claim").click();
  await expect(page.locator(".winners")).toContainText(String(card));
});

test("an invitation to word bingo has the answers and no clue", async ({ page, phone }) => {
  const words = Array.from({ length: 12 }, (_, index) => `add word clue${index} = answer${index}`);
  await openHall(page, ["grid 3", ...words]);
  const link = await inInvitation(page, () => invitation(page));
  expect(link).not.toContain("clue");
  const pupil = await join(await phone(link), "");
  const answers = await pupil.locator("[data-number]").allInnerTexts();
  await command(page, `mark ${answers.slice(0, 3).join(", ")}`);
  await checkClaim(page, await cardOf(pupil), "win");
});

test("the welcome scene shows the invitation until the first call, after a reload too", async ({ page }) => {
  await openHall(page, ["title Winter fair"]);
  const screen = await openScreen(page);
  const link = await inInvitation(page, async () => {
    await setPublicAddress(page);
    await page.getByLabel("Show it on the big screen").check();
    return invitation(page);
  });
  expect(link).toContain(`${PUBLIC_ADDRESS}#/join?`);
  await reload(page);
  await expect(screen.locator('[data-scene="welcome"] [data-link]')).toHaveAttribute("data-link", link);
  await button(page, "Draw").click();
  await expect(screen.locator("[data-link]")).toHaveCount(0);
});

test("personal links are copied all at once, or saved for a spreadsheet", async ({ page, context, phone }) => {
  await context.grantPermissions(["clipboard-read"]);
  await openHall(page, [...TWO_PEOPLE, "title Fair", 'rename person Ada to "=1+1"']);
  const links = await personalLinks(page);
  expect([...links.keys()]).toEqual(["=1+1", "Çağrı"]);
  await inInvitation(page, async () => {
    await button(page, "Personal links").click();
    await button(page, "Copy all links").click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`\nÇağrı: ${links.get("Çağrı")}`);
    expect(await download(page, button(page, "Save as CSV"))).toContain(`"'=1+1","${links.get("=1+1")}"\r\n`);
  });
  const guest = await phone(links.get("Çağrı"));
  await expect(guest.locator("main header")).toHaveText("FairÇağrı");
  expect(await cardsIn(guest)).toEqual([42]);
});

test("a whole book of sixty tickets is on the phone, a game at a time", async ({ page, phone }) => {
  await openHall(page, ["balls 90", "deal books 2 of 10"]);
  const guest = await phone((await personalLinks(page)).get("Book 2"));
  const pages = [];
  for (let game = 1; game <= 10; game++) {
    await expect(guest.locator("option:checked")).toContainText(`Game ${game} ·`);
    pages.push(await cardsIn(guest));
    if (game === 7) await guest.locator("[data-number]").first().click();
    if (game < 10) await button(guest, "Next page").click();
  }
  expect(new Set(pages.flat()).size).toBe(60);
  await reload(guest);
  expect(await cardsIn(guest)).toEqual(pages[6]);
  await checkClaim(page, pages[6][0], "no");
  await expect(verdict(page)).toContainText(/Book 2.*game 7/);
});

test("an invitation that was cut short says so", async ({ phone, baseURL }) => {
  const guest = await phone(`${baseURL}#/join?server=ws://127.0.0.1:1&room=AAEC`);
  await expect(guest.getByRole("alert")).toContainText("“room” cannot be “AAEC”");
});
