// What people get before the app has arrived, and how little a guest's phone must fetch.
import { button, calls, expect, open, test } from "./helpers.js";
import { cell, link } from "./playing.js";

/** Holds back the files until the function that it gives is called. */
async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => released.then(() => route.fallback()));
  return release;
}

/** Goes to the route with the wasm held back, and gives the function that lets it through. */
async function arrive(page, route, files = "**/*.wasm") {
  const release = await holdBack(page, files);
  await page.goto(route, { waitUntil: "commit" });
  return async () => {
    release();
    await page.locator("main h1").waitFor({ state: "attached" });
  };
}

/** The names of the wasm files that the page asks for, as it does. */
function wasmRequests(page) {
  const names = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && names.push(request.url().split("/").pop()));
  return names;
}

const busy = (page) => page.locator('[aria-busy="true"]');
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
  const loaded = wasmRequests(page);
  await open(page, "#/card/75/42");
  await button(page, "10").click();
  await open(page, "#/card/90/1-6");
  await expect(page.locator("[data-card]")).toHaveCount(6);
  expect(loaded).toEqual(["guest_bg.wasm"]);

  await link(page, "Bingo").click();
  await expect(button(page, "Draw")).toBeVisible();
  await open(page, "#/card/75/42");
  await expect(cell(page, 10)).toHaveAttribute("data-marked", "true");
  expect(loaded.filter((name) => name.endsWith("_bg.wasm"))).toEqual(["guest_bg.wasm", "bingo-hall_bg.wasm"]);
});

const PARTS = { bingo: null, tombala: "tombala", hall: "hall", words: "cards" };
for (const [name, part] of Object.entries(PARTS)) {
  for (const [width, height, locale] of [
    [1280, 720, "en-US"],
    [360, 640, "tr-TR"],
  ]) {
    test.describe(`${width} wide, in ${locale}`, () => {
      test.use({ viewport: { width, height }, locale });

      test(`#/${name} shows its first screen, which takes no input and does not jump`, async ({ page }) => {
        const start = await arrive(page, `#/${name}`);
        await expect(busy(page).locator("h1")).toBeAttached();
        await expect(page.getByRole("progressbar")).toBeVisible();
        await expect(
          page.locator("#app :is(button, input, select, textarea):enabled, #app input[type=file]"),
        ).toHaveCount(0);
        await expect(busy(page).locator("a[href], [data-calls], [data-card], [data-number], [data-seal]")).toHaveCount(
          0,
        );
        const look = async () => {
          await page.evaluate(() => document.fonts.load("1em Lexend", "aş"));
          return page
            .locator("#app :is(a, button, h2, select, textarea, table):visible")
            .evaluateAll((all) =>
              all.map((element) => [
                element.tagName,
                ...Object.values(element.getBoundingClientRect().toJSON()).map(Math.round),
              ]),
            );
        };
        const before = await look();
        expect(before.length).toBeGreaterThan(8);
        await start();
        await expect(busy(page)).toHaveCount(0);
        expect(await look()).toEqual(before);
      });
    });
  }

  test(`#/${name} asks for its own part at once, and works without the others`, async ({ page }) => {
    const isOwn = (file) => file === "bingo-hall_bg.wasm" || file.split(/[-.]/).includes(part);
    const requests = wasmRequests(page);
    await holdBack(page, ({ pathname }) => pathname.endsWith(".wasm") && !isOwn(pathname.split("/").pop()));
    const start = await arrive(page, `#/${name}`, "**/*_bg.wasm");
    await expect.poll(() => requests).toContain(part ? `${part}.wasm` : "bingo-hall_bg.wasm");
    expect(requests.filter((file) => !isOwn(file))).toEqual([]);
    await start();
    await expect(page.locator("main :is(button, textarea):enabled:visible").first()).toBeVisible();
    expect(new Set(requests).size).toBe(requests.length);
  });
}

test("a saved game is not shown as a new one while its code arrives", async ({ page }) => {
  await open(page, "#/bingo");
  await button(page, "Draw").click();
  await page.goto("about:blank");
  const start = await arrive(page, "#/bingo");
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  await page.waitForFunction(() => !document.getElementById("first-styles"));
  await expect(button(page, "Draw")).toHaveCount(0);
  await start();
  expect(await calls(page)).toHaveLength(1);
});

test("the other parts follow by themselves, so that moving on needs no network", async ({ page, context }) => {
  const last = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/cards.wasm"));
  await open(page, "#/bingo");
  await last;
  await context.setOffline(true);
  await link(page, "Hall").click();
  await expect(button(page, "Check a claim")).toBeVisible();
  await page.goBack();
  await link(page, "Tombala").click();
  await expect(button(page, "Start")).toBeVisible();
});

for (const [failure, answer] of Object.entries({
  "does not arrive": (route) => route.abort(),
  "is damaged": (route) => route.fulfill({ contentType: "application/wasm", body: "junk" }),
})) {
  test(`a part that ${failure} says so, and can be tried again`, async ({ page, errors }) => {
    await page.route("**/parts/hall-tombala.wasm", answer);
    await open(page, "#/bingo");
    await button(page, "Draw").click();
    await link(page, "Hall").click();
    await expect(heading(page)).toHaveText("This page could not be loaded");
    await page.goBack();
    expect(await calls(page)).toHaveLength(1);

    await link(page, "Tombala").click();
    await expect(heading(page)).toHaveText("This page could not be loaded");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(button(page, "Start")).toBeVisible();
    expect(errors.splice(0).filter((error) => !error.includes("Failed to load resource"))).toEqual([]);
  });
}

test("an app that does not arrive can be tried again, at the same address", async ({ page, errors }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("#/tombala");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  errors.length = 0;
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(button(page, "Start")).toBeEnabled();
});

test("a field that is tapped too early gets the typing once it is ready, and no ball is drawn", async ({ page }) => {
  const start = await arrive(page, "#/hall");
  await page.getByRole("textbox", { name: "Command" }).click({ force: true });
  await page.keyboard.type("lost ");
  await start();
  await expect(busy(page)).toHaveCount(0);
  await page.keyboard.type("add person Ada");
  await expect(page.getByRole("textbox", { name: "Command" })).toHaveValue("add person Ada");
  expect(await calls(page)).toEqual([]);
});

test("a part that failed comes by itself when the network returns", async ({ page, errors }) => {
  await page.route("**/parts/tombala.wasm", (route) => route.abort());
  await open(page, "#/tombala");
  await expect(heading(page)).toHaveText("This page could not be loaded");
  await expect(busy(page)).toHaveCount(0);
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(button(page, "Start")).toBeVisible();
  expect(errors.splice(0).filter((error) => !error.includes("Failed to load resource"))).toEqual([]);
});
