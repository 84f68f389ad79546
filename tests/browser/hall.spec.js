// The Hall's people and cards, by buttons and by console.
import {
  answer,
  ball,
  card,
  cardsIn,
  checkClaim,
  dialog,
  expectCalls,
  exportCsv,
  file,
  fromMore,
  link,
  load,
  log,
  marksOn,
  numbersOn,
  openHall,
  openScreen,
  pane,
  paste,
  ROW_OF_42,
  status,
  TWO_PEOPLE,
  tab,
  WIN_OF_42,
} from "./hall-helpers.js";
import { button, calls, command, enter, expect, test, textbox } from "./helpers.js";

test("buttons add, rename and delete people, and give and take cards", async ({ page }) => {
  await openHall(page);
  await tab(page, "Guests");
  for (const name of ["Ada", "Çağrı"]) await enter(textbox(page, "Name"), name);
  await enter(textbox(page, "Name"), "ADA");
  await expect(page.getByRole("alert")).toContainText("already taken");

  await button(page, "Edit: Ada").click();
  const give = dialog(page).getByRole("textbox", { name: "A card to give" });
  for (const number of ["1", "#42"]) await enter(give, number);
  await button(page, "Take away card 1").click();
  await enter(textbox(dialog(page), "Name"), "Ada King");
  await button(page, "Done").click();
  await button(page, "Edit: Çağrı").click();
  await enter(give, "042");
  await expect(dialog(page).getByRole("alert")).toHaveText("Card 42 is a duplicate: Ada King already holds it.");
  await button(page, "Done").click();
  await button(page, "Deal a card: Çağrı").click();
  await command(page, "display");
  await expect(answer(page)).toHaveText(/^Ada King: 42\sÇağrı: \d+$/);

  await button(page, "Delete: Ada King").click();
  await tab(page, "Play");
  await expect(pane(page)).toContainText("1 person · 1 card");
  await expect(card(pane(page), 42)).toHaveCount(0);
});

test("the console manages people and cards, and explains each refusal", async ({ page }) => {
  await openHall(page, TWO_PEOPLE);
  for (const [line, reply] of [
    ["ADD  user “Işık”", "Added Işık."],
    ["add person ada", "is already taken"],
    [`add person ${"x".repeat(81)}`, "at most 80 characters"],
    ["add card #42 to IŞIK", "Card 42 is a duplicate: Çağrı already holds it."],
    ["add card 007 to IŞIK", "Işık now holds card 7."],
    ["add card 8 to Nobody", "There is no person called “Nobody”."],
    ["add card to Ada", /Ada now holds card \d+\./],
    ["display person ışık", "Işık: 7"],
    ["remove card 7", "Removed 1 card"],
    ["remove card 7", "not in play"],
    ["remove person Ada", "Removed Ada and 2 cards."],
    ["mark B20", "20 is under I, not B."],
    ["mark 76", "There is no 76"],
    ["mrak 5", "Did you mean “mark 5”?"],
    ["add person Sıla", "Added Sıla."],
    ["add person Sila", "Added Sila."],
    ["display person SILA", "Which one?"],
    ["help", "add person <name>"],
  ]) {
    await command(page, line);
    await expect(answer(page), line).toContainText(reply);
  }
  await expectCalls(page, []);
  expect(await cardsIn(pane(page))).toEqual([42]);
});

test("a mark reaches every card, and a bingo is declared once", { tag: "@everyday" }, async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "mark B10 i22 34 48"]);
  await ball(page, "O63").click();
  await expect(status(page)).toContainText(WIN_OF_42);
  expect(await marksOn(card(pane(page), 42))).toEqual(ROW_OF_42);
  expect(await marksOn(card(pane(page), 1))).toEqual([63]);

  await command(page, "mark 14 27 42 54 61");
  await expectCalls(page, [...ROW_OF_42, 14, 27, 42, 54, 61]);
  await expect(log(page).getByText("Bingo!")).toHaveCount(1);
  await button(page, "Draw").click();
  await command(page, "draw");
  await expect.poll(async () => new Set(await calls(page)).size).toBe(12);
});

test("any card can be shown, and one added in mid-game catches up", async ({ page }) => {
  await openHall(page, ["add person Ada", "mark 10 22", "display card 42"]);
  expect((await numbersOn(card(log(page), 42))).slice(0, 5)).toEqual(ROW_OF_42);
  expect(await marksOn(card(log(page), 42))).toEqual([10, 22]);
  await command(page, "add card 42 to Ada");
  await expect.poll(() => marksOn(card(pane(page), 42))).toEqual([10, 22]);
});

test("the arrow keys recall commands and keep the draft", async ({ page }) => {
  await openHall(page);
  const input = textbox(page, "Command");
  await command(page, "add person Ada");
  await command(page, "display");
  await input.fill("mark");
  for (const [key, line] of [
    ["ArrowUp", "display"],
    ["ArrowUp", "add person Ada"],
    ["ArrowUp", "add person Ada"],
    ["ArrowDown", "display"],
    ["ArrowDown", "mark"],
  ]) {
    await input.press(key);
    await expect(input).toHaveValue(line);
  }
});

test("Tab completes commands and names, and otherwise moves on", async ({ page }) => {
  await openHall(page, TWO_PEOPLE);
  const input = textbox(page, "Command");
  for (const [typed, whole] of [
    ["add pe", "add person "],
    ["display person ça", "display person Çağrı "],
  ]) {
    await input.fill(typed);
    await input.press("Tab");
    await expect(input).toHaveValue(whole);
  }
  await input.press("Enter");
  await expect(answer(page)).toHaveText("Çağrı: 42");
  await input.press("Tab");
  await expect(button(page, "Run")).toBeFocused();
});

test("pasted lines all run, and a bad one is reported by its number", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openHall(page);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    [...TWO_PEOPLE, "mark 99", "mark 10"].join("\r\n"),
  );
  await textbox(page, "Command").press("ControlOrMeta+v");
  await textbox(page, "Command").press("Enter");
  await expect(log(page)).toContainText("Line 5: There is no 99");
  await expect(answer(page)).toHaveText("5 lines ran, 1 failed.");
  await expectCalls(page, [10]);
});

test("the closest cards come first, with what they need", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "mark 10 22 34"]);
  expect(await cardsIn(pane(page))).toEqual([42, 1]);
  await expect(
    pane(page)
      .getByText(/^Needs/)
      .first(),
  ).toHaveText("Needs G48 O63");
  await command(page, "mark 8 5 9 11");
  await expect(
    pane(page)
      .getByText(/^Needs/)
      .first(),
  ).toHaveText("Needs B3");
  expect(await cardsIn(pane(page))).toEqual([1, 42]);
});

test("people and cards can be searched", async ({ page }) => {
  await openHall(page, TWO_PEOPLE);
  const search = textbox(page, "Find a person or card");
  for (const [typed, found] of [
    ["ÇAĞ", [42]],
    ["1", [1]],
    ["#42", [42]],
    ["777", [777]],
    ["Zeynep", []],
  ]) {
    await search.fill(typed);
    await expect.poll(() => cardsIn(pane(page)), typed).toEqual(found);
  }
  await expect(pane(page)).toContainText("Nothing matches");
  await tab(page, "Guests");
  await search.fill("ada");
  await expect(pane(page).getByRole("listitem")).toHaveText([/Ada/]);
  await enter(textbox(page, "Name"), "Zeynep");
  await expect(pane(page).getByRole("listitem")).toHaveText([/Ada/, /Çağrı/, /Zeynep/]);
});

test("a new game and a deletion can be undone, also after a reload", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, `mark ${ROW_OF_42.join(" ")}`]);
  await button(page, "New game").click();
  await expectCalls(page, []);
  expect(await marksOn(pane(page))).toEqual([]);
  await command(page, "remove person Çağrı");
  await expect.poll(() => cardsIn(pane(page))).toEqual([1]);

  await page.reload();
  await command(page, "undo");
  await expect(card(pane(page), 42)).toBeVisible();
  await button(page, "Undo").click();
  await expect(status(page)).toContainText(WIN_OF_42);
  await command(page, "redo");
  await expectCalls(page, []);
});

test("exit saves and leaves", async ({ page }) => {
  await openHall(page, [...TWO_PEOPLE, "mark 10"]);
  await command(page, "exit");
  await expect(page).toHaveURL(/#\/$/);
  await page.reload();
  await link(page, "Hall").click();
  await expectCalls(page, [10]);
  expect(await cardsIn(pane(page))).toEqual([42, 1]);
});

test("an empty Hall offers an example, which one undo removes", async ({ page }) => {
  await openHall(page);
  await expect(textbox(page, "Command")).toBeInViewport();
  expect((await page.locator(".console").boundingBox()).height).toBeLessThan(60);
  await fromMore(page, "Load an example");
  await expect(log(page)).toBeInViewport();
  await expect(pane(page)).toContainText("3 people · 3 cards");
  await expectCalls(page, [10, 22, 34, 48]);
  await button(page, "Undo").click();
  await expect(page.getByText("Planning a whole night?")).toBeVisible();
});

test("markup in a name, a title and a label stays text everywhere", async ({ page }) => {
  const [name, title, label] = ["name", "title", "label"].map((what) => `<u class=injected>${what}</u> &amp; {0}`);
  const expectText = async (view, texts) => {
    for (const text of texts) await expect(view.locator("main")).toContainText(text);
    await expect(view.locator(".injected")).toHaveCount(0);
  };
  await openHall(page, [
    `add person ${name}`,
    `add card 42 to ${name}`,
    `title ${title}`,
    `play for line: ${label}`,
    `mark ${ROW_OF_42.join(" ")}`,
  ]);
  await expect(status(page)).toContainText(name);
  await expectText(await openScreen(page), [name, title, label]);
  await page.reload();
  await tab(page, "Results");
  await expectText(page, [name, title, label]);
  await page.goto("#/print?balls=75&from=42&count=1");
  await expect(page.locator(".slip")).toBeVisible();
  await expectText(page, [name, title]);
});

test("no name or label is exported as a formula", async ({ page }) => {
  await openHall(page, [
    "add person =1+1",
    "add card 42 to =1+1",
    "play for line: @SUM(A1)",
    "mark 8 25 43 50 10 22 34 48 63",
  ]);
  await checkClaim(page, 1, "win");
  await enter(textbox(page, "Winner’s name"), '+2,"x"');
  const csv = await exportCsv(page);
  for (const cell of [`"'=1+1"`, `"'@SUM(A1)"`, `"'+2,""x"""`]) expect(csv).toContain(cell);
});

test("the largest Hall is saved and reopened, and little of it is drawn", async ({ page }) => {
  test.slow();
  const name = (index) => `Guest ${index} `.padEnd(80, "ğ");
  const rows = Array.from({ length: 2000 }, (_, person) => {
    const cards = Array.from({ length: 10 }, (_, index) => `#${person * 10 + index + 1001}`);
    return `${name(person + 1)},${cards.join(" ")}`;
  });
  const expectLittleDrawn = async () => {
    expect(await page.locator("[data-card]").count()).toBeLessThan(100);
    expect(await log(page).locator("p").count()).toBeLessThan(300);
    expect(await page.locator("*").count()).toBeLessThan(5000);
  };
  const whole = /2,?000 people · 20,?000 cards/;
  await openHall(page);
  await load(page, file("everyone.csv", ["Name,Cards", ...rows].join("\n")));
  await expect(log(page)).toContainText("ran, 0 failed.", { timeout: 30_000 });
  await expect(pane(page)).toContainText(whole);
  await command(page, "add person One more");
  await expect(answer(page)).toHaveText("A Hall holds at most 2,000 people.");
  await command(page, `add card to ${name(1)}`);
  await expect(answer(page)).toHaveText("A Hall holds at most 20,000 cards.");

  const balls = Array.from({ length: 75 }, (_, index) => index + 1);
  await paste(page, [`mark ${balls.join(" ")}`, "display", "results"]);
  await expectCalls(page, balls);
  await expectLittleDrawn();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await page.reload();
  await expect(pane(page)).toContainText(whole);
  await expectCalls(page, balls);
  for (const section of ["Guests", "Results", "Play"]) {
    await tab(page, section);
    await expectLittleDrawn();
  }
  await command(page, `display person ${name(2000)}`);
  await expect(answer(page)).toContainText("21000");
});
