// What the guests see: the big screen and their phones.
import {
  card,
  cardsIn,
  checkClaim,
  dialog,
  expectCalls,
  fromMore,
  marksOn,
  numbersOn,
  openHall,
  openScreen,
  PUBLIC_ADDRESS,
  setPublicAddress,
  status,
  TWO_PEOPLE,
  tab,
} from "./hall-helpers.js";
import { button, command, enter, expect, open, test, textbox } from "./helpers.js";

test("the audience sees no spoilers and no controls", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "add cards 2-3", "mark 10 22 48 15 20 34 55 67"]);
  const screen = await openScreen(page);
  await expect(screen.locator("[data-card], [data-secret], input, textarea, a")).toHaveCount(0);
  await expect(screen.locator("main")).not.toContainText(/Ada|Çağrı|Needs|Bingo!|Card/);
  await expect(screen.getByRole("button")).toHaveText(["Full screen"]);
  await button(screen, "Full screen").click();
  await expect.poll(() => screen.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await fromMore(page, "End game");
  await expect(screen.locator("[data-secret]")).toBeVisible();
  await expectCalls(screen, [10, 22, 48, 15, 20, 34, 55, 67]);
});

test("the audience's window follows with storage blocked", async ({ page, context }) => {
  await context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await openHall(page, [...TWO_PEOPLE, "mark 10 22"]);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  const screen = await openScreen(page);
  await expectCalls(screen, [10, 22]);
  await screen.reload();
  await expectCalls(screen, [10, 22]);
  await command(page, "mark 34 48 63");
  await expect(status(screen)).toContainText("Bingo! Çağrı, card 42");
});

test("the audience's view fits a projector, with a card being checked", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "play for coverall: Hamper", "mark 10 22"]);
  const screen = await openScreen(page);
  await checkClaim(page, 42, "no");
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
  ]) {
    await screen.setViewportSize({ width, height });
    for (const part of [
      card(screen, 42),
      screen.getByText("Not yet"),
      screen.locator(".board"),
      screen.locator("[data-seal]"),
    ]) {
      await expect(part, `${width} × ${height}`).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("a phone keeps each card's marks across a reload", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "#/card/75/42,1");
  expect(await cardsIn(page)).toEqual([42, 1]);
  for (const number of ["10", "22", "63", "22"]) await button(card(page, 42), number).click();
  await page.reload();
  await expect.poll(() => marksOn(card(page, 42))).toEqual([10, 63]);
  expect(await marksOn(card(page, 1))).toEqual([]);
  await button(page, "Clear the marks").click();
  await expect.poll(() => marksOn(page)).toEqual([]);
  await button(page, "Undo").click();
  await expect.poll(() => marksOn(page)).toEqual([10, 63]);

  for (const [balls, size] of [
    [90, 15],
    [30, 9],
  ]) {
    await page.goto(`#/card/${balls}/42`);
    await expect.poll(() => numbersOn(page)).toHaveLength(size);
    expect(await marksOn(page)).toEqual([]);
  }
  await page.goto("#/card/75/0");
  await expect(page.getByRole("alert")).toBeVisible();
});

test("on localhost there is no code until the public address is set", async ({ page }) => {
  await openHall(page, TWO_PEOPLE);
  const screen = await openScreen(page);
  const code = (view) => view.getByRole("img", { name: "QR code" });
  await tab(page, "Guests");
  await button(page, "Codes for phones").click();
  await expect(dialog(page).getByRole("alert")).toContainText("localhost, which a phone cannot reach");
  await enter(textbox(page, "Public address"), "http://localhost:8080/");
  await expect(dialog(page).getByRole("alert")).toContainText("A phone cannot open that address.");
  for (const view of [page, screen]) await expect(code(view)).toHaveCount(0);

  await setPublicAddress(page);
  await expect(code(page)).toHaveAttribute("data-link", `${PUBLIC_ADDRESS}#/card/75/1`);
  await button(page, "Next").click();
  await expect(code(screen)).toHaveAttribute("data-link", `${PUBLIC_ADDRESS}#/card/75/42`);
  await expect(screen.getByText("Çağrı")).toBeVisible();
});
