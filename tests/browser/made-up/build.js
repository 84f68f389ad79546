// Builds a copy of the app that has one more file: a made-up language, whose every message is 40% longer.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, serialize, Visitor } from "@fluent/syntax";

const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
const COPY = join(CHECKOUT, "target/made-up");
const SOURCES = [
  "Trunk.toml",
  "benches",
  "build",
  "index.html",
  "languages",
  "scripts",
  "site",
  "src",
  "static",
  "tests/fuzz",
];

export const DIST = join(COPY, "dist");
export const CODE = "qps";
/** Every message that has words in it has this letter, and no English one has. */
export const SIGN = "Ø";

/** Adds letters within its words, since a longer word is harder to fit than one more. */
function lengthen(text) {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const extra = Math.ceil(text.length * 0.4);
  let seen = 0;
  const addedUpTo = (count) => Math.ceil((count * extra) / letters);
  return text.replace(/\p{L}/gu, (letter) => {
    seen += 1;
    const added = addedUpTo(seen) - addedUpTo(seen - 1);
    return seen === 1 ? SIGN.padEnd(added, letter) + letter : letter.repeat(1 + added);
  });
}

const english = () => parse(fs.readFileSync(join(CHECKOUT, "languages/en.ftl"), "utf8"), { withSpans: false });

/** The English messages that have nothing filled in. */
export function plainEnglish() {
  const messages = english().body.filter(({ type, value }) => type === "Message" && value.elements.length === 1);
  return messages
    .filter(({ id }) => !/^(language-name|typed-)/.test(id.name))
    .map(({ value }) => value.elements[0].value);
}

function madeUp() {
  class Lengthener extends Visitor {
    visitTextElement(element) {
      element.value = lengthen(element.value);
    }
  }
  const resource = english();
  new Lengthener().visit(resource);
  return serialize(resource, {});
}

export default function build() {
  fs.rmSync(COPY, { recursive: true, force: true });
  for (const path of SOURCES) fs.cpSync(join(CHECKOUT, path), join(COPY, path), { recursive: true });
  // The copy shares the built dependencies. Its own versions keep Cargo from taking its files for the checkout's.
  for (const file of ["Cargo.toml", "Cargo.lock", "site/Cargo.toml"]) {
    const text = fs.readFileSync(join(CHECKOUT, file), "utf8");
    fs.writeFileSync(
      join(COPY, file),
      text.replace(/(name = "bingo-hall(?:-site)?"\nversion = "[^"]*)/g, "$1-made-up"),
    );
  }
  fs.writeFileSync(join(COPY, `languages/${CODE}.ftl`), madeUp());
  const env = { ...process.env, CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(CHECKOUT, "target") };
  execFileSync("bash", [join(COPY, "scripts/build")], { env, stdio: "inherit" });
}
