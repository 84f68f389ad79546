// What the specs of invitations and live rooms share.
import { setTimeout as pause } from "node:timers/promises";
import mqtt from "mqtt";
import { layCable, startBroker } from "./broker.js";
import { dialog } from "./hall-helpers.js";
import { test as base, button, command, expect, open, textbox } from "./helpers.js";
import { roomOf, signedBoard } from "./simulated-guest.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Long enough to notice a silent line, and to dial again. */
export const PATIENTLY = { timeout: 30_000 };

export const test = base.extend({
  broker: async ({ context }, use) => {
    const broker = await startBroker();
    await use(broker);
    // A page that is still live would dial again, and log its failure.
    await Promise.all(context.pages().map((page) => page.close()));
    await broker.remove();
  },

  /** Opens a link on another device. */
  phone: async ({ browser, errors }, use) => {
    const contexts = [];
    await use(async (link) => {
      const context = await browser.newContext(PHONE);
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      const page = await context.newPage();
      await open(page, link);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Gives a cable, with the invitation that leads through it. */
  cable: async ({ broker }, use) => {
    const cables = [];
    await use(async (link) => {
      const cable = await layCable(broker);
      cables.push(cable);
      return Object.assign(cable, { link: link?.replace(/ws:[^&]*/, cable.url) });
    });
    for (const cable of cables) cable.remove();
  },
});

/** Chromium logs each connection that fails. */
export function forgiveFailedConnections(errors) {
  errors.splice(0, errors.length, ...errors.filter((error) => !error.startsWith("WebSocket connection to")));
}

export const invitation = (page) => page.locator("[data-invite]").getAttribute("data-invite");
export const lamp = (page) => page.locator("[data-live]").first();
export const expectLamp = (page, state) => expect(lamp(page)).toHaveAttribute("data-live", state, PATIENTLY);

export async function inInvitation(page, act) {
  await button(page, "Invite guests").click();
  const result = await act(dialog(page));
  await button(page, "Close").click();
  return result;
}

export const goLive = (page, server) =>
  inInvitation(page, async () => {
    await textbox(page, "Live server").fill(server.url);
    await button(page, "Go live").click();
    await expect(page.locator('[data-invite*="room="]')).toBeVisible();
    return invitation(page);
  });

export const nameSite = (page, live) => page.route("**/live.json", (route) => route.fulfill({ json: live }));

/** Opens a room under Play online, after pressing `choice`, and gives its link. */
export async function openRoom(page, broker, choice = "Numbers") {
  await nameSite(page, { server: broker.url });
  await open(page, "#/online");
  await button(page, choice).click();
  if (choice === "A list") await page.getByRole("combobox").waitFor();
  await button(page, "Open the room").click();
  return invitation(page);
}

/** The topics that the broker has kept a message for. */
export async function retainedOn(broker) {
  const client = await mqtt.connectAsync(broker.url, { reconnectPeriod: 0 });
  const topics = [];
  const hasAll = new Promise((resolve) =>
    client.on("message", (topic, _, { retain }) => (topic === "end" ? resolve() : retain && topics.push(topic))),
  );
  await client.subscribeAsync("#");
  await Promise.all([hasAll, client.publishAsync("end", "")]);
  await client.endAsync();
  return topics;
}

/** Has the broker read one of this page's publishes every tenth of a second. The page sends a packet in a message. */
export async function limitPublishes(page, broker) {
  const limit = { mostBeforeABoard: 0 };
  await page.routeWebSocket(`${broker.url}/`, (socket) => {
    const server = socket.connectToServer();
    let [queue, unread] = [Promise.resolve(), 0];
    socket.onMessage((packet) => {
      const isPublish = packet[0] >> 4 === 3;
      if (isPublish && packet.includes("/board")) limit.mostBeforeABoard = Math.max(limit.mostBeforeABoard, unread);
      unread++;
      queue = queue.then(async () => {
        server.send(packet);
        if (isPublish) await pause(100);
        unread--;
      });
    });
  });
  return limit;
}

export async function knock(phone, name) {
  await textbox(phone, "Your name").fill(name);
  await button(phone, "Join").click();
}

export async function join(phone, name) {
  await knock(phone, name);
  await phone.locator("[data-card]").first().waitFor();
  return phone;
}

export const cardOf = async (phone) => Number(await phone.locator("[data-card]").first().getAttribute("data-card"));

/** Swaps the card that was dealt for one whose numbers the test knows. */
export async function giveCard(host, phone, name, card) {
  await command(host, `remove card ${await cardOf(phone)}\nadd card ${card} to ${name}`);
  await phone.locator(`[data-card="${card}"]`).waitFor();
}

/** Marks these numbers on the phone's card. */
export async function daub(phone, balls) {
  for (const ball of balls) await phone.locator(`[data-number="${ball}"]`).first().click();
}

export const expectVerdict = (page, kind, words = "") =>
  expect(page.locator(`[data-claim="${kind}"]`)).toContainText(words, PATIENTLY);

/** Closes the host's page, and sends in its name what a later release might. */
export async function publishUnreadableBoard(host, link) {
  const stored = await host.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes(":room:"))[1]);
  await host.close();
  const room = roomOf(link);
  // The host's last will would erase it.
  await expect.poll(() => retainedOn({ url: room.server })).toEqual([]);
  const client = await mqtt.connectAsync(room.server, { reconnectPeriod: 0 });
  const board = signedBoard(room, Buffer.from(JSON.parse(stored).secret, "base64url"), { later: true });
  await client.publishAsync(room.topic("board"), board, { qos: 1, retain: true });
  await client.endAsync();
}
