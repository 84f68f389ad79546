// Play online, from the home page to the winners, through a real Mosquitto.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { freePort } from "./broker.js";
import { cardsIn, checkClaim, dialog, expectCalls, numbersOn, PUBLIC_ADDRESS } from "./hall-helpers.js";
import { button, expect, open, textbox } from "./helpers.js";
import {
  cardOf,
  daub,
  expectLamp,
  expectVerdict,
  forgiveFailedConnections,
  inInvitation,
  invitation,
  join,
  knock,
  nameSite,
  openRoom,
  PATIENTLY,
  test,
} from "./live-helpers.js";
import { expectCallCount, link, reload, seat } from "./playing.js";

async function scanned(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

const onThisSite = (address) => address.slice(address.indexOf("#"));

async function callOnTheBoard(page, balls) {
  for (const ball of balls) await page.getByRole("button", { name: new RegExp(`^[BINGO] ?${ball}$`) }).click();
}

test("one press opens a room whose code scans, and the host plays, wins and closes", { tag: "@everyday" }, async ({
  page,
  broker,
  phone,
}) => {
  const dialled = [];
  page.on("websocket", (socket) => dialled.push(socket.url()));
  await nameSite(page, { server: broker.url, address: PUBLIC_ADDRESS });
  await open(page, "#/");
  await link(page, "Online").click();
  await expect(page.getByText("Messages pass, encrypted")).toBeVisible();
  expect(dialled).toEqual([]);
  await button(page, "Open the room").click();
  await expectLamp(page, "live");
  const address = await invitation(page);
  expect(await scanned(page)).toBe(address);
  expect(await page.locator("body").innerText()).not.toMatch(/broker|mqtt|server/i);

  const ada = await join(await phone(onThisSite(address)), "Ada");
  await button(page, "I’m playing too").click();
  await knock(page, "Omar");
  await reload(page);
  await expect(page.locator(".joined li")).toHaveText(["Ada", "Omar"]);
  await button(page, "Start").click();

  const own = (await numbersOn(page)).slice(0, 5);
  await button(page, "Draw").click();
  await expectCallCount(ada, 1);
  await button(page, "Undo").click();
  await button(page, "More").click();
  await callOnTheBoard(dialog(page), own.slice(0, 1));
  await button(page, "Close").click();
  expect(await scanned(page)).toBe(address);
  expect(await cardsIn(page)).not.toContain(await cardOf(ada));
  await callOnTheBoard(page, own.slice(1));
  await daub(page, own);
  await button(page, "Bingo!").click();
  await button(page, "Accept the claim").click();
  await expect(ada.getByRole("status")).toContainText("Omar wins");

  await inInvitation(page, () => button(page, "Stop the live room").click());
  await expectLamp(ada, "ended");
  await expect(ada.locator(".tonight li")).toHaveText([/^Omar/]);
});

test("a list goes from the word maker to a room, whose shared screen keeps its answers", async ({
  page,
  broker,
  phone,
}) => {
  await nameSite(page, { server: broker.url });
  const list = Array.from({ length: 12 }, (_, index) => `clue${index} = answer${index}`).join("\n");
  await open(page, `#/words?list=${encodeURIComponent(list)}`);
  await button(page, "Play online").click();
  await button(page, "Open the room").click();
  const ada = await join(await phone(await invitation(page)), "Ada");
  await expect(ada.locator("[data-card]")).toContainText("answer");
  await button(page, "I’m playing too").click();
  await knock(page, "Omar");
  await button(page, "Start").click();
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Draw").click();
  await expect(ada.locator(".placard")).toContainText("clue");
  expect(await page.locator("body").innerText()).not.toMatch(/answer\d/);
});

test("another game under Play online keeps the link and the guests, and a removal can be undone", async ({
  page,
  broker,
  phone,
}) => {
  const first = await openRoom(page, broker);
  const ada = await join(await phone(first), "Ada");
  await button(page, "I’m playing too").click();
  await textbox(page, "Your name").fill("Omar");
  await button(page, "Start").click();
  await expect(page.getByText("My card")).toBeVisible();
  await button(page, "Draw").click();

  await open(page, "#/online");
  await expect(page.getByText("You have a room open")).toBeVisible();
  await openRoom(page, broker, "90 balls");
  await expect(page.locator(".joined li")).toHaveText(["Ada", "Omar"]);
  await expect(ada.locator("[data-number]")).toHaveCount(15);
  await page.getByText("Room options").click();
  await button(page, "Remove Ada").click();
  await expect(ada.getByRole("status")).toContainText("taken you out");
  await button(page, "Undo").click();
  await expect(ada.locator("[data-number]")).toHaveCount(15);
});

test("somebody with no list of their own is offered a ready one", async ({ page, broker, phone }) => {
  const ada = await join(await phone(await openRoom(page, broker, "A list")), "Ada");
  await expect(ada.locator("[data-card]")).toContainText(/[a-z]{4}/);
});

test("Tombala starts with those who joined, and a seat follows its player to a new phone", async ({
  page,
  broker,
  phone,
}) => {
  const address = await openRoom(page, broker, "Tombala");
  const ada = await join(await phone(address), "Ada");
  await join(await phone(address), "Bo");
  await button(page, "Start").click();
  await expect(page.locator("[data-player]")).toHaveCount(2);
  await button(ada, "Draw").click();
  await expectCallCount(page, 1);

  const again = await phone(address);
  await knock(again, "ada");
  await button(page, "Let them in").click();
  await expect(ada.getByRole("status")).toContainText("moved to another device");
  await button(page, "Undo").click();
  await expectCalls(again, []);
  expect(await cardsIn(again)).toEqual(await cardsIn(seat(page, "Ada")));
});

test("on localhost the lobby says that no guest can open the link, until it has an address", async ({
  page,
  broker,
}) => {
  await openRoom(page, broker);
  await expect(page.locator("[data-invite]")).toContainText(/Guests cannot open this link.*scripts\/serve --live/s);
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await textbox(page, "Public address").fill(PUBLIC_ADDRESS);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Guests cannot open this link")).toHaveCount(0);
  expect(await invitation(page)).toContain(PUBLIC_ADDRESS);
});

test("with the server down, the host can send cards by link, or use another server", async ({
  page,
  broker,
  phone,
  errors,
}) => {
  await nameSite(page, { server: `ws://127.0.0.1:${await freePort()}` });
  await open(page, "#/online");
  await button(page, "Open the room").click();
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await button(page, "Send cards by link instead").click();
  const ada = await join(await phone(await invitation(page)), "Ada");
  await button(page, "Start").click();
  await button(page, "Draw").click();
  await checkClaim(page, await cardOf(ada), "no");

  await page.goBack();
  await button(page, "Use another server").click();
  await textbox(page, "Live server").fill(broker.url);
  await button(page, "Go live").click();
  await expectCallCount(await join(await phone(await invitation(page)), "Bo"), 1);
  forgiveFailedConnections(errors);
});

test("a guest who never gets in takes an unregistered card of the right kind", async ({
  page,
  broker,
  phone,
  cable,
  errors,
}) => {
  const line = await cable(await openRoom(page, broker, "90 balls"));
  line.cut();
  const ada = await phone(line.link);
  await knock(ada, "Ada");
  await expect(ada.getByText("Asking the host")).toHaveCount(0);
  await link(ada, "Take an unregistered card").click(PATIENTLY);
  await expect(ada.getByText("for friends")).toBeVisible();
  await button(ada, "Join").click();
  await expect(ada.locator("[data-number]")).toHaveCount(15);
  forgiveFailedConnections(errors);
});

test("six tickets, the call and Bingo! are all in sight on a small phone", async ({ page, broker, phone }) => {
  const address = await openRoom(page, broker, "90 balls");
  await page.getByText("Room options").click();
  await button(page, "6").click();
  const ada = await join(await phone(address), "Ada");
  await button(page, "Start").click();
  await button(page, "Draw").click();
  await expectCallCount(ada, 1);
  const tickets = await ada.locator("[data-card]").all();
  for (const part of [...tickets, ada.locator("[data-calls]"), button(ada, "Bingo!")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const [last, bingo] = await Promise.all([tickets[5], button(ada, "Bingo!")].map((part) => part.boundingBox()));
  expect(last.y + last.height).toBeLessThanOrEqual(bingo.y);
  await button(ada, "Bingo!").click();
  await expectVerdict(ada, "no");
});

test("on a phone in Turkish, a claim's buttons are clear of Draw", async ({ page, broker, phone }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const ada = await join(await phone(await openRoom(page, broker)), "Ada");
  await button(page, "Menu").click();
  await button(page, "Türkçe").click();
  await button(page, "Başla").click();
  const row = (await numbersOn(ada)).slice(0, 5);
  await button(page, "Diğer").click();
  await callOnTheBoard(dialog(page), row);
  await button(page, "Kapat").click();
  await expectCalls(ada, row);
  await daub(ada, row);
  await button(ada, "Bingo!").click();
  await expect(button(page, "Kabul et")).toBeEnabled();
  const [accept, refuse, draw] = await Promise.all(
    ["Kabul et", "Geri çevir", "Top çek"].map((name) => button(page, name).boundingBox()),
  );
  expect(accept.x).toBe(draw.x);
  for (const { y, height } of [accept, refuse]) expect(y + height).toBeLessThanOrEqual(draw.y);
});
