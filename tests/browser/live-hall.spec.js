// A Hall with phones, through a real Mosquitto.
import { readFileSync } from "node:fs";
import { freePort, startBroker } from "./broker.js";
import { cardsIn, dialog, expectCalls, marksOn, openHall, ROW_OF_42, status, tab, verdict } from "./hall-helpers.js";
import { button, calls, command, expect, open, textbox } from "./helpers.js";
import {
  cardOf,
  daub,
  expectLamp,
  expectVerdict,
  forgiveFailedConnections,
  giveCard,
  goLive,
  inInvitation,
  invitation,
  join,
  lamp,
  nameSite,
  test,
} from "./live-helpers.js";
import { cell, download, reload, savedGames } from "./playing.js";
import { DIST } from "./serve.js";

test("three phones play a night: a false claim, a tie, and the next game", { tag: "@everyday" }, async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page, ["title Winter fair", "add game line: Chocolates", "add game coverall: Hamper"]);
  const link = await goLive(page, broker);
  const [ada, bo, cy] = await Promise.all(
    ["Ada", "Bo", "<i>Cy</i>"].map(async (name) => join(await phone(link), name)),
  );
  await expect(lamp(page)).toHaveText("Live · 3 phones");
  await giveCard(page, ada, "Ada", 1);
  await giveCard(page, bo, "Bo", 42);
  await giveCard(page, cy, "<i>Cy</i>", 2);
  await expect(ada.getByRole("heading", { level: 1 })).toHaveText("Winter fair");
  await expect(ada.locator("[data-calls]")).toContainText("Game 1: Any line · Chocolates");

  const before = [8, 25, 43, 50, ...ROW_OF_42.slice(0, 4)];
  await command(page, `mark ${before.join(" ")}`);
  await expectCalls(bo, before);
  await expect(status(bo)).toContainText("Call 8: G48.");
  expect(await marksOn(bo)).toEqual([]);
  for (const ball of ROW_OF_42.slice(0, 4)) await cell(bo, ball).click();
  await expect(bo.getByText("One to go")).toBeVisible();
  for (const part of [bo.locator("[data-calls]"), bo.locator("[data-card]"), button(bo, "Bingo!")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await bo.setViewportSize({ width: 740, height: 340 });
  for (const part of [bo.locator("[data-calls]"), bo.locator("[data-card]"), button(bo, "Bingo!")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await bo.setViewportSize({ width: 360, height: 640 });
  await daub(bo, [63]);
  const { x, y } = await button(bo, "Bingo!").boundingBox();
  const place = await bo.locator("[data-card]").boundingBox();
  await bo.touchscreen.tap(x + 20, y + 20);
  await expectVerdict(bo, "no", "it lacks O63");
  expect(await bo.locator("[data-card]").boundingBox()).toEqual(place);
  await expect(verdict(page)).toHaveCount(0);

  await daub(ada, [8, 25, 43, 50, 63]);
  await command(page, "mark 63");
  await expectCalls(bo, [...before, 63]);
  await expect(verdict(bo)).toHaveCount(0);
  await expect(page.locator(".winners")).toHaveCount(0);
  await button(bo, "Bingo!").dblclick();
  await expectVerdict(page, "win", "Bo, card 42");
  await button(ada, "Bingo!").click();
  await expectVerdict(page, "win", "A tie with Ada");
  await expectVerdict(ada, "win", "Waiting for the host");
  await button(page, "Accept the claim").click();
  for (const winner of [ada, bo]) await expectVerdict(winner, "win", "You win");
  await expect(status(cy)).toContainText("Bo and Ada win: Any line · Chocolates");

  await page.getByRole("button", { name: /^Next game/ }).click();
  await expect(bo.locator("[data-calls]")).toContainText("Game 2: Coverall · Hamper");
  expect([await marksOn(bo), await verdict(bo).count()]).toEqual([[], 0]);
  await button(page, "Undo").click();
  await expect.poll(() => marksOn(bo)).toEqual(ROW_OF_42);
  await inInvitation(page, (dialog) =>
    expect(dialog.getByRole("listitem")).toHaveText([/<i>Cy<\/i>here/, /Ada/, /Bo/]),
  );
});

test("a true claim stops auto-call, and one that was turned down cannot do so again", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page);
  const bo = await join(await phone(await goLive(page, broker)), "Bo");
  await giveCard(page, bo, "Bo", 42);
  await command(page, `mark ${ROW_OF_42.join(" ")}`);
  await expectCalls(bo, ROW_OF_42);
  await daub(bo, ROW_OF_42);
  await button(page, "Auto-call").click();
  await button(bo, "Bingo!").click();
  await expect(verdict(page)).toContainText("Bo");
  await button(page, "New game").click();
  await expect(dialog(page)).toContainText("Bo has pressed Bingo! and has had no answer");
  await button(page, "Stay here").click();
  await button(page, "Turn it down").click();
  await expect(page.getByRole("alert")).toContainText("Undo brings the claim back");
  await expectVerdict(bo, "no", "turned this claim down");
  await button(page, "Auto-call").click();
  const count = (await calls(page)).length;
  await button(bo, "Bingo!").click();
  await expect.poll(async () => (await calls(bo)).length, { timeout: 20_000 }).toBeGreaterThan(count);
  await expect(verdict(page)).toHaveCount(0);
});

test("the host caps the room, closes the door, removes a guest and allows automatic marks", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page);
  const link = await goLive(page, broker);
  await button(page, "Invite guests").click();
  await button(dialog(page), "2").click();
  const ada = await join(await phone(link), "Ada");
  expect(await cardsIn(ada)).toHaveLength(2);
  const bo = await phone(link);
  await textbox(page, "Limit on guests").fill("1");
  await page.keyboard.press("Enter");
  await expect(bo.getByRole("alert")).toHaveText("The game is full.");
  await button(page, "Remove Ada").click();
  await expect(status(ada)).toContainText("taken you out");
  await button(page, "Closed").click();
  await expect(bo.getByRole("alert")).toContainText("closed the door");
  await button(page, "Open").click();
  await join(bo, "Bo");

  await page.getByLabel("Phones mark by themselves").check();
  await button(page, "Close").click();
  const ball = Number(await bo.locator("[data-number]").first().getAttribute("data-number"));
  await command(page, `mark ${ball}`);
  await expect(cell(bo, ball)).toHaveAttribute("data-marked", "true");
  await reload(ada);
  await expect(status(ada)).toContainText("taken you out");
});

test("a phone shows a clue, and its answer only when the host does", async ({ page, broker, phone }) => {
  const sums = Array.from({ length: 9 }, (_, index) => `add word 7 × ${index + 1} = ${7 * (index + 1)}`);
  await openHall(page, ["grid 3", ...sums]);
  const pupil = await join(await phone(await goLive(page, broker)), "Ada");
  await command(page, "mark 56");
  await expect(pupil.locator(".placard")).toHaveText("7 × 8");
  await expectCalls(pupil, []);
  await button(page, "Show the answer").click();
  await expect(pupil.locator(".placard")).toHaveText("7 × 856");
  await expectCalls(pupil, [8]);
});

test("stopping tells the phones, and the same invitation works when the room is live again", async ({
  page,
  broker,
  phone,
}) => {
  await openHall(page);
  const link = await goLive(page, broker);
  const ada = await join(await phone(link), "Ada");
  const card = await cardOf(ada);
  await inInvitation(page, () => button(page, "Stop the live room").click());
  await expect(ada.getByRole("alert")).toContainText("stopped the live room");
  expect(await goLive(page, broker)).toBe(link);
  await expectLamp(ada, "live");

  await command(page, "mark 1\nend game");
  await tab(page, "Results");
  await button(page, "Run this night again").click();
  await tab(page, "Play");
  await command(page, "mark 2");
  await expectCalls(ada, [2]);
  expect(await cardOf(ada)).toBe(card);
});

test("a new Hall that was a slip leaves the old one its room and its guests", async ({ page, broker, phone }) => {
  await openHall(page, ["title Fair"]);
  const link = await goLive(page, broker);
  const ada = await join(await phone(link), "Ada");
  const card = await cardOf(ada);
  await tab(page, "Results");
  await button(page, "Open an empty Hall").click();
  await expect(textbox(ada, "Your name")).toBeVisible();
  await open(page, "#/games");
  await savedGames(page)
    .filter({ hasText: "Fair" })
    .getByRole("button", { name: /^Resume/ })
    .click();
  expect(await goLive(page, broker)).toBe(link);
  await expect(ada.locator("[data-card]")).toHaveAttribute("data-card", String(card));
});

test("a server's password goes into the invitation, with a warning, and into no export", async ({
  page,
  phone,
  errors,
}) => {
  const broker = await startBroker({ user: "fair", password: "s3cr&t word" });
  try {
    await openHall(page, ["title Fair"]);
    await button(page, "Invite guests").click();
    for (const [server, cause] of [
      ["", "Type the address"],
      ["example.org", "begins with wss://"],
      [`ws://127.0.0.1:${await freePort()}`, "does not answer"],
      [broker.url, "without a user name and a password"],
    ]) {
      await textbox(page, "Live server").fill(server);
      await button(page, "Go live").click();
      await expect(dialog(page)).toContainText(cause);
    }
    await page.getByText("Sign in to my own server").click();
    await textbox(page, "User name").fill("fair");
    await page.getByLabel("Password", { exact: true }).fill("s3cr&t word");
    await expect(page.getByText("every guest will have them")).toBeVisible();
    await button(page, "Go live").click();
    await expectLamp(page, "live");
    await join(await phone(await invitation(page)), "Ada");

    const rooms = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":room:")));
    const [[, stored]] = await rooms();
    const pass = new URLSearchParams((await invitation(page)).split("?")[1]).get("room");
    await open(page, "#/games");
    const backup = await download(page, button(page, "Export all"));
    expect(backup).toContain("Ada");
    for (const secret of ["s3cr", broker.url, pass.slice(0, 20), JSON.parse(stored).secret])
      expect(backup).not.toContain(secret);
    await page.getByRole("button", { name: /^Delete:/ }).click();
    await dialog(page)
      .getByRole("button", { name: /^Delete/ })
      .click();
    await expect.poll(rooms).toEqual([]);
  } finally {
    await broker.remove();
  }
  forgiveFailedConnections(errors);
});

test("no other host is contacted before Go live, and the site can name its own broker", async ({
  page,
  broker,
  baseURL,
}) => {
  const contacted = [];
  page.on("websocket", (socket) => contacted.push(socket.url()));
  page.on("request", (request) => request.url().startsWith(baseURL) || contacted.push(request.url()));
  const site = { server: broker.url, address: "http://laptop.test:8080/" };
  await nameSite(page, site);
  await openHall(page, ["mark 1"]);
  await button(page, "Invite guests").click();
  await expect(dialog(page)).toContainText("Messages pass, encrypted");
  expect(contacted).toEqual([]);
  await button(page, "Go live").click();
  await expectLamp(page, "live");
  expect(contacted).toEqual([`${broker.url}/`]);
  expect(await invitation(page)).toContain(`${site.address}#/join?server=${broker.url}&room=`);
  await expect(dialog(page)).toContainText("Phones cannot reach a server on localhost");
});

test("the site ships with Mosquitto's public server, and says so before anything contacts it", async ({ page }) => {
  const shipped = JSON.parse(readFileSync(`${DIST}/live.json`));
  expect(shipped.server).toMatch(/^wss:\/\/test\.mosquitto\.org/);
  const dialled = [];
  // A routed socket reaches no server.
  await page.routeWebSocket(/./, (socket) => dialled.push(socket.url()));
  await nameSite(page, shipped);
  await open(page, "#/online");
  await expect(page.getByText("Messages pass, encrypted, through a free public server.")).toBeVisible();
  expect(dialled).toEqual([]);
});

test("a site that could not start Mosquitto says so", async ({ page }) => {
  await nameSite(page, { server: "", lacks_broker: true });
  await openHall(page);
  await inInvitation(page, (dialog) => expect(dialog).toContainText("Mosquitto could not be started"));
});
