import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { fileURLToPath } from "node:url";
import { freePort } from "../broker.js";
import { button, expect, open } from "../helpers.js";
import { invitation, join, test } from "../live-helpers.js";

const SERVE = fileURLToPath(new URL("../../../scripts/serve", import.meta.url));

const answers = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });

test("scripts/serve --live opens a room on its own broker, and stops all that it started", async ({ page, phone }) => {
  let ports;
  do {
    const first = await freePort();
    ports = [first, first + 1, first + 2];
  } while ((await Promise.all(ports.map(answers))).includes(true));
  const serving = spawn(SERVE, ["--live", "--address", "127.0.0.1", "--port", ports[0]]);
  const exited = once(serving, "exit");
  try {
    let said = "";
    for (const stream of [serving.stdout, serving.stderr]) stream.on("data", (data) => (said += data));
    await expect
      .poll(() => (serving.exitCode === null ? said : `ended: ${said}`), { timeout: 540_000 })
      .toMatch(/^ended|Its server is/);
    const site = `http://127.0.0.1:${ports[0]}/`;
    // Before any press, so that a fault in the script cannot lead to the public broker.
    expect((await (await fetch(`${site}live.json`)).json()).server).toBe(`ws://127.0.0.1:${ports[1]}`);
    await open(page, `${site}#/online`);
    await button(page, "Open the room").click();
    const ada = await join(await phone(await invitation(page)), "Ada");
    await Promise.all([page.close(), ada.close()]);
  } finally {
    serving.kill();
    await exited;
  }
  expect(await Promise.all(ports.map(answers))).toEqual([false, false, false]);
});
