// What goes wrong between a Hall and its phones, through a real Mosquitto.
import { randomBytes } from "node:crypto";
import mqtt from "mqtt";
import { checkClaim, expectCalls, marksOn, openHall, ROW_OF_42, verdict } from "./hall-helpers.js";
import { button, calls, command, expect, open } from "./helpers.js";
import {
  cardOf,
  daub,
  expectLamp,
  expectVerdict,
  forgiveFailedConnections,
  giveCard,
  goLive,
  join,
  lamp,
  PATIENTLY,
  test,
} from "./live-helpers.js";
import { cell, reload } from "./playing.js";
import { BOARD, REQUEST, roomOf, SimulatedGuest, seal } from "./simulated-guest.js";

/** Bo has card 42 and a cable of his own, and its top row has been called and marked. */
async function nightWithAWinner({ page, broker, phone, cable }) {
  await openHall(page);
  const link = await goLive(page, broker);
  const line = await cable(link);
  const bo = await join(await phone(line.link), "Bo");
  await giveCard(page, bo, "Bo", 42);
  await command(page, `mark ${ROW_OF_42.join(" ")}`);
  await expectCalls(bo, ROW_OF_42);
  await daub(bo, ROW_OF_42);
  return { bo, line, link };
}

test("a claim that crosses the next call still wins", async ({ page, broker, phone, cable }) => {
  const { bo, line } = await nightWithAWinner({ page, broker, phone, cable });
  line.hold();
  await button(bo, "Bingo!").click();
  await command(page, "mark 1");
  line.release();
  await expectVerdict(page, "win");
  await button(page, "Accept the claim").click();
  await expectVerdict(bo, "win", "You win");
});

test("a phone that slept says so, catches up, and its old claim is late", async ({
  page,
  broker,
  phone,
  cable,
  errors,
}) => {
  const { bo, line } = await nightWithAWinner({ page, broker, phone, cable });
  line.hold();
  await command(page, "mark 1 2");
  await button(bo, "Bingo!").click();
  await expectLamp(bo, "lost");
  // The old connection stays dead, as after a sleep.
  await expect(bo.getByRole("alert")).toContainText("No connection", PATIENTLY);
  line.cut();
  line.mend();
  await expectLamp(bo, "live");
  await expectCalls(bo, [...ROW_OF_42, 1, 2]);
  await expectVerdict(page, "late", "complete on call 5");
  await expectVerdict(bo, "late");
  forgiveFailedConnections(errors);
});

test("a phone with no connection keeps its card and marks, and the host checks it by number", async ({
  page,
  broker,
  phone,
  cable,
  errors,
}) => {
  const { bo, line } = await nightWithAWinner({ page, broker, phone, cable });
  line.cut();
  await cell(bo, 10).click();
  await reload(bo);
  await expect(bo.getByRole("alert")).toContainText("shout your card’s number");
  expect([await cardOf(bo), await marksOn(bo)]).toEqual([42, ROW_OF_42.slice(1)]);
  await checkClaim(page, 42, "win");
  await button(page, "Accept the claim").click();
  line.mend();
  await expect(bo.getByRole("status")).toContainText("Bo wins", PATIENTLY);
  forgiveFailedConnections(errors);
});

test("when the broker restarts, both sides say so, the host plays on, and all catch up", async ({
  page,
  broker,
  phone,
  errors,
}) => {
  await openHall(page);
  const link = await goLive(page, broker);
  const ada = await join(await phone(link), "Ada");
  await broker.stop();
  await expect(page.getByRole("alert")).toContainText("connection to the phones is down");
  await Promise.all([expectLamp(page, "lost"), expectLamp(ada, "lost")]);
  await command(page, "mark 7 8");
  await broker.start();
  await Promise.all([expectLamp(page, "live"), expectLamp(ada, "live")]);
  await expectCalls(ada, [7, 8]);
  await expectCalls(await join(await phone(link), "Bo"), [7, 8]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  forgiveFailedConnections(errors);
});

test("a host who reloads, leaves, or plays on in another tab finds the room and its claim again", async ({
  page,
  context,
  broker,
  phone,
  cable,
}) => {
  const { bo } = await nightWithAWinner({ page, broker, phone, cable });
  await button(bo, "Bingo!").click();
  await expectVerdict(page, "win");
  await reload(page);
  await expectVerdict(page, "win", "Bo");

  await page.goto("about:blank");
  await expect(bo.getByRole("alert")).toContainText("The host’s page is not answering", PATIENTLY);
  await open(page, "#/hall");
  await expectLamp(bo, "live");

  const second = await context.newPage();
  await open(second, "#/hall");
  await button(second, "Play here").click();
  await button(second, "Accept the claim").click();
  await expectVerdict(bo, "win", "You win");
  await expect(lamp(page)).toHaveCount(0);
});

test("Undo takes back a call, and not the guest who came after it", async ({ page, broker, phone }) => {
  await openHall(page, ["mark 5"]);
  const ada = await join(await phone(await goLive(page, broker)), "Ada");
  const card = await cardOf(ada);
  await expectCalls(ada, [5]);
  await button(page, "Undo").click();
  await expectCalls(ada, []);
  expect(await cardOf(ada)).toBe(card);
});

test("the broker sees no name, and forged, repeated, oversized and junk messages change nothing", async ({
  page,
  broker,
  phone,
  cable,
}) => {
  const spy = await mqtt.connectAsync(broker.url, { reconnectPeriod: 0 });
  const seen = [];
  spy.on("message", (topic, payload) => seen.push({ topic, payload }));
  await spy.subscribeAsync("#");
  const { bo, link } = await nightWithAWinner({ page, broker, phone, cable });
  const room = roomOf(link);
  const [eve, winner] = await Promise.all([SimulatedGuest.connect(room), SimulatedGuest.connect(room)]);
  await eve.ask(["join", "Evangeline"]);
  const { place } = await winner.ask(["join", "Winifred"]);
  await command(page, `remove card ${place[1].cards.split("/").pop()}\nadd card 1 to Winifred\nmark 8 25 43 50`);
  const called = [...ROW_OF_42, 8, 25, 43, 50];
  await expectCalls(bo, called);
  await spy.unsubscribeAsync("#");
  for (const { topic, payload } of seen) expect(topic + payload).not.toMatch(/Evangeline|Winifred|calls/);

  const board = structuredClone(eve.board);
  board.serial.number += 1000;
  board.state.view[1].calls.push(75);
  const forgeries = [
    ["board", seal(room.key, BOARD, Buffer.concat([randomBytes(64), Buffer.from(JSON.stringify(board))]))],
    ["host", eve.request(["claim", eve.seen], winner.publicKey)],
    ["host", eve.request(["join", "x".repeat(5000)])],
    ["host", seal(room.key, REQUEST, randomBytes(100))],
  ].map(([end, payload]) => ({ topic: room.topic(end), payload }));
  const topics = [...new Set(seen.map(({ topic }) => topic))];
  const junk = topics.flatMap((topic) => [1, 500].map((size) => ({ topic, payload: randomBytes(size) })));
  junk.push(...["host", "board"].map((end) => ({ topic: room.topic(end), payload: randomBytes(257 * 1024) })));
  for (const { topic, payload } of [...seen, ...forgeries, ...junk])
    await spy.publishAsync(topic, payload, { qos: 1, retain: true });

  expect((await eve.ask("here")).place[1].name).toBe("Evangeline");
  await expect(verdict(page)).toHaveCount(0);
  await expect(lamp(page)).toHaveText("Live · 3 phones");
  await expectCalls(bo, called);
  await reload(bo);
  await command(page, "mark 2");
  await expectLamp(bo, "live");
  await expect.poll(() => calls(bo), PATIENTLY).toEqual([...called, 2]);
  await winner.ask(["claim", winner.seen]);
  await expect(verdict(page)).toContainText("Winifred");
  await Promise.all([spy, eve.client, winner.client].map((client) => client.endAsync(true)));
});
