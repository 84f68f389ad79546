// What people get before the app has arrived, and how little a guest's phone must fetch.
import { button, expect, open, test } from "./helpers.js";
import { cell, link } from "./playing.js";

/** Goes to the route with the wasm held back, and gives the function that lets it through. */
async function arrive(page, route) {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(route, { waitUntil: "commit" });
  return async () => {
    await (await held).continue();
    await page.locator("main h1").waitFor({ state: "attached" });
  };
}

const heading = (page) => page.getByRole("heading", { level: 1 });

test("the home page is there before the wasm, and nothing moves when the app takes over", async ({ page }) => {
  const start = await arrive(page, "#/");
  const look = async () => {
    await page.evaluate(() => document.fonts.load("1em Lexend"));
    const parts = [heading(page), link(page, "Tombala"), link(page, "Play Bingo"), link(page, "Open the Hall")];
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    return { boxes, text: await page.getByRole("main").innerText() };
  };
  await expect(heading(page)).toHaveText("What shall we play?");
  const before = await look();
  await link(page, "Play Tombala").focus();
  await start();
  expect(await look()).toEqual(before);
  await expect(link(page, "Play Tombala")).toBeFocused();
});

test("on a first visit the words are painted first, and the pictures move nothing", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  // The font would move things by itself.
  await page.route("**/*.woff2", () => {});
  await page.addInitScript(() => {
    window.measure = () => ({
      hasPictures: document.querySelector(".art .card").checkVisibility(),
      boxes: [...document.querySelectorAll(".art, .tile a")].map((part) => part.getBoundingClientRect().toJSON()),
    });
    window.firstFrame = new Promise((resolve) => {
      const look = () => (document.querySelector(".tile a") ? resolve(window.measure()) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  });
  await arrive(page, "#/");
  const { hasPictures, boxes } = await page.evaluate(() => window.firstFrame);
  expect(hasPictures).toBe(false);
  await expect.poll(() => page.evaluate(() => window.measure())).toEqual({ hasPictures: true, boxes });
});

test("a link that is followed early leads to its game", async ({ page }) => {
  const start = await arrive(page, "");
  await link(page, "Play Tombala").click();
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  await start();
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test.describe("in a Turkish browser", () => {
  test.use({ locale: "tr-TR" });

  test("the home page is Turkish from the start, until English is chosen", async ({ page }) => {
    const start = await arrive(page, "#/");
    await expect(heading(page)).toHaveText("Ne oynayalım?");
    await expect(page.locator("html")).toHaveAttribute("lang", "tr");
    await start();
    await button(page, "English").click();
    await page.reload({ waitUntil: "commit" });
    await expect(heading(page)).toHaveText("What shall we play?");
    await expect(page.locator("main")).toHaveCount(0);
  });
});

test("a guest's card loads the small app alone, and its links lead to the whole one", async ({ page }) => {
  const loaded = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && loaded.push(request.url().split("/").pop()));
  await open(page, "#/card/75/42");
  await button(page, "10").click();
  await open(page, "#/card/90/1-6");
  await expect(page.locator("[data-card]")).toHaveCount(6);
  expect(loaded).toEqual(["guest_bg.wasm"]);

  await link(page, "Bingo").click();
  await expect(button(page, "Draw")).toBeVisible();
  await open(page, "#/card/75/42");
  await expect(cell(page, 10)).toHaveAttribute("data-marked", "true");
  expect(loaded).toEqual(["guest_bg.wasm", "bingo-hall_bg.wasm"]);
});
