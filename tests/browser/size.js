// Prints the gzipped size of what each first screen loads, and of the whole site.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./serve.js";

const files = readdirSync(DIST, { recursive: true })
  .filter((name) => statSync(join(DIST, name)).isFile())
  .map((name) => ({ name, size: gzipSync(readFileSync(join(DIST, name))).length }))
  .sort((a, b) => b.size - a.size);

const endingIn = (...ends) => files.filter(({ name }) => ends.some((end) => name.endsWith(end)));
const print = (list, label) => {
  const size = list.reduce((sum, { size }) => sum + size, 0);
  console.log(`${(size / 1000).toFixed(1).padStart(7)} KB  ${label}`);
};

const page = endingIn("index.html");

/** The page with one binary, and the modules that it imports, however indirectly. */
function entry(binary) {
  const modules = new Set(endingIn(`/${binary}.js`));
  for (const { name } of modules) {
    for (const [, path] of readFileSync(join(DIST, name), "utf8").matchAll(/^import .* from ['"]\.(\/.*)['"]/gm)) {
      for (const module of endingIn(path)) modules.add(module);
    }
  }
  return [...page, ...modules, ...endingIn(`/${binary}_bg.wasm`, "style.css", "ball.svg", ".webmanifest")];
}

for (const file of files.filter(({ size }) => size > 4000)) print([file], file.name);
console.log();
print(page, "the home page, until it can be read");
print(entry("guest"), "a guest's card in English, font aside");
print(entry("live-guest"), "a phone in a live room, in English, font aside");
print(entry("bingo-hall"), "the app in English, font aside");
print(
  files.filter(({ name }) => name.includes("workbook")),
  "the reader of workbooks, when one is picked",
);
print(files, "the whole site, as kept for offline use");
