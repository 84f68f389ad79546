// Tours that between them reach every page and dialog. Each calls `look` at every stop.
import { startBroker } from "./broker.js";
import {
  checkClaim,
  chooseReadyList,
  dialog,
  file,
  link,
  load,
  openHall,
  PUBLIC_ADDRESS,
  paste,
  setPublicAddress,
  status,
  TWO_PEOPLE,
  tab,
} from "./hall-helpers.js";
import { button, command, enter, expect, open, textbox } from "./helpers.js";
import { daub, expectVerdict, giveCard, goLive, invitation, join, knock, nameSite } from "./live-helpers.js";

import { listOfPictures, named, png } from "./pictures.js";

const NIGHT = [
  ...TWO_PEOPLE,
  "title Winter fair",
  "add cards 2-3",
  "add game line: Chocolates",
  "add game coverall",
  "mark 8 25 43 50 10 22 34 48",
];

/** It raises a question about its numbers, about a row, and about a name that is there twice. */
const DOUBTFUL_LIST = "Name,Cards\nNora Vale,2\nSam Reed,1\nPoints Possible,\nSam Reed,3\nPia Lund,1";

async function inDialog(page, look, name, prepare) {
  await page.getByRole("button", { name }).first().click();
  await dialog(page).waitFor();
  await prepare?.();
  await look(`dialog ${name}`);
  await button(page, "Close").click();
}

/** Clicks from inside the page, since a whole game of real clicks is slow. */
const drawToTheEnd = (page, name = "Draw") =>
  button(page, name).evaluate(async (draw) => {
    for (let ball = 0; ball < 90 && draw.isConnected && !draw.disabled; ball++) {
      draw.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });

export const sidewaysScrollers = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, dialog, .pane, .log")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.className || box.localName} scrolls sideways by ${box.scrollWidth - box.clientWidth} px`),
  );

export const TOURS = {
  async "the small pages"(page, look) {
    const check = `#/check?balls=75&secret=${"ab".repeat(32)}&calls=7,52,33`;
    for (const route of [
      "#/",
      "#/games",
      "#/nowhere",
      "#/check",
      check,
      "#/card/75/42",
      "#/card/90/1,2",
      "#/card/30/1",
      "#/print?balls=75&from=1&count=2&per-page=4&qr=1",
    ]) {
      await page.goto("about:blank");
      await open(page, route);
      await look(route.slice(0, 20));
    }
    await inDialog(page, look, "Settings", () => page.getByText("Phones and QR codes").click());
  },

  async "Bingo and its saved game"(page, look) {
    await open(page, "#/bingo?card=42&mode=game");
    await inDialog(page, look, "Options", async () => {
      await page.getByLabel("Computer players to race").selectOption("2");
      await page.getByLabel("Show the odds").check();
    });
    await button(page, "Draw").click();
    await look("mid-game", ["Draw", "Undo", "Redo", "New game", "Auto-call"]);
    for (const name of ["How to play", "Keys"]) await inDialog(page, look, name);
    await page.goto("about:blank");
    await open(page, "#/bingo?card=1&mode=demo");
    await enter(textbox(page, "Numbers"), "8 25 43 50 63");
    await expect(status(page)).toContainText("B8 I25 N43 G50 O63");
    await look("won", ["Numbers", "Undo", "Redo", "New game"]);
    const other = await page.context().newPage();
    await open(other, "#/bingo");
    await button(other, "Play here").click();
    await button(page, "Play here").waitFor();
    await look("watching", ["Play here"]);
    await other.close();
    await link(page, "My games").click();
    await look("my games");
    for (const name of ["Rename", "Delete:"]) await inDialog(page, look, name);
  },

  async "a race"(page, look) {
    await open(page, "#/bingo?mode=race");
    await look("ready", ["Start", "Bingo!"]);
    await button(page, "Untimed").click();
    await button(page, "Start").click();
    await look("running", ["Next ball", "Bingo!"]);
    await drawToTheEnd(page, "Next ball");
    await look("lost", ["Race again"]);
  },

  async "Today's race"(page, look) {
    await page.clock.install();
    await open(page, "#/bingo?mode=race&daily=1");
    await look("ready", ["Start", "Bingo!"]);
    await button(page, "Start").click();
    while (!(await button(page, "Share").count())) await page.clock.runFor(4000);
    await page.keyboard.press("Escape");
    await look("the result", ["Share"]);
    await open(page, "#/");
    await look("home, with a streak");
  },

  async "the occasions"(page, look) {
    await open(page, "#/call");
    await look("just calling", ["Draw", "Auto-call", "Voice"]);
    await drawToTheEnd(page);
    await inDialog(page, look, "More");
    for (const call of ["B 1", "I 16", "N 31", "G 46", "O 61"]) await button(page, call).click();
    await look("a claim by taps", ["Play on"]);
    await page.getByRole("button", { name: /^Accept/ }).click();
    await page.keyboard.press("Escape");
    await look("a win", ["Draw", "New game"]);

    await open(page, "#/words?for=party");
    await page.getByRole("button", { name: "At a wedding" }).waitFor();
    await look("a party's lists");
    await textbox(page, "Your list").fill("1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12");
    await button(page, "Make the cards").click();
    await link(page, "Next: Check a winner").click();
    await look("a party", ["Card number"]);
    await enter(textbox(page, "Card number"), "3");
    await look("a party's claim", ["Accept the claim"]);
    await open(page, "#/");
    await link(page, "New").waitFor();
    await look("home, with games to resume");
  },

  async Tombala(page, look) {
    await open(page, "#/tombala");
    await button(page, "Add player").click();
    for (const name of ["Name the prizes", "More options"]) await page.getByText(name).click();
    await look("set-up", ["Add player", "Start"], 0);
    await button(page, "Start").click();
    await page.getByLabel("Show chances").check();
    for (let stamp = 0; stamp < 5; stamp++) await button(page, "Draw").click();
    await look("mid-game", ["Draw", "Undo", "Redo", "New game", "Auto-call"]);
    await inDialog(page, look, "How to play");
    await drawToTheEnd(page);
    await look("set over", ["Next set"]);
    for (let set = 2; set <= 3; set++) {
      await button(page, "Next set").click();
      await drawToTheEnd(page);
    }
    await button(page, "Rematch, same cards").waitFor();
    await look("match over");
  },

  async "other countries' prizes"(page, look) {
    await open(page, "#/tombala");
    for (const name of ["Tambola", "As at home", "On paper: Player 2"]) await button(page, name).click();
    await page.getByText("Name the prizes").click();
    await look("a table's prizes", ["Print the paper cards"], 0);
    await button(page, "Start").click();
    await button(page, "Draw").click();
    await look("a table with paper");
    await inDialog(page, look, "Big screen");
    // The big screen takes this window only when nobody covers a card in it.
    for (const name of ["New game", "On paper: Player 1", "Start", "Draw"]) await button(page, name).click();
    await open(page, "#/tombala/screen");
    await look("a table's big screen", ["Back to the cards"]);
    await open(page, "#/call?balls=90");
    await inDialog(page, look, "Playing for", () => button(page, "Tambola").click());
    await button(page, "Draw").click();
    await button(page, "Check a claim").click();
    await look("which prize", ["Early five"]);
    await open(page, "#/hall/screen");
    await look("a wall with prizes");
  },

  async "the Hall's desk"(page, look) {
    const names = [
      "Draw",
      "Undo",
      "Redo",
      "New game",
      "Auto-call",
      "Command",
      "Console",
      "Load a file",
      "Card number",
      "Check a claim",
    ];
    await openHall(page);
    await look("empty", names);
    await paste(page, [...NIGHT, "display card 42", "mrak"]);
    await checkClaim(page, 7, "no");
    await look("false claim", names);
    await paste(page, ["mark 63"]);
    await checkClaim(page, 42, "win");
    await look("tie", names);
    await button(page, "Play on").click();
    await tab(page, "Results");
    await look("Results", ["Command", "Undo"], 0);
  },

  async "the Hall's set-up"(page, look) {
    await openHall(page, [...NIGHT, "add interval 10: Tea", "add raffle 2 from 1-50: Cake", "deal books 3 of 1"]);
    for (const name of ["The night", "Guests", "Games", "The door", "Cards"]) {
      await tab(page, name);
      await look(name, ["Command", "Load a file", "Undo", "Redo"], 0);
    }
    for (const way of ["Single cards", "Already printed"]) {
      await button(page, way).click();
      await look(way);
    }
    await link(page, "Print the 3 books").click();
    await look("books to print");
  },

  async "the wall's scenes"(page, look) {
    await openHall(page, [
      ...TWO_PEOPLE,
      "title Winter fair",
      "add game line: Chocolates",
      "add interval 10: Tea",
      "add game corners",
      "add raffle 1 from people: Cake",
      "set timer 5",
    ]);
    for (const [scene, lines] of [
      ["welcome", ["display"]],
      ["interval", ["mark 10 22 34 48 63", "go on"]],
      ["up-next", ["go on"]],
      ["raffle", ["go on", "draw", "draw"]],
      ["closing", ["go on"]],
    ]) {
      await open(page, "#/hall");
      await paste(page, lines);
      await page.keyboard.press("Escape");
      if (scene === "raffle") await look("raffle at the desk");
      await open(page, "#/hall/screen");
      await page.locator(`[data-scene=${scene}]`).waitFor();
      await look(scene);
    }
  },

  async "pictures and themes"(page, look) {
    await listOfPictures(
      page,
      [...named(["1", "2", "3", "4", "5", "6", "7", "8"]), png("IMG_1.png", 50)],
      "#/words?for=class&title=1&theme=meadow",
    );
    await textbox(page, "Your list").fill("100");
    await page.getByText("More on the cards").click();
    await page.getByText("Share this list").click();
    await look("a list of pictures");
    await button(page, "Make the cards").click();
    await page.getByText("Print only some of the cards").click();
    await look("its cards");
    await open(page, "#/hall/screen");
    await button(page, "Draw").click();
    await button(page, "Draw").click();
    await look("the wall");
    await inDialog(page, look, "More");
    await open(page, "#/hall");
    await inDialog(page, look, "Invite guests");
    await open(page, "#/card/75/42?theme=halloween&title=1");
    await look("a phone");
  },

  async "word bingo"(page, look) {
    await open(page, "#/words");
    await page.getByLabel("Your list").fill("Animals\ncat - chat\ndog - chien\ncat - chat\nowl - hibou");
    await look("a short list, with questions");
    await load(page, file("old.txt", Buffer.from("th\xe9", "latin1")));
    await button(page, "Use this encoding").waitFor();
    await look("the encoding", ["Use this encoding"], 0);
    await button(page, "Close").click();
    await inDialog(page, look, "Ready lists", () => page.getByText("For a party").waitFor());
    await chooseReadyList(page, "Times tables to 12 × 12");
    await page.getByLabel("Free centre").check();
    await page.getByLabel("Text of the centre").fill("Go");
    await page.getByText("Share this list").click();
    await look("a ready list");
    await button(page, "Make the cards").click();
    await button(page, "Caller’s sheet").click();
    await look("the caller's sheet");
    await open(page, "#/lists");
    await button(page, "Print: Times tables to 12 × 12").waitFor();
    await look("My lists");
    await open(page, "#/hall");
    await paste(page, ["mark 4, 56", "show answer"]);
    await page.keyboard.press("Escape");
    await look("the desk");
    await open(page, "#/hall/screen");
    await look("the wall");
    await open(page, "#/card/words/7?grid=3&of=9&list=a%0Ab%0Ac%0Ad%0Ae%0Af%0Ag%0Ah%0Ai");
    await look("a phone");
  },

  async "the Hall's dialogs"(page, look) {
    await openHall(page, NIGHT);
    for (const name of ["Big screen", "More", "Next game", "Correct a call"]) await inDialog(page, look, name);
    for (const name of ["The door", "Shop-bought card"]) {
      await button(page, "More").click();
      await inDialog(page, look, name);
    }
    await inDialog(page, look, "Playing for", () => page.getByText("Make your own").click());
    await tab(page, "Guests");
    await inDialog(page, look, "Edit: Ada");
    await inDialog(page, look, "Codes for phones", () => setPublicAddress(page));
    await tab(page, "Games");
    await inDialog(page, look, "Suggest a programme");
    await inDialog(page, look, "How long will it take?", () => page.getByText("The whole night").waitFor());
  },

  async "the preview of a guest list"(page, look) {
    await openHall(page);
    await load(page, file("guests.csv", DOUBTFUL_LIST));
    await button(page, "Another person").waitFor();
    await look("in the Hall", ["Add these guests"]);
    await button(page, "Close").click();
    await open(page, "#/tombala");
    await page.getByText("Paste a list").click();
    await textbox(page, "Many names at once").fill("Ada\nBo\nAda");
    await button(page, "Add the list").click();
    await dialog(page).waitFor();
    await look("in Tombala", ["Add these guests"], 0);
  },

  async "the big screen"(page, look) {
    await open(page, "#/screen");
    await look("waiting", [], 0);
    await openHall(page, [...NIGHT, "mark 63"]);
    await button(page, "Big screen").click();
    await button(page, "Fill this window").click();
    // A window in full screen cannot be resized.
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await look("mirrored", ["Draw", "Card number", "Check a claim"]);
    await checkClaim(page, 42, "win");
    await look("mirrored claim", ["Draw"]);
    await open(page, "#/hall/easy");
    await button(page, "Again").waitFor();
    await look("easy to see", ["Next", "Again"]);
    await inDialog(page, look, "More");
    await open(page, "#/screen");
    await expect(status(page)).toContainText("Bingo!");
    await look("audience");
  },

  async "a 90-ball Hall with a long name"(page, look) {
    const name = "W".repeat(80);
    await openHall(page, [
      "balls 90",
      `title ${name}`,
      `add person ${name}`,
      `add card 1 to ${name}`,
      `play for one line: ${name}`,
      "mark 1 2 3",
    ]);
    await checkClaim(page, 1, "no");
    await look("claim");
    await tab(page, "Guests");
    await look("people");
  },

  async invitations(page, look) {
    await openHall(page, ["title Winter fair", "deal books 2 of 3"]);
    let links;
    await inDialog(page, look, "Invite guests", async () => {
      await page.getByText("Sign in to my own server").click();
      await button(page, "Personal links").click();
      links = [await invitation(page), (await textbox(page, "Personal links").inputValue()).split(": ").pop()];
    });
    await open(page, links[0]);
    await textbox(page, "Your name").waitFor();
    await look("joining");
    await join(page, "Ada");
    await inDialog(page, look, "Bingo!");
    await open(page, links[1]);
    await button(page, "Next page").waitFor();
    await look("a book");
  },

  "a live Hall": (page, look) =>
    withAnotherPage(page, async (other, broker) => {
      await openHall(page, ["title Winter fair"]);
      await open(other, await goLive(page, broker));
      await giveCard(page, await join(other, "Ada"), "Ada", 42);
      await inDialog(page, look, "Invite guests");
      await command(page, "mark 10 22 34 48 63");
      await expect(status(other)).toContainText("O63");
      await daub(other, [10, 22, 34, 48, 63]);
      await button(other, "Bingo!").click();
      await expectVerdict(page, "win");
      await look("a phone's claim", ["Draw", "Turn it down"]);

      const link = other.url();
      await page.goto("about:blank");
      await openHall(other);
      await open(page, link);
      await expectVerdict(page, "win");
      await page.getByText("All calls").click();
      await look("a guest's phone", ["Bingo!"]);
    }),

  "playing online": (page, look) =>
    withAnotherPage(page, async (other, broker) => {
      await nameSite(page, { server: broker.url, address: PUBLIC_ADDRESS });
      await open(page, "#/online");
      await button(page, "A list").click();
      await page.getByRole("combobox").waitFor();
      await look("what to play");
      await button(page, "Numbers").click();
      await button(page, "Open the room").click();
      const link = (await invitation(page)).slice(PUBLIC_ADDRESS.length);
      // Its first title is stored, and so stays in the language of that moment.
      await openHall(page, ["title Friday"]);
      await open(page, "#/hall/lobby");
      await button(page, "I’m playing too").click();
      await knock(page, "Omar");
      await page.getByText("Room options").click();
      await look("the lobby", ["Start"], 0);
      await button(page, "Start").click();
      await button(page, "Draw").click();
      await open(other, link);
      await knock(other, "Omar");
      await button(page, "Let them in").waitFor();
      await look("the shared screen", ["Draw", "Let them in"]);
      await button(page, "No").click();
      await open(page, "#/games");
      await look("a room behind My games");
    }),

  "a live Tombala table": (page, look) =>
    withAnotherPage(page, async (table, broker) => {
      await open(table, "#/tombala");
      await table.getByLabel(/cover/).check();
      await open(page, await goLive(table, broker));
      await join(page, "Deniz");
      await look("picking");
      await button(table, "Start").click();
      await button(table, "Draw").click();
      await button(page, "Çinko!").click();
      await expectVerdict(page, "no");
      await look("playing", ["Draw"]);
    }),
};

async function withAnotherPage(page, tour) {
  const broker = await startBroker();
  const other = await page.context().newPage();
  try {
    await tour(other, broker);
  } finally {
    await Promise.all([other.close(), page.goto("about:blank")]);
    await broker.remove();
  }
}
