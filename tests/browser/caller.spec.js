import { button, calls, expect, open, test } from "./helpers.js";
import {
  chooseTableOptions,
  DEMO_42,
  draw,
  expectCallCount,
  expectCalls,
  GAME_42,
  letterOf,
  link,
  openWithStoppedClock,
  range,
  reload,
  setHidden,
  status,
  TABLE,
  type,
} from "./playing.js";
import { fakeSpeech, lastSaid, said, VOICES } from "./speech.js";

async function set(page, setting, label) {
  await button(page, "Settings").click();
  await page.getByRole("dialog").getByLabel(setting).selectOption({ label });
  await button(page, "Close").click();
}

test.describe("the voice", () => {
  test("is off at first, then speaks each call plainly or repeated, and again on request", async ({ page }) => {
    await fakeSpeech(page);
    await open(page, DEMO_42);
    await type(page, "B1");
    await expectCalls(page, [1]);
    expect(await said(page)).toEqual([]);
    await button(page, "Voice").click();
    await type(page, "I20");
    await lastSaid(page).toEqual({ text: "I 20", lang: "en-GB", voice: "Ada" });
    await set(page, "How calls are spoken", "Repeated: “B 12. B, one, two”");
    await type(page, "B12");
    await lastSaid(page).toMatchObject({ text: "B 12. B, one, two" });
    const before = (await said(page)).length;
    await button(page, "Undo").click();
    await button(page, "Say it again").click();
    expect((await said(page)).slice(before).map(({ text }) => text)).toEqual(["I 20. I, two, zero"]);
  });

  test("uses nicknames for 90 balls in English, and Turkish on a Turkish page", async ({ page }) => {
    await fakeSpeech(page);
    await open(page, "#/tombala");
    await set(page, "How calls are spoken", "Nicknames, for 90 balls: “Two little ducks, 22”");
    await chooseTableOptions(page, TABLE.realBag);
    await button(page, "Start").click();
    await button(page, "Voice").click();
    await type(page, "22");
    await lastSaid(page).toMatchObject({ text: "Two little ducks, 22" });
    await button(page, "Türkçe").click();
    await button(page, "45").click();
    await lastSaid(page).toEqual({ text: "45. dört, beş", lang: "tr-TR", voice: "Cem" });
  });

  test("says who won what, after the call", async ({ page }) => {
    await fakeSpeech(page);
    await open(page, DEMO_42);
    await button(page, "Voice").click();
    await type(page, "10 22 34 48 63");
    await expect.poll(() => page.evaluate(() => window.speech.queue)).toEqual(["O 63", "Bingo! You win! row 1"]);
  });

  test("falls back when the chosen speaker is gone", async ({ page, context }) => {
    await fakeSpeech(page);
    await open(page, DEMO_42);
    await set(page, "Speaker", "Bo");
    await button(page, "Voice").click();
    await type(page, "B1");
    await lastSaid(page).toMatchObject({ voice: "Bo" });
    await page.close();
    const later = await context.newPage();
    await fakeSpeech(later, VOICES.slice(0, 1));
    await open(later, "#/bingo?card=1&mode=demo");
    await type(later, "B2");
    await lastSaid(later).toEqual({ text: "B 2", lang: "en-GB", voice: "Ada" });
  });

  const local = (name, lang, more) => ({ name, lang, localService: true, ...more });
  const LISTS = {
    "the default to the first": [[local("Ada", "en-GB"), local("Bo", "en-US", { default: true })], "Bo", "en-US"],
    "a plain voice to a novelty, where all are the default": [
      ["Albert", "Eddy (English (UK))", "Samantha"].map((name) => local(name, "en-US", { default: true })),
      "Samantha",
      "en-US",
    ],
    "one on the device to one on the network": [
      [{ name: "Cloud", lang: "en-US", default: true }, local("Ada", "en-GB")],
      "Ada",
      "en-GB",
    ],
    "Android's en_GB to Middle English": [[local("Geoffrey", "enm"), local("Ada", "en_GB")], "Ada", "en-GB"],
    "Firefox's eng to its tur": [[local("Cem", "tur"), local("Ada", "eng-GBR")], "Ada", "eng-GBR"],
  };
  for (const [preference, [voices, voice, lang]] of Object.entries(LISTS)) {
    test(`prefers ${preference}`, async ({ page }) => {
      await fakeSpeech(page, voices);
      await open(page, DEMO_42);
      await button(page, "Voice").click();
      await type(page, "B1");
      await lastSaid(page).toEqual({ text: "B 1", lang, voice });
    });
  }

  test("an open Settings dialog fills in when the voices arrive", async ({ page }) => {
    await fakeSpeech(page, []);
    await open(page, "#/");
    await button(page, "Settings").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText("lists no voice");
    await page.evaluate(
      (voices) => {
        window.speech.voices = voices;
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
      },
      [...VOICES, local("Defne", "tur"), local("Ece", "tr_TR"), local("Taroko", "trv")],
    );
    await expect(dialog.getByLabel("Speaker").getByRole("option")).toHaveText([/./, "Ada", "Bo"]);
    await expect(dialog.getByLabel("Speaker")).toHaveValue("0");
    await expect(dialog).not.toContainText("lists no voice");
    await dialog.getByLabel("Language").selectOption({ label: "Türkçe" });
    await expect(dialog.getByRole("option", { name: /^(Ada|Cem|Defne|Ece|Taroko)$/ })).toHaveText([
      "Cem",
      "Defne",
      "Ece",
    ]);
  });

  const WAYS_TO_AUTO_CALL = {
    "with the voice left on from before": ["Voice", reload, "Auto-call"],
    "with the voice turned on before the first call": ["Auto-call", "Voice"],
  };
  for (const [way, steps] of Object.entries(WAYS_TO_AUTO_CALL)) {
    test(`auto-call is heard on iOS ${way}`, async ({ page }) => {
      await fakeSpeech(page, VOICES, { needsTap: true });
      await openWithStoppedClock(page, GAME_42);
      for (const step of steps) await (step === reload ? reload(page) : button(page, step).click());
      await page.clock.runFor(6000);
      await expectCallCount(page, 1);
      const [ball] = await calls(page);
      expect(await said(page)).toMatchObject([{ text: `${letterOf(ball)} ${ball}` }]);
    });
  }

  test("with no voices, or no speech at all, the game goes on", async ({ page }) => {
    await fakeSpeech(page, []);
    await open(page, GAME_42);
    await button(page, "Voice").click();
    expect(await draw(page, 1)).toHaveLength(1);
    await button(page, "Settings").click();
    await expect(page.getByRole("dialog")).toContainText("lists no voice");
    await page.addInitScript(() => {
      delete window.speechSynthesis;
      delete window.SpeechSynthesisUtterance;
    });
    await reload(page);
    await expect(button(page, "Voice")).toHaveAttribute("aria-pressed", "true");
    expect(await draw(page, 2)).toHaveLength(3);
  });

  test("speech that never ends neither holds up auto-call nor piles up", async ({ page }) => {
    await fakeSpeech(page);
    await openWithStoppedClock(page, GAME_42);
    await button(page, "Voice").click();
    await button(page, "Auto-call").click();
    await page.clock.runFor(18_000);
    await expectCallCount(page, 3);
    const words = (await calls(page)).map((ball) => `${letterOf(ball)} ${ball}`);
    expect((await said(page)).map(({ text }) => text)).toEqual(words);
    expect(await page.evaluate(() => window.speech.queue)).toEqual(words.slice(-1));
    await link(page, "My games").click();
    await expect.poll(() => page.evaluate(() => window.speech.queue)).toEqual([]);
  });
});

test.describe("auto-call", () => {
  async function expectStopped(page) {
    await expect(button(page, "Auto-call")).toHaveAttribute("aria-pressed", "false");
    await expect(page.getByRole("timer")).toHaveCount(0);
    const before = await calls(page);
    await page.clock.runFor(60_000);
    await expectCalls(page, before);
  }

  async function runOneCall(page) {
    await button(page, "Auto-call").click();
    await page.clock.runFor(6000);
    await expectCallCount(page, 1);
  }

  test.beforeEach(({ page }) => openWithStoppedClock(page, GAME_42));

  test("counts down, keeps the chosen pace, and pauses", async ({ page }) => {
    await button(page, "Auto-call").click();
    await expect(page.getByRole("timer")).toHaveText("Next in 6 s");
    await page.clock.runFor(5000);
    await expect(page.getByRole("timer")).toHaveText("Next in 1 s");
    await expectCallCount(page, 0);
    await page.clock.runFor(1000);
    await expectCallCount(page, 1);
    const pace = page.getByLabel("Time between calls");
    await expect(pace.getByRole("option")).toHaveText([2, 4, 6, 8, 10, 15, 30].map((pace) => `${pace} seconds`));
    await pace.selectOption({ label: "2 seconds" });
    await page.clock.runFor(4000);
    await expectCallCount(page, 3);
    await button(page, "Pause").click();
    await expectStopped(page);
  });

  test("stops on a win", async ({ page }) => {
    await set(page, "Time between calls", "2 seconds");
    await button(page, "Auto-call").click();
    await page.clock.runFor(150_000);
    await expect(status(page)).toContainText("Bingo!");
    await expectStopped(page);
  });

  test("stops on a claim, even a false one", async ({ page }) => {
    await button(page, "Options").click();
    await page.getByLabel("Mark the card myself").check();
    await button(page, "Close").click();
    await runOneCall(page);
    await button(page, "Bingo!").click();
    await expectStopped(page);
  });

  for (const name of ["Undo", "New game"]) {
    test(`stops on ${name}`, async ({ page }) => {
      await runOneCall(page);
      await button(page, name).click();
      await expectStopped(page);
    });
  }

  test("stops on leaving the page", async ({ page }) => {
    await runOneCall(page);
    await link(page, "My games").click();
    await expect(button(page, "Resume: Bingo")).toBeVisible();
    await page.clock.runFor(60_000);
    await button(page, "Resume: Bingo").click();
    await expectCallCount(page, 1);
    await expectStopped(page);
  });

  test("stops on Tombala's first çinko", async ({ page }) => {
    await set(page, "Time between calls", "2 seconds");
    await link(page, "Tombala").click();
    await button(page, "Start").click();
    await button(page, "Auto-call").click();
    await page.clock.runFor(180_000);
    await expect(status(page)).toContainText("First çinko");
    await expectStopped(page);
  });

  test("fires no burst after the tab was hidden or the laptop slept", async ({ page }) => {
    await runOneCall(page);
    await setHidden(page, true);
    await page.clock.runFor(60_000);
    await setHidden(page, false);
    await page.clock.runFor(5000);
    await expectCallCount(page, 1);
    await page.clock.fastForward(600_000);
    await expectCallCount(page, 2);
  });
});

/** Gives a way to ask how many wake locks are held. */
async function fakeWakeLock(page, { needsTap = false } = {}) {
  await page.addInitScript((needsTap) => {
    const locks = [];
    const request = async () => {
      if (needsTap && !["pointerup", "click"].includes(window.event?.type))
        throw new DOMException("", "NotAllowedError");
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    // As a browser does.
    document.addEventListener("visibilitychange", () => document.hidden && locks.map((lock) => lock.release()));
    window.wakeLocks = locks;
  }, needsTap);
  return () => expect.poll(() => page.evaluate(() => window.wakeLocks.filter((lock) => !lock.released).length));
}

test("where the wake lock needs a tap, each tap asks for it while none is held", async ({ page }) => {
  const locks = await fakeWakeLock(page, { needsTap: true });
  await open(page, "#/card/75/42");
  for (const numbers of [
    ["10", "22"],
    ["34", "48"],
  ]) {
    await locks().toBe(0);
    for (const number of numbers) {
      await button(page, number).click();
      await locks().toBe(1);
    }
    await setHidden(page, true);
    await setHidden(page, false);
  }
  await link(page, "My games").click();
  await page.getByRole("heading", { name: "My games" }).click();
  await locks().toBe(0);
});

test("the screen stays awake for as long as a game is on", async ({ page }) => {
  const locks = await fakeWakeLock(page);
  await open(page, GAME_42);
  await draw(page, 2);
  await locks().toBe(1);
  await setHidden(page, true);
  await setHidden(page, false);
  await locks().toBe(1);
  await draw(page);
  await locks().toBe(0);
  await button(page, "Undo").click();
  await locks().toBe(1);
  await link(page, "My games").click();
  await locks().toBe(0);
});

test("? lists the keys, and nothing is drawn behind the list", async ({ page }) => {
  await open(page, GAME_42);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Space, Page Down");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectCalls(page, []);
  await page.keyboard.press("PageDown");
  await expectCallCount(page, 1);
});

test("Space draws after a click on another button, and does not press it again", async ({ page }) => {
  await open(page, GAME_42);
  await draw(page, 2);
  await button(page, "Undo").click();
  await page.keyboard.press("Space");
  await expectCallCount(page, 2);
});

test("a key that is held down draws once", async ({ page }) => {
  await open(page, GAME_42);
  let drawn = 0;
  const hold = async (key) => {
    for (const _ of range(8)) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expectCallCount(page, ++drawn);
  };
  for (const key of ["Space", "PageDown"]) await hold(key);
  await button(page, "Draw").focus();
  for (const key of ["Enter", "Space"]) await hold(key);
});
