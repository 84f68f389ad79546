// Starts each engine. It gives a WebDriver session, a way to print to PDF, and a way to stop all that it started.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Capabilities, WebDriver } from "selenium-webdriver";
import http from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const PAPER_CM = { A4: { width: 21, height: 29.7 }, Letter: { width: 21.59, height: 27.94 } };
const PRINT_IN_WEBKIT = fileURLToPath(new URL("print-in-webkit.js", import.meta.url));

/** Runs a program in a process group of its own, so that stopping it also stops any browser that it left. */
async function run(cleanups, program, args, options) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", ...options });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = () => {
    try {
      process.kill(-child.pid);
    } catch {
      // It has ended already.
    }
  };
  process.once("exit", stop);
  cleanups.push(() => {
    stop();
    return exited;
  });
  return child;
}

async function connect(cleanups, program, env, capabilities) {
  const port = await findFreePort();
  const url = `http://127.0.0.1:${port}`;
  await run(cleanups, program, [`--port=${port}`], { env });
  await waitForServer(url, 30_000);
  const driver = WebDriver.createSession(new http.Executor(new http.HttpClient(url)), new Capabilities(capabilities));
  await driver.getSession();
  cleanups.push(() => driver.quit());
  return driver;
}

async function firefox(cleanups, folder) {
  const { FIREFOX, FIREFOX_LIBRARIES } = process.env;
  const env = { ...process.env, TMPDIR: folder, ...(FIREFOX_LIBRARIES && { LD_LIBRARY_PATH: FIREFOX_LIBRARIES }) };
  const driver = await connect(cleanups, "geckodriver", env, {
    "moz:firefoxOptions": {
      binary: FIREFOX,
      args: ["-headless"],
      // Without names to look up, Firefox leaves its own services alone.
      prefs: { "network.dns.disabled": true, "intl.accept_languages": "en-US" },
    },
  });
  async function print(url, paper) {
    await driver.get("about:blank");
    await driver.get(url);
    await driver.wait(() =>
      driver.executeScript(() => document.querySelector("[data-card]") && document.fonts.status === "loaded"),
    );
    // Shrinking would hide a sheet that is too wide.
    return Buffer.from(await driver.printPage({ ...PAPER_CM[paper], shrinkToFit: false }), "base64");
  }
  return { driver, print };
}

async function webkit(cleanups, folder) {
  const screen = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"];
  const xvfb = await run(cleanups, "Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(xvfb.stdout, "data");
  const env = {
    ...process.env,
    DISPLAY: `:${Number(display)}`,
    GDK_BACKEND: "x11",
    GTK_PRINT_BACKENDS: "file",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    LANGUAGE: "en",
    LC_ALL: "C.UTF-8",
    XDG_CACHE_HOME: folder,
    XDG_DATA_HOME: folder,
    // Otherwise GTK starts a session bus and its helpers, which outlive the tests.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
  };
  const driver = await connect(cleanups, "WebKitWebDriver", env, {});
  async function print(url, paper) {
    const file = join(folder, "printed.pdf");
    await rm(file, { force: true });
    await promisify(execFile)("gjs", ["-m", PRINT_IN_WEBKIT, url, paper, file], { env, timeout: 60_000 });
    return readFile(file);
  }
  return { driver, print };
}

export async function withEngine(name, use) {
  const folder = await mkdtemp(join(tmpdir(), `bingo-hall-${name}-`));
  const cleanups = [() => rm(folder, { recursive: true, force: true, maxRetries: 5 })];
  try {
    await use(await { firefox, webkit }[name](cleanups, folder));
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup().catch(console.warn);
  }
}
