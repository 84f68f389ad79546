// A page that is left may be kept in the back/forward cache. These events stand in for that; the engines' tests do it.
import { button, expect, open, test } from "./helpers.js";
import { DEMO_42, expectCalls, type } from "./playing.js";

const send = (page, name) =>
  page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), name);
const locks = (page) =>
  expect.poll(() => page.evaluate(async () => Object.values(await navigator.locks.query()).flat().length));

test("a page that is left gives up its game, and takes it again on its return", async ({ page, context }) => {
  await open(page, DEMO_42);
  await type(page, "B1");
  await locks(page).toBe(1);
  await send(page, "pagehide");
  await locks(page).toBe(0);
  await send(page, "pageshow");
  await locks(page).toBe(1);

  const second = await context.newPage();
  await open(second, "#/bingo");
  await expect(button(second, "Play here")).toBeVisible();
});

test("a page that returns to a game now played elsewhere only watches", async ({ page, context }) => {
  await open(page, DEMO_42);
  await type(page, "B1");
  await send(page, "pagehide");
  await locks(page).toBe(0);
  const second = await context.newPage();
  await open(second, "#/bingo");
  await type(second, "B2");
  await expectCalls(second, [1, 2]);
  await send(page, "pageshow");
  await expect(button(page, "Play here")).toBeVisible();
  await expectCalls(page, [1, 2]);
  await expect(button(second, "Play here")).toHaveCount(0);
});
