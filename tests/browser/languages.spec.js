// A language is fetched when it is used, and everything on screen follows a switch.
import { log, openHall, paste } from "./hall-helpers.js";
import { button, command, expect, open, test } from "./helpers.js";
import { alert, DEMO_42, GAME_42, seat, type } from "./playing.js";

const TURKISH = "**/languages/tr.txt";

function languageRequests(page) {
  const requests = [];
  page.on(
    "request",
    (request) => request.url().includes("/languages/") && requests.push(request.url().split("/").pop()),
  );
  return requests;
}

test("Turkish is fetched only once it is chosen, and only once", { tag: "@everyday" }, async ({ page }) => {
  const requests = languageRequests(page);
  await open(page, GAME_42);
  await button(page, "Draw").click();
  expect(requests).toEqual([]);
  for (const name of ["Türkçe", "English", "Türkçe"]) await button(page, name).click();
  await expect(button(page, "Top çek")).toBeVisible();
  expect(requests).toEqual(["tr.txt"]);
});

const FAILURES = {
  "does not arrive": (route) => route.abort(),
  "is a network's own page": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in</h1>" }),
};
for (const [failure, answer] of Object.entries(FAILURES)) {
  test(`when a language ${failure}, the page says so, plays on, and can try again`, async ({ page, errors }) => {
    await page.route(TURKISH, answer);
    await open(page, GAME_42);
    await button(page, "Türkçe").click();
    await expect(alert(page)).toHaveText("Türkçe could not be loaded. Check the connection and try again.");
    await page.reload();
    await expect(alert(page)).toContainText("Türkçe could not be loaded");
    await button(page, "Draw").click();
    await page.unroute(TURKISH);
    await button(page, "Türkçe").click();
    await expect(button(page, "Top çek")).toBeVisible();
    errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("ERR_FAILED")));
  });
}

test("a refusal and Undo's message follow a switch", async ({ page }) => {
  await open(page, DEMO_42);
  await type(page, "B10");
  await button(page, "Undo").click();
  await button(page, "Türkçe").click();
  await expect(page.locator(".toast")).toHaveText("Geri alındı: B10 çekilmesi.");
  await page.getByRole("textbox").fill("B20");
  await page.keyboard.press("Enter");
  await expect(alert(page)).toContainText("20, B değil I sütunundadır.");
  await button(page, "English").click();
  await expect(alert(page)).toHaveText("20 is under I, not B. Did you mean I20?");
});

test("the log follows a switch, with that language's numbers and its words for what to type", async ({ page }) => {
  await openHall(page);
  await paste(page, ["add cards 1-30000", "add card"]);
  await expect(log(page)).toContainText("at most 20,000 cards");
  await button(page, "Türkçe").click();
  await expect(page.getByRole("log")).toContainText("Bir salonda en çok 20.000 kart olabilir.");
  await expect(page.getByRole("log")).toContainText("add card [<kart>] to <ad>");
});

test("a pattern can be typed by its name in any language, and in any letter case", async ({ page }) => {
  await openHall(page);
  for (const name of ["Herhangi bir yatay sıra", "herhangi bir yatay sıra"]) {
    await command(page, "play for line");
    await command(page, `play for ${name}`);
    await expect(page.locator(".playing-for")).toContainText("Any row");
  }
});

test("names that the app made up follow a switch, and typed ones stay", async ({ page }) => {
  await open(page, "#/tombala");
  await page.locator("#seat1").fill("Bora");
  await button(page, "Add computer").click();
  await button(page, "Türkçe").click();
  await expect(page.locator("#seat0")).toHaveValue("Oyuncu 1");
  await button(page, "Bilgisayar ekle").click();
  await button(page, "Başla").click();
  await expect(page.getByRole("status")).toContainText("Sıra sizde, Oyuncu 1.");
  await button(page, "English").click();
  for (const name of ["Player 1", "Bora", "Computer 1", "Computer 2"]) await expect(seat(page, name)).toBeVisible();
});
