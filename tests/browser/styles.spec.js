// The shipped font, layouts that hold without it, and a stylesheet that the oldest browsers can read.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { card, checkClaim, openHall, openScreen, TWO_PEOPLE } from "./hall-helpers.js";
import { button, expect, open, test } from "./helpers.js";
import { draw, range } from "./playing.js";
import { DIST } from "./serve.js";
import { clashesOnFirstSlip, openLongestLabel } from "./slips.js";

const builtStyles = () => {
  const app = readdirSync(DIST).find((name) => name.startsWith("app-"));
  return readFileSync(join(DIST, app, "style.css"), "utf8");
};

test("no media query is a range, which Safari before 16.4 would skip", () => {
  const queries = builtStyles().match(/@media[^{]*/g);
  expect(queries.join()).toContain("max-width");
  expect(queries.filter((query) => /[<>=]/.test(query))).toEqual([]);
});

test("without color-mix, as in Safari before 16.2, marks and blanks keep a ground", async ({ page }) => {
  const body = builtStyles().replaceAll("color-mix(", "unknown-mix(");
  await page.route("**/style.css", (route) => route.fulfill({ contentType: "text/css", body }));
  const CLEAR = "rgba(0, 0, 0, 0)";
  await open(page, "#/card/75/42");
  await button(page, "10").click();
  await expect(button(page, "10")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "10")).not.toHaveCSS("background-color", CLEAR);
  await page.goto("#/card/90/1");
  await expect(page.locator("td:not([data-number])").first()).not.toHaveCSS("background-color", CLEAR);
});

test("text and controls are drawn in Lexend, Turkish letters too", async ({ page, context }) => {
  const name = "Çağrı İŞĞ öüş";
  await openHall(page, [`add person ${name}`, `add card 1 to ${name}`]);
  await page.getByRole("heading", { name }).evaluate((heading) => heading.setAttribute("data-sample", ""));
  const session = await context.newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  async function isShipped() {
    const { root } = await session.send("DOM.getDocument");
    const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: "[data-sample]" });
    const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
    return fonts.length > 0 && fonts.every((font) => font.isCustomFont);
  }
  await expect.poll(isShipped).toBe(true);

  await button(page, "Settings").click();
  const families = await page
    .locator("button, input, select, textarea")
    .evaluateAll((controls) => controls.map((control) => getComputedStyle(control).fontFamily.split(",")[0]));
  expect(new Set(families)).toEqual(new Set(["Lexend"]));
});

test("the page shows before the font arrives", async ({ page }) => {
  await page.route("**/*.woff2", () => {});
  await page.goto("#/", { waitUntil: "commit" });
  await expect(page.getByRole("link", { name: "Play Bingo" })).toBeVisible();
  const faces = () => page.evaluate(() => [...document.fonts].map(({ display, status }) => ({ display, status })));
  await expect.poll(faces).toContainEqual({ display: "swap", status: "loading" });
  expect((await faces()).filter(({ display }) => display !== "swap")).toEqual([]);
});

test.describe("with a wide fallback font", () => {
  // Lexend enlarged stands in for it, wider than DejaVu Sans Bold, and the same on every machine.
  test.beforeEach(({ context }) => {
    const body = builtStyles().replaceAll("@font-face {", "@font-face { size-adjust: 118%;");
    expect(body).toContain("size-adjust: 118%");
    return context.route("**/style.css", (route) => route.fulfill({ contentType: "text/css", body }));
  });
  test.use({ reducedMotion: "reduce" });

  /** Who ties decides how long the summary is. */
  const alwaysTheSameDraw = () => {
    crypto.getRandomValues = (bytes) => bytes.fill(7);
  };

  const overflow = (page) =>
    page.locator("html").evaluate(async (root) => {
      await document.fonts.ready;
      return { across: root.scrollWidth - innerWidth, down: root.scrollHeight - innerHeight };
    });

  for (const [locale, add, start, drawName] of [
    ["en-US", "Add player", "Start", "Draw"],
    ["tr-TR", "Oyuncu ekle", "Başla", "Taş çek"],
  ]) {
    test.describe(locale, () => {
      test.use({ locale });

      for (const [width, height] of [
        [1024, 768],
        [768, 1024],
      ]) {
        test(`five at Tombala fit ${width}x${height}`, async ({ page }) => {
          await page.setViewportSize({ width, height });
          await page.addInitScript(alwaysTheSameDraw);
          await open(page, "#/tombala");
          for (const _ of range(3)) await button(page, add).click();
          await button(page, start).click();
          for (const count of [1, 45, 90]) {
            if (await button(page, drawName).isEnabled()) await draw(page, count, drawName);
            expect(await overflow(page)).toEqual({ across: 0, down: 0 });
          }
        });
      }

      test("no page scrolls sideways, from a phone to a laptop", async ({ page }) => {
        for (const route of [
          "#/",
          "#/bingo",
          "#/bingo?mode=race",
          "#/tombala",
          "#/hall",
          "#/games",
          "#/card/90/1",
          "#/print",
          "#/check",
        ]) {
          await page.goto("about:blank");
          await open(page, route);
          for (const width of [320, 760, 900, 1280]) {
            await page.setViewportSize({ width, height: 720 });
            expect.soft((await overflow(page)).across, `${route} at ${width}`).toBe(0);
          }
        }
      });
    });
  }

  for (const [balls, lacking, lines] of [
    [75, "nearly all", ["play for coverall: Hamper", "mark 10"]],
    [75, "two in each row", ["play for coverall", "mark 10 22 34 14 27 42 15 21 9 16 33 12 24 41"]],
    [90, "nearly all", ["play for full house", "mark 1"]],
  ]) {
    test(`the projector has room to check a ${balls}-ball card that lacks ${lacking}`, async ({ page }) => {
      await openHall(page, [`balls ${balls}`, ...TWO_PEOPLE, ...lines]);
      const screen = await openScreen(page);
      await checkClaim(page, 42, "no");
      await expect(card(screen, 42)).toBeVisible();
      for (const [width, height] of [
        [1024, 768],
        [1280, 720],
      ]) {
        await screen.setViewportSize({ width, height });
        const panel = await screen.locator(".spotlight").boundingBox();
        for (const part of [card(screen, 42), screen.getByText("Not yet")]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
          const box = await part.boundingBox();
          expect(Math.max(panel.y - box.y, box.y + box.height - panel.y - panel.height)).toBeLessThanOrEqual(0);
        }
      }
    });
  }

  for (const [balls, perPage] of [
    [75, 1],
    [75, 2],
    [75, 4],
    [75, 6],
    [90, 6],
  ]) {
    test(`the longest words stay on their slip, ${perPage} ${balls}-ball cards a page`, async ({ page }) => {
      await openLongestLabel(page, balls, perPage);
      expect(await clashesOnFirstSlip(page)).toEqual([]);
    });
  }
});
