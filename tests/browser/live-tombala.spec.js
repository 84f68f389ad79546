// A Tombala match with a seat on a phone, through a real Mosquitto.
import { button, calls, enter, expect, open } from "./helpers.js";
import { expectVerdict, goLive, inInvitation, join, knock, test } from "./live-helpers.js";
import { cell, expectCallCount, marked, numbers, reload, status } from "./playing.js";

const seat = (page, name) => page.locator(`[data-player="${name}"]`);

test("a cousin picks a card, draws in turn, covers, claims, and stays for the rematch", { tag: "@everyday" }, async ({
  page,
  broker,
  phone,
}) => {
  test.setTimeout(180_000);
  await open(page, "#/tombala");
  await enter(page.locator("#seat0"), "Gran");
  await page.getByLabel(/cover/).check();
  await page.getByText("More options").click();
  await page.getByLabel(/one set/i).check();
  const cousin = await join(await phone(await goLive(page, broker)), "Deniz");
  await expect(page.locator("#seat1")).toHaveValue("Deniz");
  await button(cousin, "Card 4").click();
  await expect(button(page, "Card 4: Deniz")).toBeVisible();
  const card = await cousin.locator("[data-card]").nth(3).getAttribute("data-card");
  await button(page, "Start").click();
  await expect(seat(cousin, "Deniz").locator("[data-card]")).toHaveAttribute("data-card", card);
  await expect(button(cousin, "Draw")).toBeDisabled();
  await expect(status(cousin)).toContainText("Gran draws next");
  await button(cousin, "Çinko!").click();
  await expectVerdict(cousin, "no", "Deniz");

  const own = await numbers(seat(cousin, "Deniz"));
  const covered = [];
  for (let count = 1; covered.length < 15; count++) {
    await button(count % 2 ? page : cousin, "Draw").click();
    await expectCallCount(cousin, count);
    const stamp = (await calls(cousin)).at(-1);
    if (!own.includes(stamp)) continue;
    await cell(cousin, stamp).click();
    covered.push(stamp);
    if (covered.length === 5) {
      await button(cousin, "Çinko!").click();
      await expect(seat(page, "Deniz")).toHaveAttribute("data-score", "5");
      await Promise.all([reload(page), reload(cousin)]);
    }
  }
  await expect.poll(() => marked(seat(page, "Deniz"))).toEqual(own);
  await button(cousin, "Tombala!").click();
  await expect(seat(cousin, "Deniz")).toHaveAttribute("data-score", "30");
  // Gran has covered nothing, but could still share it if her card is full.
  if (await button(page, "End the set").isVisible()) await button(page, "End the set").click();
  await expect(status(cousin)).toContainText("Deniz wins");

  await page.getByRole("button", { name: /same cards/i }).click();
  await expect(seat(cousin, "Deniz")).toHaveAttribute("data-score", "0");
  await button(page, "Draw").click();
  await expectCallCount(cousin, 1);
});

test("a seat moves to a phone in the middle of a match, and back to the table", async ({ page, broker, phone }) => {
  await open(page, "#/tombala");
  await enter(page.locator("#seat1"), "Deniz");
  await button(page, "Start").click();
  await button(page, "Draw").click();
  const cousin = await phone(await goLive(page, broker));
  await knock(cousin, "Stranger");
  await expect(cousin.getByRole("alert")).toContainText("The match has begun");
  await button(cousin, "Deniz").click();
  await button(page, "Let them in").click();
  await button(cousin, "Draw").dblclick();
  await expectCallCount(page, 2);
  await inInvitation(page, () => button(page, "Remove Deniz").click());
  await reload(cousin);
  await expect(status(cousin)).toContainText("taken you out");
  await button(page, "Draw").click();
  await expectCallCount(page, 3);
});
