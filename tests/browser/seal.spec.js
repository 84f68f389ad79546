import { createHash } from "node:crypto";
import { button, calls, expect, open, test, textbox } from "./helpers.js";
import { alert, draw, GAME_42, letterOf, link, range, reload, status, TOP_ROW_42, type } from "./playing.js";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const order = (secret, balls) =>
  range(balls).sort((a, b) => (sha256(`${secret}:${a}`) < sha256(`${secret}:${b}`) ? -1 : 1));
const sealOf = (page) => page.locator("[data-seal]").getAttribute("data-seal");
const secretOf = (page) => page.locator("[data-secret]").getAttribute("data-secret");
const name = (ball) => letterOf(ball) + ball;

const SECRET = sha256("a secret for the checker");
const ORDER = order(SECRET, 75);
const check = (page, balls, secret, calls) => open(page, `#/check?balls=${balls}&secret=${secret}&calls=${calls}`);

async function startTombala(page) {
  await open(page, "#/tombala");
  await button(page, "Start").click();
}

for (const [game, balls, begin, again] of [
  ["Bingo", 75, (page) => open(page, GAME_42), "New game"],
  ["Tombala", 90, startTombala, "Next set"],
]) {
  test(`${game} shows the seal first and the secret last, and both check out`, { tag: "@everyday" }, async ({
    page,
  }) => {
    await begin(page);
    const seal = await sealOf(page);
    await expect(page.getByText(`Fair-draw code ${seal.match(/.{4}/g).slice(0, 4).join(" ")}`)).toBeVisible();
    await draw(page, 3);
    await reload(page);
    const before = await page.content();
    const calls = await draw(page);
    const secret = await secretOf(page);
    expect(before).not.toContain(secret);
    expect(sha256(secret)).toBe(seal);
    expect(calls).toEqual(order(secret, balls).slice(0, calls.length));

    await link(page, "Check the draw").click();
    await expect(status(page)).toContainText(`follow the order that was fixed beforehand: all ${calls.length} of them`);
    expect(await sealOf(page)).toBe(seal);
    await page.goBack();
    await button(page, again).click();
    await expect(page.locator("[data-seal]")).not.toHaveAttribute("data-seal", seal);
    await expect(page.locator("[data-secret]")).toHaveCount(0);
  });
}

test("undoing a win hides the secret, and says that later calls prove nothing", async ({ page }) => {
  await open(page, GAME_42);
  const seal = await sealOf(page);
  const calls = await draw(page);
  await button(page, "Undo").click();
  await expect(page.locator("[data-secret]")).toHaveCount(0);
  await page.getByText(/^Fair-draw code /).click();
  await expect(page.getByText(`The draw could be looked at after call ${calls.length}`)).toBeVisible();
  expect(await sealOf(page)).toBe(seal);
});

test("a finished game offers a QR code once a phone can reach the page", async ({ page }) => {
  await open(page, GAME_42);
  await draw(page);
  await page.getByText(/^Fair-draw code /).click();
  await expect(page.getByText("For a QR code, set the public address")).toBeVisible();
  await button(page, "Settings").click();
  await page.getByText("Phones and QR codes").click();
  await textbox(page, "Public address").fill("https://bingo.example/");
  await button(page, "Close").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
});

test("the bare checker asks for the secret and the calls", async ({ page }) => {
  await open(page, "#/check");
  await expect(alert(page)).toHaveCount(0);
  await textbox(page, "Secret").fill(` ${SECRET.toUpperCase()} `);
  await textbox(page, "Calls in order").fill(
    ORDER.slice(0, 5)
      .map((ball) => `${letterOf(ball)} ${ball}`)
      .join(", "),
  );
  await button(page, "Check").click();
  await expect(status(page)).toContainText("all 5 of them");
  await reload(page);
  expect(await sealOf(page)).toBe(sha256(SECRET));
});

test("the checker reads calls as Demo does", async ({ page }) => {
  await open(page, "#/check");
  await textbox(page, "Secret").fill("00112233445566778899aabbccddeeff".repeat(2));
  await textbox(page, "Calls in order").fill("N–38 İ17");
  await button(page, "Check").click();
  await expect(status(page)).toContainText("all 2 of them");
});

test("the checker says so when it vouches for only the first calls", async ({ page }) => {
  await open(page, GAME_42);
  await draw(page, 1);
  await button(page, "Demo").click();
  await type(page, TOP_ROW_42);
  const shownAfter = (await calls(page)).length;
  await button(page, "Undo").click();
  await button(page, "Game").click();
  const all = await draw(page);
  test.skip(all.length <= shownAfter, "one game in thousands is won so early");
  await link(page, "Check the draw").click();
  await expect(status(page)).toContainText(`only the first ${shownAfter} of ${all.length}`);
});

test("the checker follows a whole bag of each size, and lists the order without calls", async ({ page }) => {
  for (const balls of [75, 90, 30]) {
    await check(page, balls, SECRET, order(SECRET, balls));
    await expect(status(page)).toContainText(`all ${balls} of them`);
  }
  await check(page, 75, SECRET, []);
  await expect(status(page)).toContainText("No calls were given");
  await page.getByText("The whole order", { exact: true }).click();
  await expect(page.getByText(ORDER.map(name).join(" "))).toBeVisible();
});

test("the checker says where the calls first leave the order", async ({ page }) => {
  const [first, second, third, fourth] = ORDER;
  await check(page, 75, SECRET, [first, second, fourth, third]);
  await expect(status(page)).toContainText(`at call 3: it was ${name(fourth)}, and the order has ${name(third)}`);
  await check(page, 75, SECRET, [first, first]);
  await expect(status(page)).toContainText("at call 2");
  await check(page, 75, SECRET, [...ORDER, first]);
  await expect(status(page)).toContainText("at call 76");
});

test("the checker refuses a bad link, and says what is wrong", async ({ page }) => {
  for (const [balls, secret, calls, reason] of [
    [80, SECRET, "1", "75, 90 or 30 balls, not “80”"],
    [75, SECRET.slice(1), "1", "must be 64 characters"],
    [75, SECRET, "1,76", "There is no 76"],
    [75, "z".repeat(64), "1", "must be 64 characters"],
    [75, SECRET, "1,what", "is not a call"],
  ]) {
    await check(page, balls, secret, calls);
    await expect(alert(page)).toContainText(reason);
    await expect(page.locator("[data-seal]")).toHaveCount(0);
  }
});

test("Bingo keeps its seal through Demo and back", async ({ page }) => {
  await open(page, GAME_42);
  const seal = await sealOf(page);
  for (const mode of ["Demo", "Game"]) await button(page, mode).click();
  expect(await sealOf(page)).toBe(seal);
});

test("a Tombala set can be checked after the next has begun", async ({ page }) => {
  await startTombala(page);
  const seal = await sealOf(page);
  const stamps = await draw(page);
  await button(page, "Next set").click();
  await link(page, "Check the draw of set 1").click();
  await expect(status(page)).toContainText(`follow the order that was fixed beforehand: all ${stamps.length} of them`);
  expect(await sealOf(page)).toBe(seal);
});
