import { By } from "selenium-webdriver";
import { points, prizes } from "../playing.js";
import { expect, test } from "./helpers.js";

const ROW_OF_42 = "B10 I22 N34 G48 O63";

const expectCalls = (tab, balls) => expect.poll(() => tab.calls()).toEqual(balls);

/** Presses Draw until `isEnough` says so of the calls. */
async function drawUntil(tab, isEnough) {
  let calls = await tab.calls();
  while (!isEnough(calls)) {
    await tab.press("Draw");
    await expect.poll(() => tab.calls()).toHaveLength(calls.length + 1);
    calls = await tab.calls();
  }
  return calls;
}

const numbersIn = async (tab, scope) => (await tab.read(`${scope} [data-number]`, "data-number")).map(Number);

test("Bingo is drawn to a win, across a reload", async ({ tab }) => {
  await tab.open("#/bingo?card=42&mode=game");
  const cells = (await numbersIn(tab, '[data-card="42"]')).toSpliced(12, 0, "free");
  expect(cells.slice(0, 5)).toEqual([10, 22, 34, 48, 63]);
  const five = [0, 1, 2, 3, 4];
  const line = (first, step) => five.map((at) => cells[first + at * step]);
  const lines = [
    ...five.map((row) => line(5 * row, 1)),
    ...five.map((column) => line(column, 5)),
    line(0, 6),
    line(4, 4),
    [0, 4, 20, 24].map((corner) => cells[corner]),
  ];
  const hasLine = (calls) => lines.some((one) => one.every((cell) => cell === "free" || calls.includes(cell)));

  const early = await drawUntil(tab, (calls) => calls.length === 3);
  await tab.reload();
  await expectCalls(tab, early);
  expect(await tab.status()).not.toContain("Bingo!");
  const calls = await drawUntil(tab, hasLine);
  await expect.poll(() => tab.status()).toContain("Bingo!");
  await tab.reload();
  await expectCalls(tab, calls);
  expect(await tab.status()).toContain("Bingo!");
});

test("a set of Tombala is drawn and scored, across a reload", async ({ tab }) => {
  await tab.open("#/tombala");
  await tab.press("Start");
  const early = await drawUntil(tab, (calls) => calls.length === 3);
  await tab.reload();
  await expectCalls(tab, early);

  const table = [];
  for (const name of await tab.read("[data-player]", "data-player")) {
    table.push({ name, numbers: await numbersIn(tab, `[data-player="${name}"]`) });
  }
  expect(table.map(({ numbers }) => numbers.length)).toEqual([15, 15]);
  const stamps = await drawUntil(tab, (calls) => table.some(({ numbers }) => numbers.every((n) => calls.includes(n))));
  const scores = points(table, prizes(table, stamps)).map(String);
  await expect.poll(() => tab.read("[data-player]", "data-score")).toEqual(scores);
  await tab.reload();
  await tab.press("Next set");
  await expectCalls(tab, []);
  expect(await tab.read("[data-player]", "data-score")).toEqual(scores);
});

test("the Hall finds its winner and checks a claim, across a reload", async ({ tab }) => {
  await tab.open("#/hall");
  for (const line of ["add person Ada", "add card 42 to Ada", "mark 10 22 34 48"]) await tab.enter("Command", line);
  await expectCalls(tab, [10, 22, 34, 48]);
  await tab.reload();
  await expectCalls(tab, [10, 22, 34, 48]);
  expect(await tab.status()).not.toContain("Ada");
  await tab.enter("Command", "mark 63");
  await expect.poll(() => tab.status()).toMatch(new RegExp(`Ada.*${ROW_OF_42}`));
  await tab.type("Card number", "42");
  await tab.press("Check a claim");
  await expect.poll(() => tab.read("[data-claim]", "data-claim")).toEqual(["win"]);
});

test("the big screen's floating buttons keep to the stage's corner", async ({ tab }) => {
  await tab.open("#/hall");
  for (const line of ["add person Ada", "add card 42 to Ada", `mark ${ROW_OF_42}`]) await tab.enter("Command", line);
  await expect.poll(() => tab.status()).toContain("Ada");
  await tab.open("#/hall/screen");
  const cornerOf = (selector) =>
    tab.driver.executeScript((selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box?.width ? [box.right, box.bottom].map(Math.round) : selector;
    }, selector);
  await expect(async () => expect(await cornerOf(".due")).toEqual(await cornerOf(".stage"))).toPass({
    timeout: 15_000,
  });
});

test("the second window follows the Hall to a win", async ({ tab }) => {
  const { driver } = tab;
  await tab.open("#/hall");
  for (const line of ["add person Ada", "add card 42 to Ada", "mark 10 22"]) await tab.enter("Command", line);
  const desk = await driver.getWindowHandle();
  await tab.press("Big screen");
  await tab.press("Open a second window");
  await expect.poll(() => driver.getAllWindowHandles()).toHaveLength(2);
  const screen = (await driver.getAllWindowHandles()).find((handle) => handle !== desk);
  await driver.switchTo().window(screen);
  await expectCalls(tab, [10, 22]);

  await driver.switchTo().window(desk);
  await tab.enter("Command", "mark 34 48 63");
  await driver.switchTo().window(screen);
  await expectCalls(tab, [10, 22, 34, 48, 63]);
  expect(await tab.status()).toMatch(/Bingo!.*Ada/);
});

test("a phone's card is square, fits, and keeps its marks across a reload", async ({ tab }) => {
  const { driver } = tab;
  // A desktop browser may stop short of this width, but is still in the phone's layout.
  await driver.manage().window().setRect({ width: 360, height: 800 });
  await tab.open("#/card/75/42");
  for (const number of ["10", "22", "63", "22"]) await tab.press(number);
  await tab.reload();
  await expect.poll(() => tab.read('[data-marked="true"]', "data-number")).toEqual(["10", "63"]);
  const { width, height } = await driver.findElement(By.css('[data-number="10"]')).getRect();
  expect(width).toBeGreaterThan(44);
  expect(height / width).toBeCloseTo(1, 0.5);
  expect(await driver.executeScript(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
});

test("after one visit the game starts with its host gone", async ({ tab, host }) => {
  await tab.open("#/");
  await expect.poll(() => tab.read("[data-offline]", "data-offline")).toEqual(["ready"]);
  host.stop();
  await tab.reload();
  await tab.open("#/bingo?card=42&mode=demo");
  await tab.enter("Numbers", ROW_OF_42);
  await expect.poll(() => tab.status()).toContain("Bingo!");
});

test("a tab that leaves the site and reopens it, or goes back, still plays its game", async ({ tab, host }) => {
  const { driver } = tab;
  const leave = () => driver.get(`${host.url.replace("127.0.0.1", "localhost")}icons/ball.svg`);
  async function expectPlaying(call, calls) {
    // Whether it plays is settled once the tab holds a lock and waits for none.
    const locks = () => driver.executeScript(() => navigator.locks.query());
    await expect.poll(locks).toMatchObject({ held: [expect.anything()], pending: [] });
    await tab.enter("Numbers", call);
    await expectCalls(tab, calls);
    expect((await tab.read('[role="alert"]')).join()).not.toContain("being played in another tab");
  }

  await tab.open("#/bingo?card=42&mode=demo");
  await expectPlaying("B1", [1]);
  await leave();
  await tab.open("#/bingo");
  await expectPlaying("B2", [1, 2]);
  await leave();
  await driver.navigate().back();
  await expectPlaying("B3", [1, 2, 3]);
});

test("a list's BOM is honoured, and its encoding is asked for where it has none", async ({ tab }) => {
  const drop = (bytes) =>
    tab.driver.executeScript(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "words.txt"));
        const input = Object.assign(document.querySelector("input[type=file]:not([accept])"), {
          files: transfer.files,
        });
        input.dispatchEvent(new Event("change", { bubbles: true }));
      },
      [...bytes],
    );
  const expectSquares = (words) => expect.poll(() => tab.read("[data-item]", "data-item")).toEqual(words);
  await tab.open("#/words");
  await drop(Buffer.from("\ufeffçay\r\nışık", "utf16le"));
  await expectSquares(["çay", "ışık"]);
  await drop(Buffer.from("\ufeffşal\r\nsüt", "utf16le").swap16());
  await expectSquares(["şal", "süt"]);
  await drop(Buffer.from("thé\r\ncafé", "latin1"));
  await tab.press("Use this encoding");
  await expectSquares(["thé", "café"]);
});
