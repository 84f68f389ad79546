import { chromium } from "@playwright/test";
import { By } from "selenium-webdriver";
import { startBroker } from "../broker.js";
import { CHROMIUM } from "../chromium.js";
import { ROW_OF_42 } from "../hall-helpers.js";
import { button, command, open } from "../helpers.js";
import { goLive } from "../live-helpers.js";
import { expect, test } from "./helpers.js";

test("a guest joins a Hall in Chromium, follows a new invitation and a reload, and wins", async ({ tab, host }) => {
  const broker = await startBroker();
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const desk = await browser.newPage({ locale: "en-US" });
    await open(desk, `${host.url}#/hall`);
    await command(desk, "add person Bo\nadd card 42 to Bo");
    await tab.open((await goLive(desk, broker)).slice(host.url.length));
    await tab.enter("Your name", "Bo");
    await button(desk, "Let them in").click();
    await expect.poll(() => tab.read("[data-card]", "data-card")).toEqual(["42"]);

    await button(desk, "Invite guests").click();
    await button(desk, "New invitation").click();
    await button(desk, "Close").click();
    await command(desk, `mark ${ROW_OF_42.join(" ")}`);
    await expect.poll(() => tab.calls()).toEqual(ROW_OF_42);
    for (const ball of ROW_OF_42) await tab.driver.findElement(By.css(`[data-number="${ball}"] button`)).click();
    await tab.reload();
    await tab.press("Bingo!");
    await button(desk, "Accept the claim").click();
    await expect.poll(async () => (await tab.read("[data-claim]")).join()).toContain("You win");
  } finally {
    await browser.close();
    await broker.remove();
  }
});
