// A tap too many does nothing, a message moves nothing, and what cannot be used does not look as if it could.
import { answer, checkClaim, dialog, openHall, pane, TWO_PEOPLE, tab } from "./hall-helpers.js";
import { button, command, expect, open, test, textbox } from "./helpers.js";
import { alert, DEMO_42, expectCallCount, GAME_42, type } from "./playing.js";

const PHONE = { width: 360, height: 640 };

/** Where every control and number is. */
const places = (page) =>
  page.locator("button, input, [data-number]").evaluateAll((all) =>
    all
      .filter((one) => !one.closest(".floating"))
      .map((one) => one.getBoundingClientRect())
      .map(({ x, y, width }) => [x, y, width].join()),
  );

test.describe("a double tap that the browser does not count, as on iOS", () => {
  const doubleTap = (control, pause = 0) =>
    control.evaluate(async (control, pause) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const place = { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
      for (const wait of [pause, 0]) {
        const target = document.elementFromPoint(place.clientX, place.clientY);
        for (const type of ["pointerdown", "pointerup"])
          target.dispatchEvent(new PointerEvent(type, { ...place, pointerType: "touch" }));
        target.dispatchEvent(new MouseEvent("click", { ...place, detail: 1 }));
        await new Promise((resolve) => setTimeout(resolve, wait + 5));
      }
    }, pause);

  test("deletes one person, and two taps with a pause delete two", async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 1400 });
    await openHall(
      page,
      ["Ada", "Bo", "Cy", "Di"].map((name) => `add person ${name}`),
    );
    await tab(page, "Guests");
    await doubleTap(button(page, "Delete: Ada"));
    await expect(pane(page).locator(".people b")).toHaveText(["Bo", "Cy", "Di"]);
    await page.waitForTimeout(400);
    await doubleTap(button(page, "Delete: Bo"), 400);
    await expect(pane(page).locator(".people b")).toHaveText(["Di"]);
  });

  test("saves the field that it does not take the focus from", async ({ page }) => {
    await open(page, "#/tombala");
    await textbox(page, "Name of player 1").fill("Ayşe");
    await doubleTap(button(page, "Start"));
    await expect(page.locator('[data-player="Ayşe"]')).toBeVisible();
  });

  test("draws twice", async ({ page }) => {
    await open(page, GAME_42);
    await doubleTap(button(page, "Draw"));
    await expectCallCount(page, 2);
  });
});

test("a double click ticks a box and opens a disclosure once", async ({ page }) => {
  await open(page, "#/tombala");
  await page.getByText("More options").dblclick();
  await page.getByText("One set, not three").dblclick();
  await expect(page.getByLabel("One set, not three")).toBeChecked();
  await page.getByLabel("One fixed caller").dblclick();
  await expect(page.getByLabel("One fixed caller")).toBeChecked();
});

test.describe("a message moves nothing", () => {
  test("in Demo on a laptop", async ({ page }) => {
    await open(page, DEMO_42);
    await page.evaluate(() => document.fonts.ready);
    const before = await places(page);
    await type(page, "B20");
    await expect(alert(page)).toBeInViewport({ ratio: 1 });
    expect(await places(page)).toEqual(before);
  });

  test("after a refused Bingo! on a phone, and covers neither the card nor the foot", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await open(page, GAME_42);
    await button(page, "Options").click();
    await page.getByLabel("Mark the card myself").check();
    await button(page, "Close").click();
    await page.evaluate(() => scrollTo(0, 0));
    await button(page, "Bingo!").hover();
    const before = await places(page);
    await button(page, "Bingo!").click();
    await expect(alert(page)).toContainText("Not a bingo yet");
    expect(await places(page)).toEqual(before);
    const message = await alert(page).boundingBox();
    expect(message.y + message.height).toBeLessThan((await page.locator('[data-card="42"]').boundingBox()).y);
    await button(page, "Hide the message").click();
    await expect(alert(page)).toHaveCount(0);
  });

  test("in a dialog, and goes when the dialog is closed", async ({ page }) => {
    await openHall(page, [...TWO_PEOPLE, "mark 1"]);
    await button(page, "Correct a call").click();
    await dialog(page).waitFor();
    const before = await places(page);
    await button(page, "Replace it").click();
    await expect(alert(dialog(page))).toHaveText("Type at least one number.");
    expect(await places(page)).toEqual(before);
    await page.keyboard.press("Escape");
    await expect(alert(page)).toHaveCount(0);
  });
});

test("the log says what Undo took back, whether typed or pressed", async ({ page }) => {
  await openHall(page);
  await command(page, "mark 1 2 3");
  await command(page, "undo");
  await expect(answer(page)).toHaveText("Undone: calling B1, B2 and B3.");
  await button(page, "Redo").click();
  await expect(answer(page)).toHaveText("Redone: calling B1, B2 and B3.");
});

test.describe("a tab that only watches offers no move", () => {
  const enabled = (page) =>
    page
      .locator("main button:enabled:visible")
      .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));

  async function watch(context, route) {
    const other = await context.newPage();
    await open(other, route);
    await button(other, "Play here").waitFor();
    return other;
  }

  test("in the Hall", async ({ page, context }) => {
    await openHall(page, [...TWO_PEOPLE, "add person Bo", "add game line", "add game coverall", "mark 1"]);
    const other = await watch(context, "#/hall");
    const aids = ["Voice", "Check a claim", "Big screen", "More"];
    await expect.poll(() => enabled(other)).toEqual(["Play here", ...aids, "Check card 1", "Check card 42"]);
    await tab(other, "Guests");
    await expect.poll(() => enabled(other)).toEqual(["Play here", "Codes for phones"]);
    await tab(other, "Games");
    await expect.poll(() => enabled(other)).toEqual(["Play here"]);
    await button(other, "Play here").click();
    await expect(button(other, "Add a game")).toBeEnabled();
  });

  test("at a Tombala table that is being laid", async ({ page, context }) => {
    await open(page, "#/tombala");
    await button(page, "Add player").click();
    expect(await enabled(await watch(context, "#/tombala"))).toEqual(["Play here", "How to play"]);
  });
});

test("where calls are typed, New game leaves the focus in their field", async ({ page }) => {
  await open(page, DEMO_42);
  await type(page, "B10");
  await button(page, "New game").press("Enter");
  await expect(textbox(page, "Numbers")).toBeFocused();
});

test("checking the same card again brings its verdict back into sight", async ({ page }) => {
  await openHall(page, ["add cards 1-40"]);
  await checkClaim(page, 5, "no");
  await pane(page).evaluate((pane) => pane.scrollTo(0, pane.scrollHeight));
  await expect(page.locator("[data-claim]")).not.toBeInViewport();
  await checkClaim(page, 5, "no");
  await expect(page.locator("[data-claim]")).toBeInViewport();
});
