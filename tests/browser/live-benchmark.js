// Joins simulated guests to the release build's Hall, through Mosquitto: `node tests/browser/live-benchmark.js [guests]`.
// docs/performance.md has the figures.
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { startBroker } from "./broker.js";
import { CHROMIUM } from "./chromium.js";
import { button, command, open } from "./helpers.js";
import { goLive } from "./live-helpers.js";
import { DIST, serve } from "./serve.js";
import { roomOf, SimulatedGuest } from "./simulated-guest.js";

const GUESTS = Number(process.argv[2] ?? 2000);
const CLAIMS = Math.min(200, GUESTS);
const DRAWS = 20;
const HELLO_MS = 20_000;

const share = (times, part) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * part) - 1];
const ms = (time) => `${Math.round(time)} ms`;

const [host, broker] = await Promise.all([serve(DIST), startBroker()]);
const browser = await chromium.launch({ executablePath: CHROMIUM });
const page = await browser.newPage({ serviceWorkers: "block", locale: "en-US" });
await open(page, `${host.url}#/hall`);
await command(page, "add game line");
const room = roomOf(await goLive(page, broker));

/** With the longest time for which the desk could not have answered a press. */
async function measure(what, work) {
  await page.evaluate(() => {
    let last = performance.now();
    window.longestPause = 0;
    clearInterval(window.watch);
    window.watch = setInterval(() => {
      window.longestPause = Math.max(window.longestPause, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  const start = performance.now();
  await work();
  const time = performance.now() - start;
  console.log(`${what}: ${ms(time)}; the desk's longest pause ${ms(await page.evaluate(() => window.longestPause))}`);
}

async function until(guest, kind, holds) {
  while (!holds(guest[kind])) await once(guest, kind);
}

const outcomeOf = (reply) => [reply.place[1].verdict?.outcome].flat()[0];

async function claimAtOnce(claimants, expected) {
  await measure(`${claimants.length} claims at once, all answered "${expected}"`, async () => {
    const letters = await Promise.all(claimants.map((guest) => guest.ask(["claim", guest.seen])));
    if (letters.some((reply) => outcomeOf(reply) !== expected)) throw new Error("A claim had another answer");
  });
}

const guests = [];
try {
  while (guests.length < GUESTS) {
    const count = Math.min(50, GUESTS - guests.length);
    guests.push(...(await Promise.all(Array.from({ length: count }, () => SimulatedGuest.connect(room)))));
  }
  await measure(`${GUESTS} guests who join at once, all dealt`, async () => {
    const letters = await Promise.all(guests.map((guest, index) => guest.ask(["join", `Guest ${index}`])));
    if (new Set(letters.map(({ place }) => place[1].cards)).size !== GUESTS) throw new Error("A guest has no card");
  });
  // Those who will not claim tell the host that they are there, as phones do.
  const idle = guests.slice(CLAIMS);
  let turn = 0;
  if (idle.length > 0) setInterval(() => idle[turn++ % idle.length].ask("here"), HELLO_MS / GUESTS).unref();

  const arrivals = [];
  for (let count = 1; count <= DRAWS; count++) {
    await pause(1000);
    const heard = guests.map((guest) => until(guest, "board", () => guest.seen.calls === count).then(Date.now));
    const pressed = await button(page, "Draw").evaluate((draw) => {
      const now = Date.now();
      draw.click();
      return now;
    });
    arrivals.push(share(await Promise.all(heard), 0.95) - pressed);
    if (count === 1) await claimAtOnce(guests.slice(0, CLAIMS), "false");
  }
  console.log(
    `From Draw until 95% have the call: median ${ms(share(arrivals, 0.5))}, slowest ${ms(share(arrivals, 1))}`,
  );

  await command(page, `mark ${Array.from({ length: 75 }, (_, index) => index + 1).join(" ")}\nplay for coverall`);
  await Promise.all(guests.map((guest) => until(guest, "board", () => guest.seen.calls === 75)));
  await pause(1000);
  await claimAtOnce(guests.slice(0, CLAIMS), "waiting");
  const accept = page.getByRole("button", { name: /^Accept/ });
  await accept.click({ trial: true });
  await measure("Accepting those that tie", async () => {
    await accept.click();
    await Promise.any(
      guests.slice(0, CLAIMS).map((guest) => until(guest, "reply", (reply) => outcomeOf(reply) === "won")),
    );
  });
} finally {
  for (const guest of guests) guest.client.end(true);
  await browser.close();
  await broker.remove();
  host.stop();
}
