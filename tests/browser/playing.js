// What the specs of Bingo and Tombala share.
import { readFile } from "node:fs/promises";
import { button, calls, enter, expect, open, textbox } from "./helpers.js";

export const DEMO_42 = "#/bingo?card=42&mode=demo";
export const GAME_42 = "#/bingo?card=42&mode=game";
export const TOP_ROW_42 = "B10 I22 N34 G48 O63";

export const status = (page) => page.getByRole("status");
export const alert = (page) => page.getByRole("alert");
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const cell = (scope, number) => scope.locator(`[data-number="${number}"]`).first();
export const type = (page, line) => enter(textbox(page, "Numbers"), line);
export const letterOf = (ball) => "BINGO"[Math.floor((ball - 1) / 15)];
export const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

const numbersIn = (cells) => cells.evaluateAll((all) => all.map((one) => Number(one.dataset.number)));
export const numbers = (card) => numbersIn(card.locator("[data-number]"));
export const marked = (card) => numbersIn(card.locator('[data-marked="true"]'));

export const expectCalls = (page, balls) =>
  expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", balls.join(" "));
export const expectCallCount = (page, count) =>
  expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", new RegExp(`^(\\d+( |$)){${count}}$`));

/** Draws that many, or until Draw is disabled. It uses the mouse, so a button that is covered draws nothing. */
export async function draw(page, count = 90, name = "Draw") {
  await expect(button(page, name)).toBeEnabled();
  const control = await button(page, name).elementHandle();
  // One round trip for each of a match's 250 draws, where Playwright's own click would take several.
  const look = () =>
    control.evaluate((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const calls = document.querySelector("[data-calls]").dataset.calls;
      return { calls, isDisabled: control.disabled, x: x + width / 2, y: y + height / 2 };
    });
  await control.evaluate((control) => control.scrollIntoView({ block: "nearest" }));
  let now = await look();
  for (let drawn = 0; drawn < count && !now.isDisabled; drawn++) {
    const before = now.calls;
    await page.mouse.click(now.x, now.y);
    now = await look();
    if (now.calls !== before) continue;
    await expect(page.locator("[data-calls]"), "a click on Draw must draw").not.toHaveAttribute("data-calls", before);
    now = await look();
  }
  return calls(page);
}

export async function reload(page) {
  await page.reload();
  await page.locator("main h1").waitFor({ state: "attached" });
}

/** From here on, time passes only through `page.clock`. */
export async function openWithStoppedClock(page, route) {
  await page.clock.install({ time: 0 });
  await open(page, route);
  await page.clock.pauseAt(3_600_000);
}

export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}

export const importFile = (page, name, text) =>
  page.getByLabel("Import a game").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });

export const savedGames = (page) => page.locator("main").getByRole("listitem");

export const TABLE = {
  claims: "We cover our own numbers",
  realBag: "A real bag",
  oneSet: "One set, not three",
  fixedCaller: "One fixed caller",
};

export async function chooseTableOptions(page, ...labels) {
  await page.getByText("More options", { exact: true }).click();
  for (const label of labels) await page.getByLabel(label).check();
}

export const seat = (page, name) => page.locator(`[data-player="${name}"]`);

/** Everybody at the Tombala table, with the card's numbers in reading order. */
export async function players(page) {
  await page.locator("[data-player]").first().waitFor();
  return page.locator("[data-player]").evaluateAll((seats) =>
    seats.map((one) => ({
      name: one.dataset.player,
      score: Number(one.dataset.score),
      card: one.querySelector("[data-card]").dataset.card,
      numbers: [...one.querySelectorAll("[data-number]")].map((cell) => Number(cell.dataset.number)),
    })),
  );
}

export const scores = async (page) => (await players(page)).map(({ score }) => score);

/** The slow, obvious scorer: for each of a set's three prizes, the call that wins it and who shares it. */
export function prizes(table, stamps, byRows = false) {
  const reached = ({ numbers }, drawn) => {
    const hits = (some) => some.filter((number) => drawn.includes(number)).length;
    const rows = [0, 5, 10].filter((start) => hits(numbers.slice(start, start + 5)) === 5);
    return byRows ? rows.length : Math.floor(hits(numbers) / 5);
  };
  return [1, 2, 3].map((rank) => {
    const winnersAt = (call) => table.filter((player) => reached(player, stamps.slice(0, call)) >= rank);
    const call = range(stamps.length).find((call) => winnersAt(call).length > 0);
    return { points: 5 * rank, call, winners: call ? winnersAt(call).map(({ name }) => name) : [] };
  });
}

export const points = (table, won) =>
  table.map(({ name }) => won.reduce((sum, prize) => sum + (prize.winners.includes(name) ? prize.points : 0), 0));

export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
