// What the Hall's specs share.
import { button, command, enter, expect, open, textbox } from "./helpers.js";

/** Card 1's top row is 8 25 43 50 63 and card 42's is 10 22 34 48 63, so they can tie on 63. */
export const TWO_PEOPLE = ["add person Ada", "add person Çağrı", "add card 1 to Ada", "add card 42 to Çağrı"];
export const ROW_OF_42 = [10, 22, 34, 48, 63];
export const WIN_OF_42 = "Çağrı, card 42, row 1: B10 I22 N34 G48 O63";
/** Only ever encoded, never visited. */
export const PUBLIC_ADDRESS = "https://bingo.example/night/";

export const log = (page) => page.getByRole("log", { name: "Console" });
export const answer = (page) => log(page).locator("p").last();
export const status = (page) => page.getByRole("status");
export const dialog = (page) => page.getByRole("dialog");
export const pane = (page) => page.locator(".pane");
export const card = (scope, number) => scope.locator(`[data-card="${number}"]`);
export const ball = (page, call) =>
  page
    .getByRole("group", { name: "Board" })
    .getByRole("button", { name: new RegExp(`^${call.replace(/\D/, "$& ?")}$`) });
export const verdict = (page) => page.locator("[data-claim]");
export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Goes to Play, to Results or to a step of Set up. */
export async function tab(page, name) {
  const place = (name) => link(page.getByRole("group", { name: "Sections" }), name);
  const steps = page.getByRole("navigation", { name: "Set up" });
  const target = ["Play", "Results"].includes(name)
    ? place(name)
    : steps.getByRole("link", { name: new RegExp(`^${name}`) });
  if (!["Play", "Results"].includes(name) && !(await steps.isVisible())) await place("Set up").click();
  await target.click();
  await expect(target).toHaveAttribute("aria-current");
}

/** Presses a button that the desk keeps under More. */
export async function fromMore(page, name) {
  await button(page, "More").click();
  await button(dialog(page), name).click();
}
export const nextStep = (page) => page.getByRole("region", { name: "Next step" });
export const paste = (page, lines) => command(page, lines.join("\n"));

const numbers = (elements, name) =>
  elements.evaluateAll((all, name) => all.map((element) => Number(element.getAttribute(name))), name);
export const cardsIn = (scope) => numbers(scope.locator("[data-card]"), "data-card");
export const numbersOn = (scope) => numbers(scope.locator("[data-number]"), "data-number");
export const marksOn = (scope) => numbers(scope.locator('[data-marked="true"]'), "data-number");

export const expectCalls = (page, balls) =>
  expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", balls.join(" "));

export async function openHall(page, lines = []) {
  await open(page, "#/hall");
  if (lines.length > 0) await paste(page, lines);
  if (lines.length > 1) await expect(log(page)).toContainText(`${lines.length} lines ran, 0 failed.`);
}

export async function checkClaim(page, number, kind) {
  await textbox(page, "Card number").fill(String(number));
  await button(page, "Check a claim").click();
  await expect(verdict(page)).toHaveAttribute("data-claim", kind);
}

export async function setPublicAddress(page) {
  await enter(textbox(page, "Public address"), PUBLIC_ADDRESS);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

export async function openScreen(page) {
  await button(page, "Big screen").click();
  const [screen] = await Promise.all([page.waitForEvent("popup"), button(page, "Open a second window").click()]);
  await screen.locator(".stage").waitFor();
  return screen;
}

export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
export const load = (page, files) => page.getByLabel("Load a file").setInputFiles(files);

export async function exportCsv(page) {
  await tab(page, "Results");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export as CSV").click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

export async function chooseReadyList(page, title) {
  await button(page, "Ready lists").click();
  await dialog(page).getByRole("button", { name: title }).click();
  await expect(textbox(page, "Title on the cards")).toHaveValue(title);
}

export async function chooseEncoding(page, label) {
  await page.getByLabel("Encoding").selectOption(label);
  await button(page, "Use this encoding").click();
}

/** Each square of the word maker's list, as `clue => answer` if it has a clue. */
export const squares = (page) =>
  page
    .locator("[data-item]")
    .evaluateAll((all) => all.map(({ dataset: { item, clue } }) => (clue ? `${clue} => ${item}` : item)));
export const expectSquares = (page, wanted) => expect.poll(() => squares(page)).toEqual(wanted);
export const leftOut = (page) => page.locator("[data-left-out]");
export const question = (page) => page.locator("[data-question]");

export async function pasteInto(page, field, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+V");
}
