// Brokers that refuse, limit or encrypt, with a real Mosquitto on loopback.
import { startBroker } from "./broker.js";
import { dialog, expectCalls, openHall, ROW_OF_42 } from "./hall-helpers.js";
import { button, command, expect, open, textbox } from "./helpers.js";
import {
  daub,
  expectLamp,
  expectVerdict,
  forgiveFailedConnections,
  giveCard,
  goLive,
  invitation,
  join,
  lamp,
  limitPublishes,
  PATIENTLY,
  test,
} from "./live-helpers.js";
import { reload, setHidden } from "./playing.js";
import { DIST, serve } from "./serve.js";
import { roomOf, SimulatedGuest } from "./simulated-guest.js";

async function withBroker(options, use) {
  const broker = await startBroker(options);
  try {
    await use(broker);
  } finally {
    await broker.remove();
  }
}

for (const [what, options, cause] of [
  ["denies publishing", { acl: "topic read #" }, "does not allow it to send messages"],
  ["takes only small packets", { settings: ["message_size_limit 200"] }, "too large for it"],
  ["wants a login", { user: "fair", password: "secret" }, "without a user name and a password"],
]) {
  test(`a broker that ${what} is never called live, and the host is told why`, ({ page }) =>
    withBroker(options, async (broker) => {
      await openHall(page);
      await button(page, "Invite guests").click();
      await textbox(page, "Live server").fill(broker.url);
      await button(page, "Go live").click();
      await expect(dialog(page)).toContainText(cause, PATIENTLY);
      await expect(lamp(page)).toHaveCount(0);
      expect(await invitation(page)).not.toContain("room=");
    }));
}

// Mosquitto 2.0.11 does not hold WebSockets to its max_connections, so the page's socket is given the answers.
for (const [how, refuse] of [
  ["hangs up", (socket) => socket.close()],
  ["says not authorised", (socket) => socket.send(Buffer.of(0x20, 2, 0, 5))],
]) {
  test(`a full broker that ${how} is called full, at the desk and on a phone`, async ({ page, broker, phone }) => {
    await openHall(page);
    const ada = await phone(await goLive(page, broker));
    for (const device of [ada, page]) {
      await device.routeWebSocket(`${broker.url}/`, (socket) => socket.onMessage(() => refuse(socket)));
      await reload(device);
    }
    await expect(ada.getByRole("alert")).toContainText("probably full");
    await button(page, "Invite guests").click();
    await expect(dialog(page)).toContainText("probably full");
  });
}

test("an https page plays over wss", ({ browser }) =>
  withBroker({ hasTls: true }, async (broker) => {
    const site = await serve(DIST, { tls: broker.tls });
    site.live = { server: broker.url };
    const contexts = await Promise.all([0, 1].map(() => browser.newContext({ ignoreHTTPSErrors: true })));
    try {
      const [host, ada] = await Promise.all(contexts.map((context) => context.newPage()));
      await open(host, `${site.url}#/online`);
      await button(host, "Open the room").click();
      const link = await invitation(host);
      expect(link).toMatch(/^https:.*server=wss:/);
      await open(ada, link);
      await join(ada, "Ada");
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      site.stop();
    }
  }));

test("at ten publishes a second, no call waits behind more than a few replies to 100 phones", async ({
  page,
  broker,
}) => {
  test.slow();
  const limit = await limitPublishes(page, broker);
  await openHall(page);
  const room = roomOf(await goLive(page, broker));
  const guests = await Promise.all(Array.from({ length: 100 }, () => SimulatedGuest.connect(room)));
  const draw = async (count) => {
    await button(page, "Draw").click();
    await expect.poll(() => guests.every((guest) => guest.seen.calls === count)).toBe(true);
  };
  const joining = Promise.all(guests.map((guest, index) => guest.ask(["join", `Guest ${index}`])));
  await draw(1);
  await joining;
  await reload(page);
  await draw(2);
  const greeting = Promise.all(guests.map((guest) => guest.ask("here")));
  await draw(3);
  await greeting;
  expect(limit.mostBeforeABoard).toBeLessThan(10);
  await Promise.all(guests.map((guest) => guest.client.endAsync(true)));
});

test("a phone that wakes checks its dead socket, and its claim is in time", async ({
  page,
  broker,
  phone,
  cable,
  errors,
}) => {
  await openHall(page);
  const line = await cable(await goLive(page, broker));
  const bo = await join(await phone(line.link), "Bo");
  await giveCard(page, bo, "Bo", 42);
  await command(page, `mark ${ROW_OF_42.join(" ")}`);
  await expectCalls(bo, ROW_OF_42);
  await daub(bo, ROW_OF_42);
  // Counts in the waking event itself, so that no ping of the ordinary round can pass for the check.
  await bo.evaluate(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (packet) {
      window.isChecked ||= packet[0] === 0xc0 && window.event?.type === "visibilitychange";
      send.call(this, packet);
    };
  });
  await setHidden(bo, true);
  line.deaden();
  await setHidden(bo, false);
  expect(await bo.evaluate(() => window.isChecked)).toBe(true);
  await button(bo, "Bingo!").click();
  await expectVerdict(page, "win", "Bo");
  await expectLamp(bo, "live");
  forgiveFailedConnections(errors);
});
