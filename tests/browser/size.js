// Prints the gzipped size of what a first screen loads, and of the whole site.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./serve.js";

// These are fetched later, to print or to install the app.
const LATER = /(OFL\.txt|-700\.woff2|\.png|^sw\.js)$/;

const files = readdirSync(DIST, { recursive: true })
  .filter((name) => statSync(join(DIST, name)).isFile())
  .map((name) => ({ name, size: gzipSync(readFileSync(join(DIST, name))).length }))
  .sort((a, b) => b.size - a.size);

const total = (list) => list.reduce((sum, { size }) => sum + size, 0);
const print = (size, label) => console.log(`${(size / 1000).toFixed(1).padStart(7)} KB  ${label}`);

for (const { name, size } of files.filter(({ size }) => size > 2000)) print(size, name);
print(total(files.filter(({ name }) => !LATER.test(name))), "a first screen, gzipped");
print(total(files), "the whole site, as kept for offline use");
