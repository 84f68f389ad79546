// Prints the gzipped size of what each page loads, and fails if one has grown 10% past its record in sizes.json.
// `node tests/browser/size.js --record` writes today's sizes there. Say why in the commit.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./serve.js";

const RECORD = new URL("sizes.json", import.meta.url);
const ALLOWED_GROWTH = 1.1;

const files = readdirSync(DIST, { recursive: true })
  .filter((name) => statSync(join(DIST, name)).isFile())
  .map((name) => ({ name, size: gzipSync(readFileSync(join(DIST, name))).length }));

function matching(pattern) {
  const found = files.filter(({ name }) => name.match(pattern));
  if (found.length === 0) throw new Error(`No file in ${DIST} matches ${pattern}`);
  return found;
}

const page = matching("^index.html$");

/** The page with one binary, and the modules that it imports, however indirectly. */
function app(binary) {
  const modules = new Set(matching(`/${binary}.js$`));
  for (const { name } of modules) {
    for (const [, path] of readFileSync(join(DIST, name), "utf8").matchAll(/^import .* from ['"]\.(\/.*)['"]/gm)) {
      for (const module of matching(`${path}$`)) modules.add(module);
    }
  }
  return [...page, ...modules, ...matching(`/${binary}_bg.wasm$|style.css$|ball.svg$|webmanifest$`)];
}

const opened = (screen) => [...app("bingo-hall"), ...matching(`/screens/${screen}.en.txt$`)];
const part = (name) => matching(`/parts/.*${name}`);

const entries = {
  "the home page, until it can be read": page,
  "Bingo or the race": opened("bingo"),
  Tombala: [...opened("tombala"), ...part("tombala")],
  "the word maker": [...opened("words"), ...part("cards")],
  "the Hall": [...opened("hall"), ...part("hall")],
  "My games": [...app("bingo-hall"), ...part("library")],
  "a guest's card": app("guest"),
  "a phone in a live room": app("live-guest"),
  "the reader of workbooks": matching("workbook"),
  "the whole site": files,
};
const kilobytes = (list) => Math.round(list.reduce((sum, { size }) => sum + size, 0) / 1000);
const sizes = Object.fromEntries(Object.entries(entries).map(([label, list]) => [label, kilobytes(list)]));

if (process.argv.includes("--record")) writeFileSync(RECORD, `${JSON.stringify(sizes, null, 2)}\n`);
const recorded = JSON.parse(readFileSync(RECORD, "utf8"));
for (const [label, size] of Object.entries(sizes)) {
  console.log(`${String(size).padStart(5)} KB  ${label}`);
  if (size <= recorded[label] * ALLOWED_GROWTH) continue;
  console.error(`error: "${label}" is recorded at ${recorded[label]} KB. Find the waste, or run this with --record.`);
  process.exitCode = 1;
}
