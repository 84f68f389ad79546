// A tablet on the home network opens the game over plain http, where browsers withhold locks and service workers.
import { CHROMIUM } from "./chromium.js";
import { button, calls, command, expect, open, test } from "./helpers.js";
import { draw, expectCalls, link, reload } from "./playing.js";
import { FOLDER, PORT } from "./serve.js";

const SITE = `http://laptop.test:${PORT}${FOLDER}`;

test.use({
  serviceWorkers: "allow",
  launchOptions: {
    executablePath: CHROMIUM,
    args: ["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"],
  },
});

test("the games play and save, and phone codes lead to this address", async ({ page }) => {
  await open(page, `${SITE}#/bingo`);
  expect(await page.evaluate(() => [isSecureContext, "locks" in navigator])).toEqual([false, false]);
  await draw(page, 3);
  const drawn = await calls(page);
  await reload(page);
  await expectCalls(page, drawn);

  await link(page, "Hall").click();
  await command(page, "add person Ada\nadd card 42 to Ada\nmark 10");
  await expectCalls(page, [10]);
  await reload(page);
  await expectCalls(page, [10]);
  await page.goto(`${SITE}#/hall/setup/guests`);
  await button(page, "Codes for phones").click();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveAttribute("data-link", `${SITE}#/card/75/42`);
});

test("the home page never says that it works offline", async ({ page }) => {
  await open(page, `${SITE}#/`);
  await page.waitForLoadState("networkidle");
  await expect(page.getByText("Every move is saved on this device.")).toBeVisible();
  await expect(page.locator("[data-offline]")).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText(/offline|network/);
});
