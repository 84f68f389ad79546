// Playwright's own launch turns throttling off, and its pages believe that they are seen. So this starts Chromium on
// a display, and speaks the DevTools protocol to it with nothing switched on.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "../chromium.js";
import { expect } from "../helpers.js";
import { expectLamp, forgiveFailedConnections, join as joinAs, test } from "../live-helpers.js";
import { DIST, serve } from "../serve.js";

/** Chromium slows a hidden page's timers to one a minute after five minutes. This asks for it sooner. */
const SOONER = "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/2";

async function startChromium(display, profile) {
  const flags = ["--no-sandbox", "--no-first-run", "--disable-background-networking", "--lang=en-US", SOONER];
  flags.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--remote-debugging-pipe");
  const child = spawn(CHROMIUM ?? chromium.executablePath(), [...flags, `--user-data-dir=${profile}`, "about:blank"], {
    env: { ...process.env, DISPLAY: `:${display}` },
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const waiting = new Map();
  let unread = "";
  child.stdio[4].setEncoding("utf8").on("data", (data) => {
    const messages = (unread + data).split("\0");
    unread = messages.pop();
    for (const { id, result } of messages.map(JSON.parse)) waiting.get(id)?.(result);
  });
  const send = (method, params, sessionId) =>
    new Promise((resolve) => {
      waiting.set(waiting.size + 1, resolve);
      child.stdio[3].write(`${JSON.stringify({ id: waiting.size, method, params, sessionId })}\0`);
    });
  return {
    async openTab(url) {
      const { targetId } = await send("Target.createTarget", { url });
      const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
      return async (run) =>
        (await send("Runtime.evaluate", { expression: `(${run})()`, returnByValue: true }, sessionId))?.result.value;
    },
    stop: () => Promise.all([once(child, "exit"), send("Browser.close")]),
  };
}

test("a host whose tab is really hidden answers guests, and dials again", async ({ broker, phone, errors }) => {
  test.skip(!process.env.NEED_ENGINES && Boolean(spawnSync("Xvfb", ["-help"]).error), "It needs Xvfb");
  const [site, profile] = await Promise.all([serve(DIST), mkdtemp(join(tmpdir(), "bingo-hall-hidden-"))]);
  site.live = { server: broker.url };
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]);
  const browser = await startChromium(Number((await once(xvfb.stdout, "data"))[0]), profile);
  try {
    const inHost = await browser.openTab(`${site.url}#/online`);
    const link = () =>
      inHost(() => {
        document.querySelector(".online > .main")?.click();
        return document.querySelector("[data-invite]")?.dataset.invite;
      });
    await expect.poll(link, { timeout: 30_000 }).toBeTruthy();
    await inHost(() => setInterval(() => (window.tickedAt = Date.now()), 100));
    await browser.openTab("about:blank");
    const isThrottled = () => inHost(() => document.hidden && Date.now() - window.tickedAt > 5_000);
    await expect.poll(isThrottled, { timeout: 360_000 }).toBe(true);

    const ada = await joinAs(await phone(await link()), "Ada");
    await broker.stop();
    await expectLamp(ada, "lost");
    await broker.start();
    await expectLamp(ada, "live");
    await joinAs(await phone(await link()), "Bo");
    expect(await inHost(() => document.hidden)).toBe(true);
    forgiveFailedConnections(errors);
  } finally {
    await browser.stop();
    xvfb.kill();
    site.stop();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});
