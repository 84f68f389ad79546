// Where phones meet corrections, Undo, reloads, hidden answers and other servers, through a real Mosquitto.
import { expectCalls, marksOn, openHall, ROW_OF_42, status, verdict } from "./hall-helpers.js";
import { button, command, expect, textbox } from "./helpers.js";
import {
  daub,
  expectLamp,
  expectVerdict,
  forgiveFailedConnections,
  giveCard,
  goLive,
  inInvitation,
  join,
  PATIENTLY,
  publishUnreadableBoard,
  test,
} from "./live-helpers.js";
import { range, reload } from "./playing.js";

async function mark(page, phone, balls) {
  await command(page, `mark ${balls.join(" ")}`);
  await expect(phone.locator("[data-calls]")).toHaveAttribute("data-calls", new RegExp(`\\b${balls.at(-1)}$`));
}

/** Bo holds card 42, and has marked its top row. */
async function withBo(page, phone, link) {
  const bo = await join(await phone(link), "Bo");
  await giveCard(page, bo, "Bo", 42);
  await daub(bo, ROW_OF_42);
  return bo;
}

test("only the phone that holds a prize celebrates it", async ({ page, broker, phone }) => {
  await openHall(page, ["add game line", "add prize corners"]);
  const link = await goLive(page, broker);
  const [bo, ada] = [await withBo(page, phone, link), await join(await phone(link), "Ada")];
  await giveCard(page, ada, "Ada", 1);
  await mark(page, bo, ROW_OF_42);
  await button(bo, "Bingo!").click();
  await button(page, "Accept the claim").click();
  await expectVerdict(bo, "win", "You win!");

  const face = await ada.locator("[data-number]").allTextContents();
  const corners = [0, 4, 19, 23].map((slot) => Number(face[slot]));
  await daub(ada, corners);
  await mark(
    page,
    ada,
    corners.filter((ball) => !ROW_OF_42.includes(ball)),
  );
  await button(ada, "Bingo!").click();
  await button(page, "Accept the claim").click();
  await expectVerdict(ada, "win", "You win!");
  await expect(status(bo)).toContainText("Ada wins");
  await expect(bo.getByText("You win")).toHaveCount(0);
});

test("a claim is judged again after a correction, Undo, Redo and a reload", async ({ page, broker, phone }) => {
  await openHall(page);
  const bo = await withBo(page, phone, await goLive(page, broker));
  await mark(page, bo, ROW_OF_42.with(4, 62));
  await button(bo, "Bingo!").click();
  await expectVerdict(bo, "no", "it lacks O63");
  await expect(page.locator("[data-false-claims]")).toContainText("Bo (1)");

  await command(page, "replace 62 with 63");
  const expectWaiting = () => Promise.all([expectVerdict(page, "win", "Bo"), expectVerdict(bo, "win", "Waiting")]);
  await expectWaiting();
  await expect(page.locator("[data-false-claims]")).toHaveCount(0);
  await button(page, "Undo").click();
  await expectVerdict(bo, "no", "it lacks O63");
  await button(page, "Redo").click();
  await expectWaiting();

  await mark(page, bo, [1]);
  await reload(page);
  await expectWaiting();
  await button(page, "Accept the claim").click();
  await reload(page);
  await expectVerdict(bo, "win", "You win");
  await command(page, "replace 63 with 62");
  await expect(bo.getByText("You win")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(bo.locator("[data-claim]")).toHaveText([/You win/]);
});

test("a claim that could not be sent says to shout, and is sent after a reload", async ({
  page,
  broker,
  phone,
  cable,
  errors,
}) => {
  await openHall(page);
  const line = await cable(await goLive(page, broker));
  const bo = await withBo(page, phone, line.link);
  await mark(page, bo, ROW_OF_42);
  line.cut();
  await button(bo, "Bingo!").click();
  await reload(bo);
  await expect(bo.getByText("The host has not heard you. Shout out!")).toBeVisible(PATIENTLY);
  line.mend();
  await expectVerdict(page, "win", "Bo");
  forgiveFailedConnections(errors);
});

test("pressing Bingo! after every call does not pay", async ({ page, broker, phone }) => {
  await openHall(page);
  const bo = await join(await phone(await goLive(page, broker)), "Bo");
  await giveCard(page, bo, "Bo", 42);
  for (const balls of [ROW_OF_42, [1]]) {
    await mark(page, bo, balls);
    await button(bo, "Bingo!").click();
    await expectVerdict(bo, "no", "Mark the whole pattern");
  }
  await expect(verdict(page)).toHaveCount(0);
  await expect(page.locator("[data-false-claims]")).toContainText("Bo (2)");
  await mark(page, bo, [2]);
  await expect(bo.locator("[data-sits-out]")).toHaveAttribute("data-sits-out", "2");
  await expect(button(bo, "Bingo!")).toBeDisabled();
  await inInvitation(page, () => page.getByLabel("must wait three calls").uncheck());
  await expect(button(bo, "Bingo!")).toBeEnabled();
});

test("phones that mark by themselves let the guest mark a hidden answer", async ({ page, broker, phone }) => {
  await openHall(page, ["grid 3", ...range(9).map((factor) => `add word 7 × ${factor} = ${7 * factor}`)]);
  const ada = await join(await phone(await goLive(page, broker)), "Ada");
  await inInvitation(page, () => page.getByLabel("Phones mark by themselves").check());
  const cells = await ada.locator("[data-number]").allTextContents();
  const row = cells.slice(0, 3).map((answer) => answer / 7);
  await command(page, `mark ${cells.slice(0, 3).join(", ")}`);
  await expect(ada.locator(".placard")).toHaveText(`7 × ${row[2]}`);
  await button(ada, "Bingo!").click();
  await expectVerdict(ada, "no");
  await expectCalls(ada, []);
  await daub(ada, row);
  expect(await marksOn(ada)).toEqual(row);
  await button(ada, "Bingo!").click();
  await expectVerdict(page, "win", "Ada");
});

test("a login is hidden, and is cleared when the address changes", async ({ page, broker }) => {
  await openHall(page);
  await button(page, "Invite guests").click();
  const password = page.getByLabel("Password", { exact: true });
  await page.getByText("Sign in to my own server").click();
  for (const leave of [
    () => page.getByRole("button", { name: /public test server/ }).click(),
    () => textbox(page, "Live server").fill(broker.url),
  ]) {
    await textbox(page, "Live server").fill("wss://private.example");
    await textbox(page, "User name").fill("fair");
    await password.fill("s3cret");
    await expect(password).toHaveAttribute("type", "password");
    await leave();
    for (const field of [textbox(page, "User name"), password]) await expect(field).toHaveValue("");
  }
  await button(page, "Go live").click();
  await expectLamp(page, "live");
  expect(await page.locator("[data-invite]").getAttribute("data-invite")).not.toMatch(/fair|s3cret/);
});

test("a phone that cannot read its host says so, and fetches a newer release once", async ({ page, broker, phone }) => {
  await openHall(page);
  const link = await goLive(page, broker);
  const [ada, bo] = [await join(await phone(link), "Ada"), await join(await phone(link), "Bo")];
  await bo.route("**/sw.js", (route) => route.fulfill({ body: 'const RELEASE = "newer";' }));
  let loads = 0;
  bo.on("load", () => loads++);
  await publishUnreadableBoard(page, link);
  await expect(ada.getByRole("alert")).toContainText("The host has a newer Bingo Hall");
  await expect(button(ada, "Reload")).toBeVisible();
  await expect.poll(() => loads).toBe(1);
  await expect(bo.getByRole("alert")).toContainText("The host has a newer Bingo Hall");
  expect(loads).toBe(1);
});
