// A language needs no edit but its file, reaches every word on every screen, and breaks no layout by being long.
import { sidewaysScrollers, TOURS } from "../access-scenes.js";
import { test as base, expect, open } from "../helpers.js";
import { serve } from "../serve.js";
import { CODE, DIST, plainEnglish, SIGN } from "./build.js";

const SIZES = [
  { width: 320, height: 640 },
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  { width: 1280, height: 720 },
];
const ENGLISH = plainEnglish();

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const host = await serve(DIST);
    await use(host.url);
    host.stop();
  },
});
test.use({ reducedMotion: "reduce" });

/** The list may be behind a dialog or inside the menu. The audience's view has none, and follows the settings. */
async function speak(page, code) {
  const hasList = (await page.locator("nav select").count()) > 0;
  const chooser = hasList ? page : await page.context().newPage();
  if (!hasList) await open(chooser, "#/");
  await chooser.locator("nav select").selectOption({ index: code === "en" ? 0 : 1 }, { force: true });
  if (!hasList) {
    await chooser.close();
    await page.reload();
    await page.locator("main h1").waitFor({ state: "attached" });
  }
  await expect(page.locator("html")).toHaveAttribute("lang", code);
}

/** Every text, label and name on the page, apart from the lists of languages, the ready lists and what was typed. */
const words = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("body *:not(noscript, noscript *)")]
      .filter((element) => ![...(element.closest("select")?.options ?? [])].some(({ text }) => text === "Türkçe"))
      .filter((element) => !element.closest(".gallery[lang=en]"))
      .flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
        ...["aria-label", "placeholder"].map((name) => element.getAttribute(name)),
        ...(element.localName === "input" ? [element.value] : []),
      ])
      .filter(Boolean),
  );

/** Controls whose words spill out of them, that stick out of the window, or that lie on another. */
const brokenControls = (page) =>
  page.evaluate(() => {
    const root = document.querySelector("dialog[open]") ?? document;
    const controls = [...root.querySelectorAll("button, .button, nav a, summary")]
      .filter((control) => control.checkVisibility() && !control.closest("[data-grid], .scrolls"))
      .map((control) => ({ control, box: control.getBoundingClientRect(), name: control.textContent }));
    const spills = ({ control, box }) => {
      const range = document.createRange();
      range.selectNodeContents(control);
      const text = range.getBoundingClientRect();
      const isCutOnPurpose = [control, ...control.querySelectorAll("*")].some(
        (part) => getComputedStyle(part).overflow === "hidden",
      );
      return !isCutOnPurpose && Math.max(box.left - text.left, text.right - box.right, text.bottom - box.bottom) > 2;
    };
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const liesOnSibling = (one) =>
      controls.some(
        (other) => other !== one && other.control.parentNode === one.control.parentNode && overlap(one.box, other.box),
      );
    return controls
      .filter((one) => spills(one) || one.box.left < -1 || one.box.right > innerWidth + 1 || liesOnSibling(one))
      .map(({ name }) => `the control “${name}” does not fit`);
  });

for (const [title, tour] of Object.entries(TOURS)) {
  test(title, async ({ page }) => {
    const faults = [];
    await tour(page, async (stop) => {
      const note = (where, found) => faults.push(...found.map((fault) => `${stop} (${where}): ${fault}`));
      await speak(page, CODE);
      await expect.soft
        .poll(async () => (await words(page)).filter((text) => ENGLISH.includes(text)), stop)
        .toEqual([]);
      expect((await words(page)).join()).toContain(SIGN);
      for (const size of SIZES) {
        await page.setViewportSize(size);
        note(`${size.width} px`, [...(await sidewaysScrollers(page)), ...(await brokenControls(page))]);
      }
      await speak(page, "en");
      await expect.soft.poll(async () => (await words(page)).filter((text) => text.includes(SIGN)), stop).toEqual([]);
    });
    expect(faults).toEqual([]);
  });
}

test.describe("in a browser that prefers it", () => {
  test.use({ locale: CODE });

  test("the home page has it before any wasm, and so has the notice of a failure", async ({ page, errors }) => {
    const held = new Promise((resolve) => page.route("**/*_bg.wasm", resolve));
    await page.goto("#/", { waitUntil: "commit" });
    await expect(page.getByRole("heading", { level: 1 })).toContainText(SIGN);
    await (await held).abort();
    await expect(page.locator(`.fallback p[lang="${CODE}"]`)).toContainText(SIGN);
    errors.length = 0;
  });
});
