// Times the release build in Chromium: `node tests/browser/benchmark.js [phone] [hall] [lists] [planner] [printing]
// [saves]`. docs/performance.md has the figures. `phone` also times Bingo in the build that BASELINE names.
import { resolve as resolvePath } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "./chromium.js";
import { DIST, serve } from "./serve.js";
import { workbookOf } from "./workbooks.js";

const host = await serve(DIST);
const browser = await chromium.launch({ executablePath: CHROMIUM });

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const report = (work, times) =>
  console.log(`${work}: median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`);

/** An empty Hall, with `until(selector)` in the page to wait for an element without Playwright's delays. */
async function emptyHall() {
  const page = await (await browser.newContext({ serviceWorkers: "block", locale: "en-US" })).newPage();
  await page.addInitScript(() => {
    window.until = (selector) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve(performance.now());
        });
        observer.observe(document, { subtree: true, childList: true, attributes: true });
      });
    window.started = window.until("[data-calls]");
  });
  await page.goto(`${host.url}#/hall`);
  await page.evaluate(() => window.started);
  return page;
}

/** From dropping a file until the `outcome` is there, which in the Hall is the console's answer. */
const timeOfLoad = (page, name, content, outcome = ".console:not(:has(progress)) .log p") =>
  page.evaluate(
    async ([name, base64, outcome]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      const [start, done] = [performance.now(), window.until(outcome)];
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
      return (await done) - start;
    },
    [name, Buffer.from(content).toString("base64"), outcome],
  );

async function crowdedHall(people, cards) {
  const lines = Array.from({ length: people }, (_, person) => `add person Guest ${person}`);
  for (let card = 0; card < cards; card++) lines.push(`add card to Guest ${card % people}`);
  const page = await emptyHall();
  const load = await timeOfLoad(page, "guests.txt", lines.join("\n"));
  await page.reload();
  const reload = await page.evaluate(() => window.started);
  console.log(`${people} people, ${cards} cards: load ${load.toFixed(0)} ms, reload ${reload.toFixed(0)} ms`);

  // All 75 balls, by when every card has won and is in the save. Yew renders in a microtask.
  const draws = await page.evaluate(async () => {
    const times = { script: [], frame: [] };
    for (let call = 0; call < 75; call++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const [start, shown] = [performance.now(), window.until("[data-calls]")];
      document.getElementById("draw").click();
      await shown;
      times.script.push(performance.now() - start);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.frame.push(performance.now() - start);
    }
    return times;
  });
  report("  Draw, script with saving", draws.script);
  report("  Draw, until painted", draws.frame);
  await page.close();
}

/** Each load is in a new browser context, so a workbook's includes fetching and starting its reader. */
async function guestLists() {
  const word = (number) =>
    [...String(number)].map((digit) => "ba de fi go ku la me ni ro su".split(" ")[digit]).join("");
  const rows = [["First name", "Last name", "E-mail", "Table", "Card"]];
  for (let guest = 0; guest < 2000; guest++) {
    rows.push([`A${word(guest % 50)}`, `O${word(guest)}`, `guest${guest}@example.org`, 1 + (guest % 40), 1001 + guest]);
  }
  for (const [name, content] of [
    ["guests.csv", rows.join("\r\n")],
    ["guests.xlsx", workbookOf(rows)],
  ]) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const page = await emptyHall();
      times.push(await timeOfLoad(page, name, content));
      // A refusal would be quick too.
      await page.getByRole("log").getByText("2000 lines ran, 0 failed").waitFor();
      await page.close();
    }
    report(`a list of 2,000 guests, ${name}`, times);
  }
}

/** From dropping a file on the word maker until its squares, or its refusal, are there. */
async function wordLists() {
  const lines = (count) =>
    Array.from({ length: count }, (_, at) => `${at + 1}. clue ${at}\tword ${at % 250}`).join("\n");
  for (const [count, outcome] of [
    [250, "[data-item]"],
    [500, "[data-item]"],
    [1000, "[data-item]"],
    [50_000, '[role="alert"]'],
  ]) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const page = await emptyHall();
      await page.goto(`${host.url}#/words`);
      await page.getByRole("textbox", { name: "Your list" }).waitFor();
      times.push(await timeOfLoad(page, "words.txt", lines(count), outcome));
      await page.close();
    }
    report(`a word list of ${count} rows`, times);
  }
}

async function planner() {
  const page = await emptyHall();
  await page.getByRole("textbox", { name: "Command" }).fill("add cards 1-1000");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Set up", exact: true }).click();
  await page.getByRole("link", { name: /^Games/ }).click();
  const times = [];
  for (let run = 0; run < 9; run++) {
    const time = await page.getByRole("button", { name: "How long will it take?" }).evaluate(async (button) => {
      const [start, done] = [performance.now(), window.until('[aria-busy="false"]')];
      button.click();
      return (await done) - start;
    });
    times.push(time);
    await page.keyboard.press("Escape");
  }
  report("planner, 10,000 games of 1,000 cards", times);
}

/** A night of ten games with 40 people, and a finished Bingo game, as the page saves them. */
async function realSaves() {
  const page = await emptyHall();
  const guests = Array.from({ length: 40 }, (_, guest) => `add person Guest ${guest}\nadd card to Guest ${guest}`);
  const game = `${"draw\n".repeat(30)}end game\nnext game`;
  const command = page.getByRole("textbox", { name: "Command" });
  await command.fill([...guests, ...Array(10).fill("add game line"), ...Array(10).fill(game)].join("\n"));
  await command.press("Enter");
  await page.getByText(/lines ran/).waitFor();
  await page.goto(`${host.url}#/bingo`);
  const draw = page.getByRole("button", { name: "Draw", exact: true });
  while (await draw.isEnabled()) await draw.click();
  const saves = await page.evaluate(() =>
    ["hall", "bingo"].map((kind) => Object.entries(localStorage).find(([key]) => key.includes(`game:${kind}`))[1]),
  );
  await page.close();
  return saves;
}

/** A browser that has imported a backup with so many of each. `refill` then copies games into localStorage. */
async function library([night, solo], nights, solos, refill) {
  const page = await (await browser.newContext({ serviceWorkers: "block", locale: "en-US" })).newPage();
  await page.addInitScript(() => {
    window.started = new Promise((resolve) => {
      const shown = () => document.querySelector("main h1") && resolve(performance.now());
      new MutationObserver(shown).observe(document, { subtree: true, childList: true });
    });
  });
  await page.goto(`${host.url}#/games`);
  const games = [...Array(nights).fill(["hall", night]), ...Array(solos).fill(["bingo", solo])].map(
    ([kind, text], index) => [`${kind}-${index}`, text.replace(/"saved":\d+/, `"saved":${1.5e12 + index * 1e8}`)],
  );
  if (games.length === 0) return page;
  const lines = games.map((game) => JSON.stringify(game)).join(",\n");
  const buffer = Buffer.from(`{"format":"bingo-hall-backup","games":[\n${lines}\n]}\n`);
  const start = Date.now();
  await page.getByLabel("Import a game").setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
  await page.getByText(`${games.length} games added`).waitFor({ timeout: 120_000 });
  console.log(`  imported ${games.length} games, ${(buffer.length / 1e6).toFixed(1)} MB, in ${Date.now() - start} ms`);
  if (refill) {
    await page.evaluate((games) => {
      try {
        for (const [id, text] of games) localStorage.setItem(`bingo-hall:game:${id}`, text);
      } catch {}
    }, games.toReversed());
  }
  return page;
}

async function tenYears() {
  console.log("start-up with 520 nights and 2,000 Bingo games stored:");
  const saves = await realSaves();
  const pages = {
    "none stored": await library(saves, 0, 0),
    "after making room": await library(saves, 520, 2000),
    "localStorage full": await library(saves, 520, 2000, true),
  };
  const times = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
  // In turn, since the machine's speed drifts.
  for (let run = 0; run < 15; run++) {
    for (const [name, page] of Object.entries(pages)) {
      await page.goto("about:blank");
      await page.goto(`${host.url}#/`);
      times[name].push(await page.evaluate(() => window.started));
      await page.waitForTimeout(500);
    }
  }
  for (const [name, page] of Object.entries(pages)) {
    report(`  home page, ${name}`, times[name]);
    await page.close();
  }
}

/** From the request until the selector is painted, with an empty cache, at 1.6 Mbit/s and a quarter of the CPU. */
async function onSlowPhone(url, selector, locale = "en-US") {
  const context = await browser.newContext({ serviceWorkers: "block", locale, viewport: { width: 360, height: 640 } });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  const link = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
  await session.send("Network.emulateNetworkConditions", link);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript((selector) => {
    window.timeOfPaint = new Promise((resolve) => {
      const look = () =>
        document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  }, selector);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.timeOfPaint);
  await context.close();
  return time;
}

async function slowPhone() {
  console.log("on a slow phone:");
  const baseline = process.env.BASELINE && (await serve(resolvePath(process.env.BASELINE)));
  const [draw, firstScreen] = ["#draw:enabled", '[aria-busy="true"] h1'];
  const loads = [
    ["home page", `${host.url}#/`, ".tile a"],
    ["home page in Turkish", `${host.url}#/`, ".tile a", "tr-TR"],
    ["a guest's card", `${host.url}#/card/75/42`, "[data-card]"],
    ["a guest's card in Turkish", `${host.url}#/card/75/42`, "[data-card]", "tr-TR"],
    ...["bingo", "tombala", "hall", "words"].flatMap((page) => [
      [`#/${page}, its first screen`, `${host.url}#/${page}`, firstScreen],
      [`#/${page}, ready`, `${host.url}#/${page}`, page === "bingo" ? draw : "main h1"],
    ]),
    ...(baseline
      ? [
          ["home page in the baseline", `${baseline.url}#/`, ".tile a"],
          ["#/bingo in the baseline, ready", `${baseline.url}#/bingo`, draw],
        ]
      : []),
  ].map(([name, ...load]) => ({ name, load, times: [] }));
  // In turn, since the machine's speed drifts.
  for (let run = 0; run < 5; run++) {
    for (const { load, times } of loads) times.push(await onSlowPhone(...load));
  }
  for (const { name, times } of loads) report(`  ${name}`, times);
  if (baseline) baseline.stop();
}

async function printing() {
  const page = await emptyHall();
  await page.getByRole("textbox", { name: "Command" }).fill("balls 90\ndeal books 300 of 10 with 6");
  await page.keyboard.press("Enter");
  await page.goto(`${host.url}#/hall/books`);
  await page.locator(".paper").first().waitFor();
  const [layouts, pdfs] = [[], []];
  for (const part of (await page.getByRole("button", { name: /^Print: / }).all()).slice(0, 3)) {
    const layOut = (button) =>
      new Promise((resolve) => {
        const start = performance.now();
        window.print = () => resolve(performance.now() - start);
        button.click();
      });
    layouts.push(await part.evaluate(layOut));
    const start = performance.now();
    await page.pdf({ preferCSSPageSize: true });
    pdfs.push(performance.now() - start);
  }
  report("A part of 200 sheets, until the print dialog is asked for", layouts);
  report("  made into a PDF", pdfs);
  await page.close();
}

/** Adds 100 photos of 12 megapixels, full of detail, and makes a class's cards of 30 of them. */
async function pictures() {
  const page = await emptyHall();
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(4000, 3000);
    const context = canvas.getContext("2d");
    window.photos = [];
    for (let photo = 0; photo < 100; photo++) {
      for (let blot = 0; blot < (photo === 0 ? 200_000 : 500); blot++) {
        context.fillStyle = `hsl(${Math.random() * 360} 50% ${Math.random() * 100}%)`;
        context.fillRect(Math.random() * 4000, Math.random() * 3000, Math.random() * 40, Math.random() * 40);
      }
      window.photos.push(
        new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 })], `Thing ${photo}.jpg`, {
          type: "image/jpeg",
        }),
      );
    }
  });
  const add = async (count) => {
    await page.evaluate((count) => (location.hash = `#/words?for=class&players=30&theme=meadow&title=${count}`), count);
    await page.locator(".gallery").waitFor();
    return page.evaluate(async (count) => {
      let [longest, last] = [0, performance.now()];
      setInterval(() => ([longest, last] = [Math.max(longest, performance.now() - last), performance.now()]), 10);
      const dataTransfer = new DataTransfer();
      for (const photo of window.photos.slice(0, count)) dataTransfer.items.add(photo);
      const [start, used] = [performance.now(), (await navigator.storage.estimate()).usage];
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
      const time = (await window.until(`.word-list:not(:has(progress)) .picture-tiles li:nth-child(${count})`)) - start;
      return { time, longest, megabytes: ((await navigator.storage.estimate()).usage - used) / 1e6 };
    }, count);
  };
  const { time, longest, megabytes } = await add(100);
  console.log(
    `100 photos: ${time.toFixed(0)} ms, the longest pause ${longest.toFixed(0)} ms, ${megabytes.toFixed(1)} MB stored`,
  );
  await add(30);
  const ready = await page.getByRole("button", { name: "Make the cards" }).evaluate(async (button) => {
    const start = performance.now();
    button.click();
    await window.until('[data-card="30"] img');
    await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
  report("30 picture cards, until they are ready to print", [ready]);
  await page.close();
}

const BENCHMARKS = {
  phone: slowPhone,
  hall: async () => {
    await crowdedHall(500, 5000);
    await crowdedHall(2000, 20000);
  },
  lists: () => guestLists().then(wordLists),
  pictures,
  planner,
  printing,
  saves: tenYears,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) await BENCHMARKS[name]();
await browser.close();
host.stop();
