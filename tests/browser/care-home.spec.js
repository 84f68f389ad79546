// An afternoon of 90-ball in a care home, run from one phone.
import { cardsIn, dialog, link, numbersOn, openHall, pane, status, TWO_PEOPLE, tab } from "./hall-helpers.js";
import { button, calls, enter, expect, open, test, textbox } from "./helpers.js";

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };

test.use({ viewport: UPRIGHT, hasTouch: true, isMobile: true });

/** Notes each chime's first note and each utterance, in order. */
function listen() {
  window.heard = [];
  speechSynthesis.speak = ({ text, rate }) => text.trim() && window.heard.push({ text, rate });
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (Math.round(value) === 523) window.heard.push("chime");
    return set.call(this, value, time);
  };
}

/** Two taps in one place within a moment would count as one. */
async function tap(control) {
  await control.page().waitForTimeout(350);
  await control.tap();
}

/** From inside the page, since a whole game of real taps is slow. */
const callUntil = (page, numbers) =>
  button(page, "Next").evaluate(async (next, numbers) => {
    const called = () => document.querySelector("[data-calls]").dataset.calls.split(" ").map(Number);
    while (!numbers.every((number) => called().includes(number))) {
      const before = called().join();
      next.click();
      while (called().join() === before) await new Promise((resolve) => setTimeout(resolve));
    }
  }, numbers);

test("a carer runs the whole afternoon from a phone", { tag: "@everyday" }, async ({ page }) => {
  test.slow();
  await page.addInitScript(listen);
  await open(page, "#/hall/setup");
  await tap(button(page, "90 balls"));
  await tab(page, "Games");
  await tap(button(page, "Add a game"));
  await tap(button(dialog(page), "Full house"));
  await tap(button(page, "Duplicate: Game 1"));
  await tab(page, "Cards");
  await tap(button(page, "Single cards"));
  await textbox(page, "How many cards").fill("12");
  await tap(button(page, "1 (large print)"));
  await expect(pane(page)).toContainText("12 cards · 12 sheets");
  await tap(button(page, "Make the cards"));
  await expect(page.locator(".paper [data-card]")).toHaveCount(12);
  const [ticket] = await cardsIn(page);
  const numbers = await numbersOn(page.locator(".paper").first());
  await tap(link(page, "Back to the Hall"));
  await tap(button(page, "Big screen"));
  await tap(button(page, "Easy to see"));
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());

  await test.step("a chime, then the number, slowly, and again", async () => {
    await tap(button(page, "Next"));
    await expect.poll(() => calls(page)).toHaveLength(1);
    const spoken = { text: String((await calls(page))[0]), rate: expect.closeTo(0.7) };
    await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["chime", spoken]);
    await tap(button(page, "Again"));
    await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["chime", spoken, "chime", spoken]);
    expect(await calls(page)).toHaveLength(1);
  });

  await test.step("the number fills the screen either way up, after a reload too", async () => {
    await page.reload();
    for (const size of [SIDEWAYS, UPRIGHT]) {
      await page.setViewportSize(size);
      const height = () =>
        page.locator(".giant b").evaluate((digits) => Number.parseFloat(getComputedStyle(digits).fontSize));
      await expect.poll(height).toBeGreaterThan(250);
      for (const name of ["Next", "Again", "Undo", "Check a claim", "More"])
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
  });

  for (const [name, onwards] of [
    ["Edna", "Next game"],
    ["Walter", "Finish the night"],
  ]) {
    await test.step(`${name} wins`, async () => {
      await callUntil(page, numbers);
      await tap(button(page, "Check a claim"));
      await enter(textbox(page, "Card number"), String(ticket));
      await expect(page.locator(".spotlight")).toContainText("It wins!");
      await textbox(page, "Winner’s name").fill(name);
      await tap(button(page, "Accept the claim"));
      await expect(page.locator("[data-celebration]")).toContainText(name);
      await tap(button(page, onwards));
      await expect(page.locator("[data-scene]")).toBeVisible();
    });
  }
  await expect(page.locator("[data-scene=closing]")).toContainText(/Edna.*Walter/);
  await tap(link(page, "See the results"));
  await expect(pane(page).getByRole("row", { name: /Full house/ })).toHaveText([/Edna/, /Walter/]);
});

test("Fill this window has the board, Undo and the lot, and a number larger than the desk's", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "add game line", "mark 8 25 43 50 10 22 34 48"]);
  const size = async () => (await page.locator(".latest").boundingBox()).width;
  const onTheDesk = await size();
  await open(page, "#/hall/screen");
  await expect.poll(size).toBeGreaterThan(1.5 * onTheDesk);
  await tap(button(page, "O 63"));
  await tap(button(page, "Pick one by lot"));
  await expect(status(page)).toHaveText(/^Call 9: O63\. Bingo! [^!]+$/);
  await tap(button(page, "Undo"));
  await page.reload();
  await expect(button(page, "Pick one by lot")).toBeInViewport();
  await expect(textbox(page, "Command")).toHaveCount(0);
});

test("a win stays in sight however far the desk is scrolled, and Run takes the first tap", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "add cards 100-140", "mark 10 22 34 48"]);
  await textbox(page, "Command").tap();
  await page.keyboard.type("mark 63");
  await button(page, "Run").tap();
  await expect(page.getByText("Çağrı wins: Any line.")).toBeInViewport({ ratio: 1 });
  await expect(textbox(page, "Command")).toBeInViewport();
});
