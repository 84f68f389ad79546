import { button, calls, expect, open, test } from "./helpers.js";
import { alert, cell, DEMO_42, expectCalls, link, reload, savedGames, type } from "./playing.js";

async function twoTabs(page, context) {
  await open(page, DEMO_42);
  await type(page, "B1");
  await expectCalls(page, [1]);
  const second = await context.newPage();
  await open(second, "#/bingo");
  await expectCalls(second, [1]);
  return [page, second];
}

const withoutLocks = (context) => context.addInitScript(() => delete Navigator.prototype.locks);

/** The calls that any saved game holds. */
const savedCalls = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("bingo-hall:game:"))
      .flatMap(([, text]) => JSON.parse(text).steps.flat())
      .map(([, ball]) => ball),
  );

test("a second tab watches, takes over with Play here, and hands back on closing", { tag: "@everyday" }, async ({
  page,
  context,
}) => {
  const [first, second] = await twoTabs(page, context);
  await expect(alert(second)).toContainText("being played in another tab");
  await expect(button(second, "Undo")).toBeDisabled();
  await type(first, "B2");
  await expectCalls(second, [1, 2]);
  await button(second, "Play here").click();
  await expect(button(first, "Play here")).toBeVisible();
  await type(second, "B3");
  await expectCalls(first, [1, 2, 3]);
  await second.close();
  await expect(button(first, "Play here")).toHaveCount(0);
  await type(first, "B4");
  await reload(first);
  await expectCalls(first, [1, 2, 3, 4]);
});

test("when both tabs move at once, only the one that holds the game counts", async ({ page, context }) => {
  const [first, second] = await twoTabs(page, context);
  await expect(button(second, "Play here")).toBeVisible();
  await Promise.all([type(first, "B2"), cell(second, 10).click()]);
  for (const tab of [first, second]) await expectCalls(tab, [1, 2]);
  expect(await savedCalls(second)).toEqual([1, 2]);
});

test("without Web Locks, a tab steps back when the other moves", async ({ page, context }) => {
  await withoutLocks(context);
  const [first, second] = await twoTabs(page, context);
  await type(second, "B2");
  await expectCalls(first, [1, 2]);
  await button(first, "Play here").click();
  await type(first, "B3");
  await expectCalls(second, [1, 2, 3]);
  await expect(button(second, "Play here")).toBeVisible();
  await reload(second);
  await expectCalls(second, [1, 2, 3]);
});

test("without Web Locks, two moves at once are both kept, and the clash is told", async ({ page, context }) => {
  await withoutLocks(context);
  const [first, second] = await twoTabs(page, context);
  // Holds the second tab at the instant before the first one's write reaches it.
  await second.evaluate(() => {
    const before = { ...localStorage };
    Storage.prototype.getItem = new Proxy(Storage.prototype.getItem, {
      apply: (getItem, storage, [key]) => (window.isBehind && before[key]) || getItem.call(storage, key),
    });
    window.isBehind = true;
    window.held = [];
    const hold = (event) => {
      if (!window.isBehind) return;
      event.stopImmediatePropagation();
      window.held.push(event);
    };
    addEventListener("storage", hold, true);
    Storage.prototype.setItem = new Proxy(Storage.prototype.setItem, {
      apply(setItem, storage, values) {
        setItem.apply(storage, values);
        window.isBehind = false;
      },
    });
  });
  await type(first, "B2");
  await expectCalls(first, [1, 2]);
  await second.waitForFunction(() => window.held.length > 0);
  await type(second, "B3");
  await expect(alert(first).filter({ hasText: "Two tabs moved at once" })).toBeVisible();
  await second.evaluate(() => window.held.map((event) => dispatchEvent(new StorageEvent("storage", event))));
  await expectCalls(first, await calls(second));
  await expect.poll(() => savedCalls(second)).toEqual(expect.arrayContaining([1, 2, 3]));
});

for (const locks of ["with", "without"]) {
  test(`${locks} Web Locks, a game that is open in another tab is not deleted, and the page says why`, async ({
    page,
    context,
  }) => {
    if (locks === "without") await withoutLocks(context);
    const [first, second] = await twoTabs(page, context);
    await link(second, "My games").click();
    const remove = async () => {
      await button(second, "Delete: Bingo").click();
      await button(second, "Delete").click();
    };
    await remove();
    await expect(alert(second)).toContainText("open in another tab, so it was not deleted");
    await expect(savedGames(second)).toHaveCount(1);
    await first.close();
    await expect.poll(() => second.evaluate(async () => (await navigator.locks?.query())?.held.length ?? 0)).toBe(0);
    await remove();
    await expect(savedGames(second)).toHaveCount(0);
    await expect(alert(second)).toHaveCount(0);
  });
}

test("settings that are changed in two tabs are both kept", async ({ page, context }) => {
  await open(page, "#/bingo");
  const second = await context.newPage();
  await open(second, "#/bingo");
  await button(page, "Türkçe").click();
  await expect.poll(() => second.evaluate(() => localStorage["bingo-hall:settings"])).toContain('"tr"');
  await button(second, "Voice").click();
  await reload(second);
  await expect(button(second, "Ses")).toHaveAttribute("aria-pressed", "true");
});

test("a link to another card leaves the first tab's unplayed card alone", async ({ page, context }) => {
  await open(page, DEMO_42);
  const second = await context.newPage();
  await open(second, "#/bingo?card=7&mode=demo");
  await type(second, "B1");
  await expectCalls(second, [1]);
  await type(page, "B2");
  await expectCalls(page, [2]);
  await expect(page.locator('[data-card="42"]')).toBeVisible();
});

test("with storage full, taking over from a tab that is ahead keeps that tab's moves", async ({ page, context }) => {
  const [first, second] = await twoTabs(page, context);
  await first.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  for (const call of ["B2", "B3", "B4"]) await type(first, call);
  await expectCalls(first, [1, 2, 3, 4]);
  await button(second, "Play here").click();
  await type(second, "B5");
  await expect(alert(second)).toContainText("A later copy of this game was found");
  expect(await savedCalls(second)).toEqual(expect.arrayContaining([2, 3, 4, 5]));
});
