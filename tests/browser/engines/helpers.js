// What the engines' tests share. Elements are found as docs/page-contract.md promises, or else by accessible name.
import { test as base, expect } from "@playwright/test";
import { By, Key } from "selenium-webdriver";
import { DIST, serve } from "../serve.js";
import { withEngine } from "./launch.js";

/** Tries until the page is ready for it, since WebDriver itself waits for nothing. */
async function eventually(action) {
  let result;
  await expect(async () => {
    result = await action();
  }).toPass({ timeout: 15_000, intervals: [20, 50, 100, 250] });
  return result;
}

function tabOf(driver, site) {
  const started = () => eventually(() => driver.findElement(By.css("main h1")));

  return {
    driver,
    async open(route) {
      await driver.get(site + route);
      await started();
    },
    /** WebDriver's own refresh goes round the caches, as no user's does. */
    async reload() {
      await driver.executeScript(() => {
        window.isLeaving = true;
        setTimeout(() => location.reload());
      });
      await eventually(async () => expect(await driver.executeScript(() => window.isLeaving)).toBeFalsy());
      await started();
    },
    async press(name) {
      const named = `//button[@aria-label="${name}" or (not(@aria-label) and normalize-space()="${name}")]`;
      const button = await eventually(async () => {
        const found = await driver.findElement(By.xpath(named));
        expect(await found.isEnabled(), `${name} is enabled`).toBe(true);
        return found;
      });
      await button.click();
    },
    async type(name, text) {
      const field = `//*[self::input or self::textarea]`;
      const labelled = `${field}[@aria-label="${name}"] | //label[normalize-space()="${name}"]${field}`;
      await (await eventually(() => driver.findElement(By.xpath(labelled)))).sendKeys(text);
    },
    enter(name, text) {
      return this.type(name, text + Key.ENTER);
    },
    /** That attribute of every element that matches, or else its text. */
    read: (selector, attribute) =>
      driver.executeScript(
        (selector, attribute) =>
          [...document.querySelectorAll(selector)].map((one) =>
            attribute ? one.getAttribute(attribute) : one.textContent,
          ),
        selector,
        attribute,
      ),
    async calls() {
      return (await this.read("[data-calls]", "data-calls")).join().split(" ").filter(Boolean).map(Number);
    },
    async status() {
      return (await this.read('[role="status"]')).join();
    },
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  engine: [({}, use, { project }) => withEngine(project.name, use), { scope: "worker" }],

  /** A host on a port of its own, so that each test has empty storage. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  host: async ({}, use) => {
    const host = await serve(DIST);
    await use(host);
    host.stop();
  },

  tab: async ({ engine: { driver }, host }, use) => {
    const first = await driver.getWindowHandle();
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    await use(tabOf(driver, host.url));
    for (const other of (await driver.getAllWindowHandles()).filter((handle) => handle !== first)) {
      await driver.switchTo().window(other);
      await driver.close();
    }
    await driver.switchTo().window(first);
    await driver.get("about:blank");
  },
});
export { expect };
