// Looking into the browser's stores, and filling or breaking them.
import { readFileSync } from "node:fs";

export const GAMES = "bingo-hall:game:";

/** A save of the released format, with some of its fields changed. */
export const oldSave = (name, fields = {}) =>
  JSON.stringify({ ...JSON.parse(readFileSync(new URL(`../data/saves/v1-${name}.json`, import.meta.url))), ...fields });

export const localKeys = (page) =>
  page.evaluate((prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), GAMES);

/** The keys of the games in IndexedDB, or those with another prefix. A read waits for the writes before it. */
export const databaseKeys = (page, prefix = GAMES) =>
  page.evaluate(
    (prefix) =>
      new Promise((resolve) => {
        indexedDB.open("bingo-hall").onsuccess = ({ target: { result: database } }) => {
          database.transaction("games").objectStore("games").getAllKeys().onsuccess = ({ target }) => {
            database.close();
            resolve(target.result.filter((key) => key.startsWith(prefix)));
          };
        };
      }),
    prefix,
  );

export const seedLocal = (page, games) =>
  page.evaluate(
    ([prefix, games]) => {
      for (const [id, text] of Object.entries(games)) localStorage.setItem(prefix + id, text);
    },
    [GAMES, games],
  );

export const fillLocalStorage = (page) =>
  page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });

/** From now on every write to IndexedDB is rolled back, as on a full disk. */
export const abortDatabaseWrites = (page) =>
  page.evaluate(() => {
    IDBTransaction.prototype.commit = function () {
      if (this.mode === "readwrite") this.abort();
    };
  });
