import { chromium } from "@playwright/test";
import { CHROMIUM } from "./chromium.js";
import { button, enter, expect, open, test, textbox } from "./helpers.js";
import {
  alert,
  cell,
  DEMO_42,
  download,
  draw,
  expectCalls,
  GAME_42,
  importFile,
  link,
  marked,
  players,
  reload,
  savedGames,
  status,
  TOP_ROW_42,
  type,
} from "./playing.js";
import { databaseKeys, fillLocalStorage, GAMES } from "./storage.js";

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

async function playDemo(page) {
  await open(page, DEMO_42);
  await type(page, "B10 B1");
  await expectCalls(page, [10, 1]);
}

/** Changes the one saved game behind the page's back. */
async function tamper(page, change) {
  await databaseKeys(page);
  const key = (await page.evaluate(() => Object.keys(localStorage))).find((key) => key.startsWith(GAMES));
  const text = change(await stored(page, key));
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  return { key, text };
}

const newer = (text) => JSON.stringify({ ...JSON.parse(text), version: 999 });

test("a reload after any move resumes exactly, undo and redo included", { tag: "@everyday" }, async ({ page }) => {
  const view = async () => [await page.locator("main").ariaSnapshot(), await marked(page)];
  await open(page, DEMO_42);
  for (const move of [
    () => cell(page, 10).click(),
    () => type(page, TOP_ROW_42.slice(4)),
    () => button(page, "Undo").click(),
    () => button(page, "Game").click(),
    () => button(page, "Draw").click(),
    () => button(page, "Undo").click(),
    () => button(page, "Redo").click(),
  ]) {
    const before = await view();
    await move();
    await expect.poll(view).not.toEqual(before);
    const after = await view();
    await reload(page);
    expect(await view()).toEqual(after);
  }
  for (const _ of ["draw", "mode", "call"]) await button(page, "Undo").click();
  await expectCalls(page, []);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a new game keeps the unfinished one, to rename, resume and delete", async ({ page }) => {
  await playDemo(page);
  await button(page, "New game").click();
  await link(page, "My games").click();
  await expect(savedGames(page)).toHaveCount(2);
  await savedGames(page).filter({ hasText: "Card 42 · 2 calls" }).getByRole("button", { name: "Rename" }).click();
  await enter(textbox(page, "Name"), "<i>Sunday</i>");
  await button(page, "Resume: <i>Sunday</i>").click();
  await expectCalls(page, [10, 1]);
  await link(page, "My games").click();
  await button(page, "Delete: <i>Sunday</i>").click();
  await button(page, "Keep it").click();
  await expect(savedGames(page)).toHaveCount(2);
  await button(page, "Delete: <i>Sunday</i>").click();
  await button(page, "Delete").click();
  await expect(savedGames(page)).toHaveCount(1);
  await databaseKeys(page);
  await reload(page);
  await expect(savedGames(page)).toHaveText([/0 calls/]);
});

test("an exported match goes on in another browser, with its undo and its bag", async ({ page, browser }) => {
  await open(page, "#/tombala");
  await button(page, "Start").click();
  const stamps = await draw(page, 4);
  const table = await players(page);
  await button(page, "Undo").click();
  await link(page, "My games").click();
  const text = await download(page, button(page, "Export: Tombala"));
  const other = await browser.newPage();
  await open(other, page.url());
  await importFile(other, "match.json", text);
  await expect(status(other)).toHaveText("Imported match.json.");
  await button(other, "Resume: Tombala").click();
  expect(await players(other)).toEqual(table);
  await button(other, "Undo").click();
  expect(await draw(other, 2)).toEqual(stamps);
  await other.close();
});

test("a bad import is refused with its reason, and a good one overwrites nothing", async ({ page }) => {
  await playDemo(page);
  await link(page, "My games").click();
  const good = await download(page, button(page, "Export: Bingo"));
  const withSteps = (steps) => JSON.stringify({ ...JSON.parse(good), steps });
  for (const [name, text, reason] of [
    ["empty", "", "not a Bingo Hall save"],
    ["foreign", '{"hello":1}', "not a Bingo Hall save"],
    ["cut", good.slice(0, -20), "damaged after"],
    ["newer", newer(good), "newer version"],
    ["twice", withSteps([[["call", 5]], [["call", 5]]]), "does not allow"],
    ["ball", withSteps([[["call", 76]]]), "does not allow"],
  ]) {
    await importFile(page, name, text);
    await expect(alert(page)).toHaveText(new RegExp(`^${name} was not loaded.*${reason}`));
    await expect(savedGames(page)).toHaveCount(1);
  }
  await importFile(page, "good", good);
  await expect(savedGames(page)).toHaveText([/Card 42 · 2 calls/, /Card 42 · 2 calls/]);
  await expect(alert(page)).toHaveCount(0);
});

test("with storage blocked the game plays, says so, and can be exported", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    navigator.locks.request = async () => get();
  });
  await playDemo(page);
  await expect(alert(page)).toContainText("not being saved");
  const text = await download(page, button(page, "Export"));
  await link(page, "My games").click();
  await importFile(page, "kept.json", text);
  await expect(savedGames(page)).toHaveText([/Card 42 · 2 calls/, /Card 42 · 2 calls/]);
});

test("with localStorage full the game is saved all the same, and goes back there once there is room", async ({
  page,
}) => {
  await playDemo(page);
  await fillLocalStorage(page);
  await type(page, "B2");
  await databaseKeys(page);
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
  await reload(page);
  await expectCalls(page, [10, 1, 2]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await type(page, "B3");
  await expectCalls(page, [10, 1, 2, 3]);
  expect(await stored(page, (await databaseKeys(page))[0])).toContain('["call",3]');
  await expect(alert(page)).toHaveCount(0);
});

test("a damaged save is kept and reported, and the game comes back from the database", async ({ page }) => {
  await playDemo(page);
  const { key, text } = await tamper(page, (text) => text.slice(0, -20));
  await reload(page);
  await expect(alert(page)).toContainText("1 saved game could not be read");
  await expectCalls(page, [10, 1]);
  await type(page, "B2");
  await link(page, "My games").click();
  await expect(savedGames(page)).toHaveText([/3 calls/, /damaged.*kept as it is/]);
  expect(await download(page, button(page, "Export: A save that cannot be read"))).toBe(text);
  expect(await stored(page, key)).toBe(text);
});

test("a save from a newer version is reported and never written over", async ({ page }) => {
  await playDemo(page);
  const { key, text } = await tamper(page, newer);
  await open(page, "#/");
  await reload(page);
  await link(page, "Play Bingo").click();
  await expect(alert(page).filter({ hasText: "newer version" })).toBeVisible();
  await draw(page, 1);
  await link(page, "My games").click();
  await expect(savedGames(page)).toHaveText([/1 call/, /newer version/]);
  expect(await stored(page, key)).toBe(text);
});

test("every move outlives a killed browser", async ({ baseURL }, testInfo) => {
  const launch = async () => {
    const options = { executablePath: CHROMIUM, baseURL, serviceWorkers: "block" };
    const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), options);
    const page = await context.newPage();
    await open(page, "#/tombala");
    return { context, page };
  };
  const first = await launch();
  const session = await first.context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await button(first.page, "Start").click();
  const stamps = await draw(first.page, 14);
  await databaseKeys(first.page);
  const closed = first.context.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
  await first.context.close();

  const { context, page } = await launch();
  try {
    await expectCalls(page, stamps);
    await button(page, "Undo").click();
    await expectCalls(page, stamps.slice(0, -1));
  } finally {
    await context.close();
  }
});

test("persistent storage is asked for once, at the first move", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await open(page, GAME_42);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await draw(page, 2);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("persistent storage is not asked for in full screen, which the question would end", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await open(page, "#/hall");
  await button(page, "Big screen").click();
  await button(page, "Fill this window").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await draw(page, 1);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await page.getByRole("link", { name: "Back to the desk" }).click();
  await page.waitForFunction(() => !document.fullscreenElement);
  await draw(page, 1);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("the helper that draws notices a covered button", async ({ page }) => {
  await open(page, GAME_42);
  await page.evaluate(() => {
    const cover = document.body.appendChild(document.createElement("div"));
    Object.assign(cover.style, { position: "fixed", inset: 0, zIndex: 99 });
  });
  await expect(draw(page, 1)).rejects.toThrow("a click on Draw must draw");
});

const CRASHES = {
  "a trap": () => {
    // A module whose start function is `unreachable`.
    const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
    Date.now = () => new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)));
  },
  "a panic": () => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  },
};

for (const [crash, prepare] of Object.entries(CRASHES)) {
  test(`after ${crash} the page says so and still offers the saves`, async ({ page, errors }) => {
    await playDemo(page);
    // At the click and no sooner, since a save that is still being written reads the clock too.
    await page.evaluate(`addEventListener("click", ${prepare}, { capture: true, once: true })`);
    await button(page, "New game").click();
    await expect(page.getByRole("heading", { name: "Bingo Hall has stopped" })).toBeVisible();
    const text = await download(page, page.getByRole("button", { name: /^Download / }));
    expect(JSON.parse(text).steps).toEqual([
      [
        ["call", 10],
        ["call", 1],
      ],
    ]);
    await button(page, "Reload").click();
    await expectCalls(page, [10, 1]);
    expect(errors.splice(0).join()).toContain("unreachable");
  });
}
