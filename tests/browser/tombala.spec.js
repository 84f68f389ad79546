import { button, calls, enter, expect, open, test, textbox } from "./helpers.js";
import {
  alert,
  cell,
  chooseTableOptions,
  draw,
  expectCallCount,
  expectCalls,
  link,
  marked,
  openWithStoppedClock,
  players,
  points,
  prizes,
  range,
  reload,
  scores,
  seat,
  status,
  TABLE,
  type,
} from "./playing.js";

const LANGUAGES = [
  {
    locale: "en-US",
    add: "Add player",
    start: "Start",
    draw: "Draw",
    next: "Next set",
    name: "Name of player 1",
    scores: "Scores",
    result: /wins the match|share the win/,
  },
  {
    locale: "tr-TR",
    add: "Oyuncu ekle",
    start: "Başla",
    draw: "Taş çek",
    next: "Sonraki set",
    name: "1. oyuncunun adı",
    scores: "Puanlar",
    result: /kazandı!|berabere!/,
  },
];

async function start(page, ...options) {
  await open(page, "#/tombala");
  if (options.length) await chooseTableOptions(page, ...options);
  await button(page, "Start").click();
  return players(page);
}

for (const words of LANGUAGES) {
  test.describe(words.locale, () => {
    test.use({ locale: words.locale, reducedMotion: "reduce" });

    test("a whole match is scored rightly, across reloads", { tag: "@everyday" }, async ({ page }) => {
      await open(page, "#/tombala");
      await expect(page.locator("html")).toHaveAttribute("lang", words.locale.slice(0, 2));
      await button(page, words.add).click();
      await textbox(page, words.name).fill("Ayşe <b>");
      await button(page, words.start).click();
      const table = await players(page);
      expect(table[0].name).toBe("Ayşe <b>");
      const won = [];
      for (const set of range(3)) {
        await expectCalls(page, []);
        expect(await marked(page)).toEqual([]);
        const early = await draw(page, 12, words.draw);
        await reload(page);
        await expectCalls(page, early);
        const stamps = await draw(page, 90, words.draw);
        expect(new Set(stamps).size).toBe(stamps.length);
        won.push(...prizes(table, stamps));
        expect(won.at(-1).call).toBe(stamps.length);
        const totals = points(table, won);
        expect(await players(page)).toEqual(table.map((player, index) => ({ ...player, score: totals[index] })));
        for (const [index, { winners }] of won.slice(-3).entries()) {
          await expect(page.locator("[data-prize]").nth(index).locator(".player")).toHaveText(winners);
        }
        if (set < 3) await button(page, words.next).click();
      }
      const totals = points(table, won);
      const result = await page.getByRole("heading", { name: words.result }).textContent();
      expect(table.map(({ name }) => result.includes(name))).toEqual(
        totals.map((total) => total === Math.max(...totals)),
      );
      await expect(status(page)).toContainText(result);
      await expect(button(page, words.next)).toHaveCount(0);
    });

    for (const [width, height] of [
      [1024, 768],
      [768, 1024],
    ]) {
      test(`five players fit at ${width}x${height}, from the first stamp to the summary`, async ({ page }) => {
        await page.setViewportSize({ width, height });
        await open(page, "#/tombala");
        for (const _ of range(3)) await button(page, words.add).click();
        await button(page, words.start).click();
        for (const count of [1, 60, 90]) {
          if (await button(page, words.draw).isEnabled()) await draw(page, count, words.draw);
          const overflow = await page
            .locator("html")
            .evaluate((root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]);
          expect.soft(overflow, `pixels over after ${(await calls(page)).length} stamps`).toEqual([0, 0]);
          for (const part of [".board", ".all-calls", ".scores"]) await expect(page.locator(part)).toBeVisible();
        }
      });
    }

    for (const [width, height] of [
      [1280, 720],
      [768, 1024],
      [360, 640],
    ]) {
      test(`Draw never moves at ${width}x${height}`, async ({ page }) => {
        await page.setViewportSize({ width, height });
        await open(page, "#/tombala");
        await button(page, words.start).click();
        const place = await button(page, words.draw).boundingBox();
        for (const count of [1, 45, 90]) {
          if (await button(page, words.draw).isEnabled()) await draw(page, count, words.draw);
          expect(await button(page, words.draw).boundingBox()).toEqual(place);
        }
      });
    }
  });
}

test("the language switch keeps the game, and outlasts a reload", async ({ page }) => {
  await start(page);
  const stamps = await draw(page, 2);
  await button(page, "Türkçe").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "tr");
  await expect(page.getByText("Torbada 88 taş var")).toBeVisible();
  await reload(page);
  await expect(button(page, "Taş çek")).toBeVisible();
  await button(page, "English").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(button(page, "Draw")).toBeVisible();
  await expectCalls(page, stamps);
});

test("players pick in turn, by click or by number, and never the same card", async ({ page }) => {
  await open(page, "#/tombala");
  const offered = await page.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card));
  expect(new Set(offered.map((number) => Math.ceil(number / 6))).size).toBe(10);
  await expect(status(page)).toHaveText("Player 1, pick a card");
  await button(page, "Card 3").click();
  await expect(status(page)).toHaveText("Player 2, pick a card");
  await button(page, "Card 3: Player 1").click();
  await expect(alert(page)).toContainText("Player 1 already has that card");
  await enter(textbox(page, "Card number"), "11");
  await expect(alert(page)).toContainText("from 1 to 10");
  await enter(textbox(page, "Card number"), "10");
  await expect(status(page)).toHaveText("Everybody has a card");
  await button(page, "Start").click();
  expect((await players(page)).map(({ card }) => card)).toEqual([offered[2], offered[9]]);
});

test("a refused name does not stay in its field", async ({ page }) => {
  await open(page, "#/tombala");
  await enter(textbox(page, "Name of player 1"), "Ali");
  await enter(textbox(page, "Name of player 2"), "ali");
  await expect(alert(page)).toContainText("already taken");
  await expect(textbox(page, "Name of player 2")).toHaveValue("Player 2");
});

test("a table seats two to ten", async ({ page }) => {
  await open(page, "#/tombala");
  await button(page, "Remove Player 2").click();
  await expect(alert(page)).toContainText("at least two");
  for (const _ of range(8)) await button(page, "Add player").click();
  await expect(alert(page)).toHaveCount(0);
  await button(page, "Add player").click();
  await expect(alert(page)).toContainText("at most 10");
  await button(page, "Start").click();
  expect(new Set((await players(page)).map(({ card }) => card)).size).toBe(10);
});

test("the bag passes from seat to seat, unless there is a fixed caller", async ({ page }) => {
  await start(page);
  for (const player of [1, 2, 1]) {
    await expect(status(page)).toContainText(`Your turn to draw, Player ${player}`);
    await draw(page, 1);
  }
  await button(page, "New game").click();
  await chooseTableOptions(page, TABLE.fixedCaller);
  await page.getByLabel("Who keeps the bag").selectOption({ label: "Player 2" });
  await button(page, "Start").click();
  for (const _ of range(2)) {
    await expect(status(page)).toContainText("Your turn to draw, Player 2");
    await draw(page, 1);
  }
});

test("with a real bag and full rows, scattered numbers make no çinko", async ({ page }) => {
  await open(page, "#/tombala");
  await button(page, "A full row, then two").click();
  const table = await start(page, TABLE.realBag);
  const own = table[0].numbers;
  await type(page, "91");
  await expect(alert(page)).toContainText("from 1 to 90");
  await type(page, own.filter((_, index) => index % 5 > 0).join(" "));
  await expectCallCount(page, 12);
  expect((await scores(page))[0]).toBe(0);
  for (const [row, index] of [0, 5, 10].entries()) {
    await page
      .getByRole("group", { name: "Board" })
      .getByRole("button", { name: `${own[index]}`, exact: true })
      .click();
    await expectCallCount(page, 13 + row);
    expect(await scores(page)).toEqual(points(table, prizes(table, await calls(page), true)));
  }
  await expect(status(page)).toContainText(`Tombala: Player 1, with number ${own[10]} (+15)`);
});

test("claims are checked, tie until the next stamp, and the set can always end", async ({ page }) => {
  const table = await start(page, TABLE.claims);
  const cover = async ({ name, numbers }, from, to) => {
    for (const number of numbers.slice(from, to)) await cell(seat(page, name), number).click();
  };
  await cover(table[0], 0, 5);
  await button(page, "Çinko! Player 1").click();
  await expect(alert(page)).toContainText("Not yet, Player 1: cover 5 more");
  // With two stamps left, any card has at least 13 drawn numbers.
  const stamps = await draw(page, 88);
  expect(await scores(page)).toEqual([0, 0]);
  await cover(table[0], 0, 5);
  const [first, second] = table.map((one) => ({ ...one, numbers: one.numbers.filter((n) => stamps.includes(n)) }));
  for (const player of [first, second]) {
    await cover(player, 0, 5);
    await button(page, `Çinko! ${player.name}`).click();
  }
  await expect(status(page)).toContainText("First çinko: Player 1 and Player 2");
  await cover(first, 5, 10);
  await button(page, "Çinko! Player 1").click();
  await draw(page, 1);
  await cover(second, 5, 10);
  await button(page, "Çinko! Player 2").click();
  await expect(alert(page)).toContainText("already been won");
  await draw(page, 1);
  await button(page, "End the set").click();
  await expect(button(page, "Next set")).toBeVisible();
  expect(await scores(page)).toEqual([15, 5]);
});

test.describe("against a computer", () => {
  test.beforeEach(async ({ page }) => {
    await openWithStoppedClock(page, "#/tombala");
    await button(page, "Add computer").click();
    await button(page, "Remove Player 2").click();
    await button(page, "Start").click();
    await draw(page, 1);
    await expect(status(page)).toContainText("Computer 1 draws next");
  });

  test("it draws once in its turn, after an undo too, and can be paused", async ({ page }) => {
    await page.clock.runFor(10_000);
    await expectCallCount(page, 2);
    await expect(status(page)).toContainText("Your turn to draw, Player 1");
    await button(page, "Undo").click();
    await page.clock.runFor(4000);
    await expectCallCount(page, 1);
    await button(page, "Pause").click();
    await expect(status(page)).toContainText("Computer 1 is waiting");
    await page.clock.runFor(20_000);
    await expectCallCount(page, 1);
    await button(page, "Resume").click();
    await page.clock.runFor(10_000);
    await expectCallCount(page, 2);
  });

  test("it still takes its turn after a reload", async ({ page }) => {
    await reload(page);
    await page.clock.runFor(10_000);
    await expectCallCount(page, 2);
  });

  test("it waits while the family is on another page, then takes its turn", async ({ page }) => {
    await link(page, "My games").click();
    await expect(button(page, "Resume: Tombala")).toBeVisible();
    await page.clock.runFor(10_000);
    await button(page, "Resume: Tombala").click();
    await expectCallCount(page, 1);
    await page.clock.runFor(10_000);
    await expectCallCount(page, 2);
  });
});

test("a match of one set ends in a rematch, on the same cards or on new ones", async ({ page }) => {
  const table = await start(page, TABLE.oneSet);
  await page.getByLabel("Show chances").check();
  await expect(page.getByText("an estimate, by simulation")).toBeVisible();
  await page.getByLabel("Show chances").uncheck();
  await draw(page);
  await button(page, "Rematch, same cards").click();
  await expectCalls(page, []);
  expect(await players(page)).toEqual(table);
  await draw(page);
  await button(page, "Rematch, new cards").click();
  await button(page, "Start").click();
  const next = await players(page);
  expect(next.map(({ name, score }) => [name, score])).toEqual(table.map(({ name }) => [name, 0]));
  expect(next.map(({ card }) => card)).not.toEqual(table.map(({ card }) => card));
});

test("undo and redo cross the end of a set, with the same stamps to come", async ({ page }) => {
  const table = await start(page);
  const stamps = await draw(page);
  await button(page, "Next set").click();
  const second = await draw(page, 1);
  for (const _ of range(3)) await button(page, "Undo").click();
  await expectCalls(page, stamps.slice(0, -1));
  expect(await scores(page)).toEqual(points(table, prizes(table, stamps.slice(0, -1))));
  await button(page, "Redo").click();
  await expectCalls(page, stamps);
  expect(await scores(page)).toEqual(points(table, prizes(table, stamps)));
  await button(page, "Next set").click();
  expect(await draw(page, 1)).toEqual(second);
});
