// Every page and dialog, for everyone.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { sidewaysScrollers, TOURS } from "./access-scenes.js";
import { ball, card, checkClaim, dialog, openHall, pane, TWO_PEOPLE } from "./hall-helpers.js";
import { button, expect, open, test, textbox } from "./helpers.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const DESKTOP = { width: 1280, height: 720 };
// The second is the desktop at 200% zoom.
const SMALL = [
  { width: 320, height: 640 },
  { width: 640, height: 360 },
];

test.use({ reducedMotion: "reduce" });

/** The switch may be behind a dialog or inside the menu. The audience's view has none, and follows the settings. */
async function speak(page, language) {
  const toggle = page.locator(`nav [lang="${language}"] button`);
  if (await toggle.count()) {
    await toggle.dispatchEvent("click");
  } else {
    const host = await page.context().newPage();
    await open(host, "#/");
    await host.locator(`nav [lang="${language}"] button`).click();
    await host.close();
    await page.reload();
  }
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

const violations = (page) =>
  page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  }, TAGS);

function named(page, name) {
  const roles = ["button", "textbox", "log", "link"].map((role) => page.getByRole(role, { name, exact: true }));
  return roles.reduce((all, one) => all.or(one));
}

for (const [title, tour] of Object.entries(TOURS)) {
  test(`${title}: no axe violation, no sideways scrolling, each name once`, async ({ page, context }) => {
    test.setTimeout(120_000);
    await context.addInitScript(AXE);
    const faults = [];
    await tour(page, async (stop, names = [], statuses = names.length > 0 ? 1 : 0) => {
      const note = (where, found) => faults.push(...found.map((fault) => `${stop} (${where}): ${fault}`));
      for (const name of names) await expect.soft(named(page, name), `${stop}: ${name}`).toHaveCount(1);
      expect.soft([statuses, 1], `${stop}: status regions`).toContain(await page.locator("[role=status]").count());
      // Contrast depends on the theme and wording on the language, so two passes cover the four pairs.
      for (const [colorScheme, language, next] of [
        ["light", "en", "tr"],
        ["dark", "tr", "en"],
      ]) {
        await page.emulateMedia({ colorScheme });
        if (language === "en") note("light, en", await violations(page));
        for (const size of SMALL) {
          await page.setViewportSize(size);
          note(`${language}, ${size.width} px`, await sidewaysScrollers(page));
        }
        await page.setViewportSize(DESKTOP);
        if (language === "tr") note("dark, tr", await violations(page));
        await speak(page, next);
      }
    });
    expect(faults).toEqual([]);
  });
}

for (const route of ["#/", "#/bingo", "#/tombala", "#/hall", "#/games", "#/card/75/42", "#/check"]) {
  test(`Tab goes through ${route} with a visible focus`, async ({ page }) => {
    await (route === "#/hall" ? openHall(page, TWO_PEOPLE) : open(page, route));
    await page.getByRole("link", { name: "Bingo Hall" }).focus();
    for (let stops = 0; ; stops++) {
      expect(stops, "the focus is trapped").toBeLessThan(80);
      await page.keyboard.press("Tab");
      const focus = await page.evaluate(() => {
        const focused = document.activeElement;
        if (focused.matches("body, .brand")) return null;
        const shown = focused.closest("label.button") ?? focused;
        const [style, box] = [getComputedStyle(shown), shown.getBoundingClientRect()];
        const hasRing = style.outlineStyle !== "none" && Number.parseFloat(style.outlineWidth) >= 2;
        return {
          what: focused.outerHTML.slice(0, 120),
          isVisible: hasRing && box.width > 1 && box.bottom > 0 && box.top < innerHeight,
        };
      });
      if (!focus) break;
      expect(focus.isVisible, focus.what).toBe(true);
    }
  });
}

test("a dialog takes the focus, and gives it back on Escape", async ({ page }) => {
  await openHall(page, ["mark 1"]);
  await button(page, "Shop-bought card").press("Enter");
  await expect(dialog(page).getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Shop-bought card")).toBeFocused();
});

test("closing a claim by keyboard leaves the focus on a control", async ({ page }) => {
  await openHall(page, TWO_PEOPLE);
  await checkClaim(page, 42, "no");
  await button(page, "Play on").press("Enter");
  await expect(button(page, "Draw").or(textbox(page, "Card number")).and(page.locator(":focus"))).toHaveCount(1);
});

test("marks and calls show in forced colours", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const expectChange = async (part, act) => {
    const before = await part.screenshot();
    await act();
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    expect((await part.screenshot()).equals(before)).toBe(false);
  };
  for (const balls of [75, 90, 30]) {
    await page.goto("about:blank");
    await open(page, `#/card/${balls}/42`);
    const cell = page.locator("[data-number]").first();
    await expectChange(cell, () => cell.click());
  }
  await openHall(page, ["add cards 42"]);
  const call = (name) => () => ball(page, name).click();
  await expectChange(card(pane(page), 42).locator('[data-number="10"]'), call("B10"));
  // A later call takes away the ring that only the latest has.
  await expectChange(ball(page, "B1"), () => call("B1")().then(call("O75")));
});
