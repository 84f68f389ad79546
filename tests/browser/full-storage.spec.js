// Years of games in one browser, and stores that fill up, are cleared or are cut off.
import { button, command, expect, open, test } from "./helpers.js";
import { alert, DEMO_42, download, expectCalls, importFile, link, reload, savedGames, type } from "./playing.js";
import {
  abortDatabaseWrites,
  databaseKeys,
  fillLocalStorage,
  GAMES,
  localKeys,
  oldSave,
  seedLocal,
} from "./storage.js";

const OLD_GAMES = {
  "tombala-finished": oldSave("tombala-claims", { saved: 1e12, name: "Finished" }),
  "tombala-unfinished": oldSave("tombala", { saved: 1.1e12, name: "Unfinished" }),
  "tombala-latest": oldSave("tombala", { saved: 1.2e12, name: "Latest" }),
};

/** A Hall with one call, in a browser whose localStorage has just filled up. */
async function hallWithNoRoom(page) {
  await open(page, "#/");
  await seedLocal(page, OLD_GAMES);
  await open(page, "#/hall");
  await reload(page);
  await command(page, "mark 1");
  await expectCalls(page, [1]);
  await databaseKeys(page);
  await fillLocalStorage(page);
}

const hallInLocalStorage = (page) =>
  page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes("game:hall-"))?.[1]);

test("finished games make room, and are still there to play, export and rescue", async ({ page, errors }) => {
  await hallWithNoRoom(page);
  await command(page, "mark 2");
  await expect.poll(() => hallInLocalStorage(page)).toContain('["call",2]');
  expect((await localKeys(page)).filter((key) => key.includes("tombala")).sort()).toEqual([
    `${GAMES}tombala-latest`,
    `${GAMES}tombala-unfinished`,
  ]);
  await expect(alert(page)).toHaveCount(0);

  await link(page, "My games").click();
  await reload(page);
  expect(await download(page, button(page, "Export: Finished"))).toBe(OLD_GAMES["tombala-finished"]);
  await button(page, "Open: Finished").click();
  await reload(page);
  await expect(page.getByRole("heading", { name: "Bora wins the match" })).toBeVisible();

  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
    location.hash = "#/bingo";
  });
  const rescued = await download(page, button(page, "Download bingo-hall-tombala-finished.json"));
  expect(rescued).toBe(OLD_GAMES["tombala-finished"]);
  const all = await download(page, button(page, "Export all"));
  errors.splice(0);
  await button(page, "Reload").click();
  await link(page, "My games").click();
  await importFile(page, "all.json", all);
  await expect(page.getByRole("status")).toHaveText("Imported all.json: 0 games added, 4 already here.");
});

test("with both stores refusing, nothing is moved, the page says so, and another tab rolls nothing back", async ({
  page,
  context,
}) => {
  await hallWithNoRoom(page);
  await abortDatabaseWrites(page);
  await command(page, "mark 2");
  await expect(alert(page)).toContainText("not being saved");
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
  expect(JSON.parse(await download(page, button(page, "Export"))).steps).toHaveLength(2);
  expect(await localKeys(page)).toHaveLength(4);

  const second = await context.newPage();
  await open(second, "#/games");
  await command(page, "mark 3");
  await button(second, "Delete: Finished").click();
  await button(second, "Delete").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
  await expectCalls(page, [1, 2, 3]);
  await reload(page);
  await expectCalls(page, [1, 2, 3]);
});

for (const leaving of ["to another page", "by a reload"]) {
  test(`a Hall is saved again after the site's data was cleared, on leaving ${leaving}`, async ({ page, context }) => {
    await open(page, "#/hall");
    await command(page, "mark 1 2");
    await databaseKeys(page);
    // Neither of these tells the page.
    await page.evaluate(() => localStorage.clear());
    await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("bingo-hall").onsuccess = resolve)));
    if (leaving === "by a reload") await reload(page);
    else await link(page, "My games").click();
    await expect.poll(() => localKeys(page)).toHaveLength(1);
    await page.close();
    const later = await context.newPage();
    await open(later, "#/hall");
    await expectCalls(later, [1, 2]);
  });
}

test("a database connection that was cut is opened again, so a deleted game stays deleted", async ({ page }) => {
  await page.addInitScript(() => {
    const opened = [];
    window.cut = () => opened.splice(0).map((request) => request.result.close());
    IDBFactory.prototype.open = new Proxy(IDBFactory.prototype.open, {
      apply: (open, factory, values) => opened[opened.push(open.apply(factory, values)) - 1],
    });
  });
  await open(page, DEMO_42);
  await page.evaluate(() => window.cut());
  await type(page, "B1");
  await expect.poll(() => databaseKeys(page)).toHaveLength(1);
  await link(page, "My games").click();
  await button(page, "Delete: Bingo").click();
  await page.evaluate(() => window.cut());
  await button(page, "Delete").click();
  await expect(savedGames(page)).toHaveCount(0);
  expect(await databaseKeys(page)).toEqual([]);
});

test("start-up reads only the games that a page may open", async ({ page }) => {
  await open(page, "#/");
  const games = Array.from({ length: 200 }, (_, index) => [
    `bingo-${index}`,
    oldSave("bingo", { saved: 1e12 + index }),
  ]);
  await seedLocal(page, Object.fromEntries(games));
  await reload(page);
  await page.addInitScript(() => {
    window.read = new Set();
    for (const [type, method] of [
      [Storage, "getItem"],
      [IDBObjectStore, "get"],
    ]) {
      type.prototype[method] = new Proxy(type.prototype[method], {
        apply(get, store, [key]) {
          if (!document.querySelector("main h1")) window.read.add(key);
          return get.call(store, key);
        },
      });
    }
  });
  await reload(page);
  const read = await page.evaluate(() => [...window.read]);
  expect(read.filter((key) => key.startsWith(GAMES))).toEqual([`${GAMES}bingo-199`]);
});
