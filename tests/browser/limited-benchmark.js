// Times calls to 100 simulated guests, on a broker that reads ten of the host's publishes a second:
// `node tests/browser/limited-benchmark.js`. docs/performance.md has the figures.
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { startBroker } from "./broker.js";
import { CHROMIUM } from "./chromium.js";
import { button, open } from "./helpers.js";
import { expectLamp, goLive, limitPublishes } from "./live-helpers.js";
import { reload } from "./playing.js";
import { DIST, serve } from "./serve.js";
import { roomOf, SimulatedGuest } from "./simulated-guest.js";

const [site, broker] = await Promise.all([serve(DIST), startBroker()]);
const browser = await chromium.launch({ executablePath: CHROMIUM });
const page = await browser.newPage({ serviceWorkers: "block", locale: "en-US" });
await limitPublishes(page, broker);
await open(page, `${site.url}#/hall`);
const room = roomOf(await goLive(page, broker));
const guests = await Promise.all(Array.from({ length: 100 }, () => SimulatedGuest.connect(room)));

async function timeOfACall() {
  const count = guests[0].seen.calls + 1;
  const heard = guests.map(async (guest) => {
    while (guest.seen.calls < count) await once(guest, "board");
  });
  const pressed = await button(page, "Draw").evaluate((draw) => {
    draw.click();
    return Date.now();
  });
  await Promise.all(heard);
  return Date.now() - pressed;
}

/** Draws a ball each second for as long as the guests wait for their replies. */
async function measure(what, request) {
  const start = Date.now();
  let took;
  void Promise.all(guests.map((guest, index) => guest.ask(request(guest, index)))).then(() => {
    took = Date.now() - start;
  });
  const calls = [];
  while (!took) calls.push(...(await Promise.all([timeOfACall(), pause(1000)])).slice(0, 1));
  console.log(
    `${what}: all answered in ${took} ms; the slowest of ${calls.length} calls took ${Math.max(...calls)} ms`,
  );
}

try {
  await measure("100 guests join at once", (_, index) => ["join", `Guest ${index}`]);
  await reload(page);
  await expectLamp(page, "live");
  await timeOfACall();
  await measure("After a reload, each asks for a reply", () => "here");
  await measure("All claim at once", (guest) => ["claim", guest.seen]);
} finally {
  for (const guest of guests) guest.client.end(true);
  await browser.close();
  await broker.remove();
  site.stop();
}
