// Loading commands and rosters into the Hall.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  answer,
  cardsIn,
  chooseEncoding,
  expectCalls,
  file,
  load,
  log,
  openHall,
  pane,
  ROW_OF_42,
  status,
  TWO_PEOPLE,
  tab,
  WIN_OF_42,
} from "./hall-helpers.js";
import { button, command, expect, test } from "./helpers.js";

const INPUTS = join(import.meta.dirname, "../data/inputs");
const REMARKS = {
  "commands-bad-lines.txt": [
    /line 7: 20 is under I, not B/,
    /line 8: Card 1 is a duplicate: Ada/,
    /line 9: Unknown command .*Did you mean “mark 5”/,
    /9 lines ran, 3 failed/,
  ],
};

async function expectPeople(page, listing) {
  await command(page, "display");
  await expect(answer(page)).toHaveText(listing);
}

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  for (const type of ["dragover", "drop"]) await pane(page).dispatchEvent(type, { dataTransfer });
}

for (const name of readdirSync(INPUTS).filter((name) => /^(commands|roster)/.test(name))) {
  test(`${name} gives its result`, async ({ page }) => {
    await openHall(page);
    await load(page, join(INPUTS, name));
    if (/1254|excel/.test(name)) await chooseEncoding(page, "windows-1254");
    // It has a title, which is left out.
    if (name.includes("excel")) await button(page, "Add these guests").click();
    await expect(log(page)).toContainText(" ran, ");
    for (const remark of REMARKS[name] ?? [" 0 failed"]) await expect(log(page)).toContainText(remark);
    if (name === "roster-names-only.txt") {
      await expectPeople(page, "Ada: no cards Çağrı: no cards");
      await button(page, "Deal one card each").click();
      await expect(pane(page)).toContainText("2 people · 2 cards");
    } else {
      await expectPeople(page, "Ada: 1 Çağrı: 42");
    }
    const isPlayed = name.startsWith("commands");
    await expectCalls(page, isPlayed ? ROW_OF_42 : []);
    if (isPlayed) await expect(status(page)).toContainText(WIN_OF_42);
  });
}

test("a roster gives one person several cards, each written with #", async ({ page }) => {
  await openHall(page);
  await load(page, file("several.csv", "Name,Cards\nAda,#11 #12 #13"));
  await expect(answer(page)).toContainText(" 0 failed.");
  await expectPeople(page, "Ada: 11, 12, 13");
});

test("a dropped file loads, is undone whole, and can be loaded again by name", { tag: "@everyday" }, async ({
  page,
}) => {
  await openHall(page);
  await drop(page, "night.txt", [...TWO_PEOPLE, "mark 10"].join("\n"));
  await expectCalls(page, [10]);
  await button(page, "Undo").click();
  await expectPeople(page, "Nobody is here yet.");
  await command(page, "load night.txt");
  await expectCalls(page, [10]);
  await expectPeople(page, "Ada: 1 Çağrı: 42");
});

test("a bare load opens the picker", async ({ page }) => {
  await openHall(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), command(page, "load")]);
  await chooser.setFiles(join(INPUTS, "roster.csv"));
  await expect.poll(() => cardsIn(pane(page))).toEqual([1, 42]);
});

test("a nested load asks for its file, and carries on in order", async ({ page }) => {
  await openHall(page);
  await load(page, file("outer.txt", "mark 1\nload inner.txt\nmark 3\nload absent.txt\nmark 4"));
  await expect(log(page)).toContainText("A page cannot open inner.txt by itself.");
  await load(page, file("inner.txt", "mark 2"));
  await expect(log(page)).toContainText("A page cannot open absent.txt by itself.");
  await button(page, "Go on without it").click();
  await expectCalls(page, [1, 2, 3, 4]);
  await expect(log(page)).toContainText("absent.txt was not picked");
  await button(page, "Undo").click();
  await expectCalls(page, []);
});

test("files picked together run once each, though one loads the other", async ({ page }) => {
  await openHall(page);
  await load(page, [file("inner.txt", "mark 2"), file("outer.txt", "mark 1\nload inner.txt\nmark 3")]);
  await expectCalls(page, [1, 2, 3]);
  await expect(log(page)).not.toContainText("already been called");
});

test("a cycle and an undo are refused inside a file", async ({ page }) => {
  await openHall(page);
  await load(page, file("loop.txt", "mark 1\nload loop.txt\nundo\nmark 2"));
  await expect(log(page)).toContainText("line 2: loop.txt is already being loaded");
  await expect(log(page)).toContainText("line 3: undo and redo cannot be used inside a file.");
  await expectCalls(page, [1, 2]);
});

test("load nests eight deep and no deeper", async ({ page }) => {
  await openHall(page);
  for (let depth = 1; depth <= 8; depth++) {
    await load(page, file(`${depth}.txt`, `mark ${depth}\nload ${depth + 1}.txt`));
    await expect(log(page)).toContainText(depth < 8 ? `cannot open ${depth + 1}.txt` : "nested at most 8 deep");
  }
  await expectCalls(page, [1, 2, 3, 4, 5, 6, 7, 8]);
});

test("exit stops the reading, and what came before is saved", async ({ page }) => {
  await openHall(page);
  await load(page, file("short.txt", "mark 1\nexit\nmark 2"));
  await expect(page).toHaveURL(/#\/$/);
  await page.reload();
  await openHall(page);
  await expectCalls(page, [1]);
});

test("a file that cannot be used says why, and changes nothing", async ({ page }) => {
  await openHall(page);
  for (const [name, content, advice] of [
    ["guests.xlsx", "PK\x03\x04\x14\0\x06\0", "save it as CSV"],
    ["photo.png", await page.screenshot(), "not plain text"],
    ["huge.txt", "add person Ada\n".padEnd(2 * 1024 * 1024 + 1, "\n"), "limit of 2 MB"],
    ["guests.pdf", "%PDF-1.7", "It is a PDF. Open it, select the list"],
    ["empty.txt", "", "It is empty"],
    ["old.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), "save it as CSV"],
  ]) {
    await load(page, file(name, content));
    await expect(answer(page)).toContainText(`${name} was not loaded, and nothing was changed.`);
    await expect(answer(page)).toContainText(advice);
    await expect(button(page, "Undo")).toBeDisabled();
  }
});

test("a long load shows its progress, and few log lines", async ({ page }) => {
  await openHall(page);
  // The bar may be gone before a test could look, so the page notes each value.
  const seen = await page.evaluateHandle(() => {
    const values = new Set();
    new MutationObserver(() => {
      const bar = document.querySelector('progress[aria-label="Loading"]');
      if (bar) values.add(bar.position);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return values;
  });
  await load(page, file("long.txt", `${"display card 1\n".repeat(70_000)}add person Ada`));
  await expect(answer(page)).toHaveText(/70,?001 lines ran, 0 failed/, { timeout: 20_000 });
  const positions = await seen.evaluate((values) => [...values]);
  expect(positions.length).toBeGreaterThan(1);
  expect(positions).toEqual(positions.toSorted((a, b) => a - b));
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(await log(page).locator("p").count()).toBeLessThan(300);
  await tab(page, "Guests");
  await expect(button(page, "Edit: Ada")).toBeVisible();
});

test("a long load can be stopped, and what ran is one undo step", async ({ page }) => {
  await openHall(page);
  // Each of the file's lines then looks through 20,000 cards, which would take minutes.
  await command(page, "add cards 100001-120000");
  await load(page, file("endless.txt", `add person Bo\n${"remove cards 1-9999\n".repeat(90_000)}add person Cy`));
  await button(page, "Stop").dispatchEvent("click");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await tab(page, "Guests");
  await expect(button(page, "Edit: Bo")).toBeVisible();
  await expect(button(page, "Edit: Cy")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(button(page, "Edit: Bo")).toHaveCount(0);
});
