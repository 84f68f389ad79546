// One tap saves a field and presses a button, however slowly the page is drawn.
import { button, expect, test, textbox } from "./helpers.js";
import { FARM, listOfPictures, named, png } from "./pictures.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

/** Yew times a render by this clock, and so takes every pause that it can. */
const slowDown = (page) =>
  page.evaluate(() => {
    const now = Date.now;
    let lost = 0;
    Date.now = () => {
      lost += 20;
      return now() + lost;
    };
  });

test("the last caption is taken by the tap that agrees to it", async ({ page }) => {
  await listOfPictures(page, [...named(FARM.slice(0, 9)), png("IMG_2041.png", 50)]);
  await page.getByText("Share this list").tap();
  await slowDown(page);
  await textbox(page.locator(".caption-check"), "Caption of picture 10").fill("tractor");
  await button(page, "Use these captions").tap();
  await expect(textbox(page, "Link")).toHaveValue(/tractor/);
});
