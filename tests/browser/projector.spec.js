// The audience's window, beside the host's.
import { expectCalls, openHall, openScreen, tab } from "./hall-helpers.js";
import { button, calls, command, expect, open, test } from "./helpers.js";
import { expectCallCount } from "./playing.js";

test("the projector stays with its Hall, through a reload too", { tag: "@everyday" }, async ({ page, context }) => {
  await openHall(page, ["mark 1"]);
  const screen = await openScreen(page);
  const second = await context.newPage();
  await open(second, "#/hall");
  await tab(second, "Results");
  await button(second, "Open an empty Hall").click();
  await command(second, "mark 7");
  await expectCalls(second, [7]);
  await command(page, "mark 2");
  await expectCalls(screen, [1, 2]);
  await command(second, "mark 8");
  await screen.reload();
  await expectCalls(screen, [1, 2]);
  await expect(screen.locator('[aria-busy="true"]')).toHaveCount(0);
  await screen.keyboard.press("Space");
  await expectCallCount(page, 3);
  await expectCalls(second, [7, 8]);
});

test("a clicker draws whichever window has the focus", async ({ page }) => {
  await openHall(page);
  const screen = await openScreen(page);
  for (const [index, [view, key]] of [
    [screen, "Space"],
    [screen, "PageDown"],
    [screen, "ArrowRight"],
    [page, "ArrowRight"],
  ].entries()) {
    await view.keyboard.press(key);
    await expectCallCount(screen, index + 1);
  }
});

test("auto-call goes on in a covered window for as long as the audience's can be seen", async ({ page, context }) => {
  const hide = (view) => view.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await context.clock.install();
  await openHall(page);
  const screen = await openScreen(page);
  await button(page, "Auto-call").click();
  await hide(page);
  await expect
    .poll(
      async () => {
        await context.clock.runFor(1000);
        return (await calls(page)).length;
      },
      { intervals: [50] },
    )
    .toBeGreaterThan(1);
  await hide(screen);
  await context.clock.runFor(5000);
  const drawn = await calls(page);
  await context.clock.runFor(30_000);
  await expectCalls(page, drawn);
});
