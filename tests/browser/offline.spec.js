import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { parse } from "acorn";
import { PNG } from "pngjs";
import { DIST, FOLDER, serve } from "./serve.js";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

const test = base.extend({
  /** Starts a host that the test may change or stop. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  publish: async ({}, use) => {
    const hosts = [];
    await use(async (root, options) => {
      const host = await serve(root, options);
      hosts.push(host);
      return host;
    });
    for (const host of hosts) host.stop();
  },
});

/**
 * Makes a release out of dist/ with the build's own hook. Such releases differ in one snippet alone, the kind of file
 * that Trunk does not hash; it sets `window.label`.
 */
function release(label) {
  const root = test.info().outputPath(label);
  fs.cpSync(DIST, root, { recursive: true });
  const at = (path) => join(root, path);
  const appFolder = () => fs.readdirSync(root).find((name) => name.startsWith("app-"));

  const page = fs.readFileSync(at("index.html"), "utf8").replace(/<meta http-equiv.*<\/script>/s, "");
  fs.writeFileSync(at("index.html"), page.replaceAll(appFolder(), "app"));
  fs.renameSync(at(appFolder()), at("app"));
  fs.rmSync(at("sw.js"));

  fs.mkdirSync(at("app/snippets"), { recursive: true });
  fs.writeFileSync(at("app/snippets/label.js"), `window.label = "${label}";`);
  fs.appendFileSync(at("app/bingo-hall.js"), '\nimport "./snippets/label.js";');
  execFileSync("bash", [join(CHECKOUT, "scripts/post-build")], {
    env: { ...process.env, TRUNK_PROFILE: "release", TRUNK_SOURCE_DIR: CHECKOUT, TRUNK_STAGING_DIR: root },
  });
  return { label, root, app: appFolder() };
}

const expectStarted = (page) => expect(page.locator("main h1")).toBeAttached();

async function expectRunning(page, { label, app }) {
  await expectStarted(page);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect([...new Set(loaded.join().match(/app-[0-9a-f]+/g))]).toEqual([app]);
  expect(await page.evaluate(() => window.label)).toBe(label);
}

async function visitOnce(page, url) {
  await page.goto(url);
  await expectStarted(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Waits until this release's worker has taken over. A request during the handover can stall it, so none is made. */
async function expectStored(page, { app }) {
  const state = () =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return { newest: (await caches.keys()).at(-1), worker: (installing ?? waiting ?? active).state };
    });
  const newest = expect.stringContaining(app.slice("app-".length));
  await expect.poll(state, { timeout: 45_000 }).toEqual({ newest, worker: "activated" });
  expect(await page.evaluate(async () => (await fetch("./")).text())).toContain(app);
}

/** Looks for a release now, and tells how its worker ended. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    // The page may have found the release by itself already.
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}

/** Leaves the worker's cache as the only source of files. */
async function goOffline(page, host) {
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("works offline after one visit", { tag: "@everyday" }, async ({ page, context, publish }) => {
    const host = await publish(DIST);
    await visitOnce(page, host.url);
    await goOffline(page, host);
    await page.close();

    const failed = [];
    context.on("requestfailed", (request) => failed.push(request.url()));
    for (const address of ["", "#/bingo", "index.html#/hall", "?from=poster#/tombala"]) {
      const tab = await context.newPage();
      await tab.goto(host.url + address);
      await expectStarted(tab);
      expect(await tab.evaluate(async () => (await document.fonts.load("1em Lexend", "75 ş")).length)).toBe(2);
    }
    expect(failed).toEqual([]);
  });

  test("a theme that has been used keeps its fonts offline", async ({ page, publish }) => {
    const host = await publish(DIST);
    const printing = (theme) => `${host.url}#/print?balls=75&count=1&theme=${theme}`;
    const fonts = (status) =>
      page.evaluate(
        (wanted) => [...document.fonts].filter((font) => font.status === wanted).map((font) => font.family),
        status,
      );
    await visitOnce(page, host.url);
    await page.goto(printing("wedding"));
    await expect.poll(() => fonts("loaded")).toContain("Great Vibes");
    await goOffline(page, host);
    await page.reload();
    await expect.poll(() => fonts("loaded")).toContain("Great Vibes");

    await page.goto(printing("gala"));
    await expect.poll(() => fonts("error")).toContain("Limelight");
    await expect(page.locator(".theme-gala [data-card]")).toBeVisible();
  });

  test("a guest who reads Turkish keeps that for offline use", async ({ page, publish }) => {
    const host = await publish(DIST);
    await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["tr"] }));
    await visitOnce(page, `${host.url}#/card/75/42`);
    await goOffline(page, host);
    await page.reload();
    await expect(page.getByRole("heading", { name: /Kart/ }).first()).toBeAttached();
    await expect(page.locator("html")).toHaveAttribute("lang", "tr");
  });

  test("a guest keeps only the card, in under 350 KB, until the whole app is opened", async ({ page, publish }) => {
    const host = await publish(DIST);
    await visitOnce(page, `${host.url}#/card/75/42`);
    const size = (url) =>
      gzipSync(fs.readFileSync(join(DIST, url.slice(FOLDER.length).split("?")[0] || "index.html"))).length;
    expect(host.requests.reduce((sum, url) => sum + size(url), 0)).toBeLessThan(350_000);
    host.drops = () => true;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await expect(page.locator('[data-card="42"]')).toBeVisible();

    host.drops = () => false;
    await page.getByRole("link", { name: "Bingo Hall" }).click();
    await expect(ready(page)).toBeVisible({ timeout: 30_000 });
    // Another card must not take the rest away again.
    await page.goto("about:blank");
    await visitOnce(page, `${host.url}#/card/75/43`);
    expect(await update(page)).toBe("activated");
    await goOffline(page, host);
    await page.getByRole("link", { name: "Hall", exact: true }).click();
    await expect(page.getByRole("button", { name: "Check a claim" })).toBeVisible();
  });

  test("a guest whose release has left the site gets the new one for another page", async ({ page, publish }) => {
    const [first, second] = [release("first"), release("second")];
    const host = await publish(first.root);
    await visitOnce(page, `${host.url}#/card/75/42`);
    await page.goto("about:blank");
    host.root = second.root;
    await page.goto(`${host.url}#/bingo`);
    await expect(page.locator("main h1")).toBeAttached({ timeout: 45_000 });
    await expectRunning(page, second);
  });

  const ready = (page) => page.locator('[data-offline="ready"]');

  /** Visits a host that dies once the worker has begun to download. Timers run only through `page.clock`. */
  async function visitDyingHost(page, host) {
    let isDead = false;
    host.drops = (url) => (isDead ||= url.endsWith("maskable-512.png"));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    const failure = page.waitForEvent("console", (message) => message.text().includes("will try again"));
    await page.goto(host.url);
    await expectStarted(page);
    await failure;
    await expect(ready(page)).toHaveCount(0);
    await expect(page.locator("main")).not.toContainText(/offline|network/);
  }

  const RETRIES = {
    "after a while": (page) => page.clock.runFor(2000),
    "when the network returns": (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
    "when the tab is shown": (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  };
  for (const [when, prompt] of Object.entries(RETRIES)) {
    test(`a failed install is tried again ${when}, and only then does the page say so`, async ({ page, publish }) => {
      const host = await publish(DIST);
      await visitDyingHost(page, host);
      const play = page.getByRole("link", { name: "Play Bingo" });
      const place = await play.boundingBox();
      host.drops = () => false;
      await prompt(page);
      await expect(ready(page)).toHaveText("Ready to play offline.");
      expect(await play.boundingBox()).toEqual(place);

      await goOffline(page, host);
      await page.reload();
      await page.getByRole("button", { name: "Türkçe" }).click();
      await expect(ready(page)).toHaveText("İnternetsiz oynamaya hazır.");
    });
  }

  test("while the host stays dead, each wait is twice the last", async ({ page, publish }) => {
    await visitDyingHost(page, await publish(DIST));
    await page.evaluate(() => {
      window.tries = 0;
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (...values) => {
        window.tries += 1;
        return register(...values);
      };
    });
    for (const [earlier, wait] of [2000, 4000, 8000].entries()) {
      await page.clock.runFor(wait - 1);
      expect(await page.evaluate(() => window.tries)).toBe(earlier);
      const failure = page.waitForEvent("console", (message) => message.text().includes("will try again"));
      await page.clock.runFor(1);
      await failure;
    }
  });

  test("installs again when a neighbour has emptied the caches", async ({ page, publish }) => {
    const host = await publish(DIST);
    await visitOnce(page, host.url);
    await expect(ready(page)).toBeVisible();
    host.drops = () => true;
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect(ready(page)).toHaveCount(0);
    host.drops = () => false;
    await expect(ready(page)).toBeVisible({ timeout: 30_000 });
    await goOffline(page, host);
    await page.reload();
    await expectStarted(page);
  });

  test("a new release waits for a reload, and leaves the saves intact", async ({ page, publish }) => {
    const [first, second] = [release("first"), release("second")];
    const host = await publish(first.root);
    await visitOnce(page, host.url);
    await page.evaluate(() => {
      localStorage.setItem("a save", "B3 I21");
      window.neverReloaded = true;
    });

    host.root = second.root;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expectStored(page, second);
    await expectRunning(page, first);
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

    await goOffline(page, host);
    // A page that was half loaded at the change still gets its own files.
    const late = await page.evaluate(async (app) => (await fetch(`${app}/snippets/label.js`)).text(), first.app);
    expect(late).toContain("first");
    await page.reload();
    await expectRunning(page, second);
    expect(await page.evaluate(() => localStorage.getItem("a save"))).toBe("B3 I21");
  });

  test("reloading is enough to get a new release, even with another tab open", async ({ page, context, publish }) => {
    const [first, second] = [release("first"), release("second")];
    const host = await publish(first.root);
    await visitOnce(page, host.url);
    const other = await context.newPage();
    await visitOnce(other, host.url);

    host.root = second.root;
    await page.reload();
    await expectStored(page, second);
    await page.reload();
    await expectRunning(page, second);
    await expectRunning(other, first);
  });

  const SNIPPET = "snippets/label.js";
  const halfUploads = {
    "a missing file": (next) => fs.rmSync(join(next.root, next.app, SNIPPET)),
    "a cut-off file": (next) => fs.truncateSync(join(next.root, next.app, SNIPPET), 5),
    "the old page": (next, old) => fs.copyFileSync(join(old.root, "index.html"), join(next.root, "index.html")),
  };
  for (const [flaw, spoil] of Object.entries(halfUploads)) {
    test(`a release with ${flaw} waits until it is whole`, async ({ page, publish }) => {
      const [first, second] = [release("first"), release("second")];
      const host = await publish(first.root);
      await visitOnce(page, host.url);

      spoil(second, first);
      host.root = second.root;
      // The first look may join one that the page began before the change.
      await expect.poll(() => update(page)).toBe("redundant");
      await page.reload();
      await expectRunning(page, first);

      fs.rmSync(second.root, { recursive: true });
      release("second");
      await expectStored(page, second);
      await page.reload();
      await expectRunning(page, second);
    });
  }

  test("clears out its old releases and no other cache", async ({ page, publish }) => {
    const [first, second, third] = [release("first"), release("second"), release("third")];
    const host = await publish(first.root);
    await visitOnce(page, host.url);
    await page.evaluate(() => caches.open("a neighbour"));
    for (const next of [second, third]) {
      host.root = next.root;
      expect(await update(page)).toBe("activated");
    }
    const kept = [second, third].map(({ app }) => expect.stringContaining(app.slice("app-".length)));
    expect(await page.evaluate(() => caches.keys())).toEqual(["a neighbour", ...kept]);
  });

  test("works from an archive unpacked in another folder", async ({ page, publish }, info) => {
    const [archive, unpacked] = [info.outputPath("site.tar.gz"), info.outputPath("unpacked")];
    fs.mkdirSync(unpacked);
    execFileSync("tar", ["-czf", archive, "-C", DIST, "."]);
    execFileSync("tar", ["-xzf", archive, "-C", unpacked]);

    const host = await publish(unpacked, { folder: "/village hall/oyun gecesi/ş/" });
    await visitOnce(page, `${host.url}#/bingo`);
    await goOffline(page, host);
    await page.reload();
    await expectStarted(page);
  });

  test("asks for nothing outside its folder, and breaks none of its own policy", async ({ page, context, baseURL }) => {
    const [requests, errors] = [[], []];
    context.on("request", (request) => requests.push(request.url()));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    for (const route of ["#/", "#/bingo", "#/tombala", "#/hall", "#/screen", "#/card/75/42", "#/check"]) {
      await page.goto("about:blank");
      await visitOnce(page, route);
    }
    expect(requests).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);
    expect(errors).toEqual([]);
  });
});

test("over plain http, a reload gets a new release whole", async ({ playwright, launchOptions, publish }) => {
  const [first, second] = [release("first"), release("second")];
  const host = await publish(first.root);
  // Under any name but localhost the page is no secure context, as on a home network.
  const args = ["--host-resolver-rules=MAP hall.test 127.0.0.1", "--no-proxy-server"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage({ serviceWorkers: "allow" });
    await page.goto(host.url.replace("127.0.0.1", "hall.test"));
    await expectRunning(page, first);
    expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);

    host.root = second.root;
    await page.reload();
    await expectRunning(page, second);
  } finally {
    await browser.close();
  }
});

test("has a manifest, and the icons that it promises", async ({ page, context, request, baseURL }) => {
  await page.goto("#/");
  const { url, errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: "Bingo Hall", display: "standalone" });
  expect(new URL(manifest.start_url, url).href).toBe(baseURL);
  const kinds = manifest.icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`);
  expect(kinds).toEqual(["192x192 any", "512x512 any", "512x512 maskable"]);

  const linked = (rel) => page.locator(`link[rel="${rel}"]`).getAttribute("href");
  for (const { src, sizes } of [...manifest.icons, { src: await linked("apple-touch-icon"), sizes: "180x180" }]) {
    const { width, height } = PNG.sync.read(await (await request.get(src)).body());
    expect(`${width}x${height}`).toBe(sizes);
  }
  expect(await (await request.get(await linked("icon"))).text()).toMatch(/^<svg/);
});

test("the content security policy stops other hosts, inline scripts and inline styles", async ({ page, publish }) => {
  const other = await publish(DIST);
  await page.goto("#/");
  await expectStarted(page);
  await page.evaluate((url) => {
    window.stopped = [];
    document.addEventListener("securitypolicyviolation", (event) => window.stopped.push(event.effectiveDirective));
    fetch(url, { mode: "no-cors" }).catch(() => {});
    new Image().src = `${url}icons/ball.svg`;
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    document.body.setAttribute("style", "display: none");
  }, other.url);

  await expect
    .poll(() => page.evaluate(() => window.stopped.sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-attr"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect(page.locator("body")).toBeVisible();
  expect(other.requests).toEqual([]);
});

test("shows its frame, and no notice, while the wasm is on its way", async ({ page }) => {
  const held = new Promise((resolve) => page.route("**/*_bg.wasm", resolve));
  await page.goto("#/", { waitUntil: "commit" });
  await expect(page.locator(".bar .brand")).toBeVisible();
  await expect(page.locator("main h1, .fallback")).toHaveCount(0);
  await (await held).continue();
  await expectStarted(page);
  await expect(page.locator(".fallback")).toHaveCount(0);
});

test.describe("explains itself in both languages", () => {
  async function expectNotice(page, english, turkish) {
    await expect(page.locator(".fallback")).toBeVisible();
    await expect(page.locator(".fallback p:not([lang])")).toContainText(english);
    await expect(page.locator('.fallback p[lang="tr"]')).toContainText(turkish);
    await expect(page.locator("main h1")).toHaveCount(0);
  }

  test("with JavaScript off", async ({ browser, baseURL }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(baseURL);
    await expectNotice(page, "needs JavaScript", "JavaScript gerekiyor");
    await page.close();
  });

  test("without WebAssembly", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("#/");
    await expectNotice(page, "needs WebAssembly", "WebAssembly gerekiyor");
  });

  const OLDEST = "Safari 16 (iOS 16), Chrome 108 or Firefox 121";
  for (const feature of [":has(", "cqw", "dvh"]) {
    test(`in a browser without ${feature}, naming the versions that the README names`, async ({ page }) => {
      await page.addInitScript((feature) => {
        const { supports } = CSS;
        CSS.supports = (...query) => !query.join().includes(feature) && supports(...query);
      }, feature);
      await page.goto("#/");
      await expectNotice(page, OLDEST, OLDEST.replace(" or ", " ya da "));
      expect(fs.readFileSync(join(CHECKOUT, "README.md"), "utf8").replace(/\s+/g, " ")).toContain(OLDEST);
    });
  }

  test("in a browser that reads only ES5", async ({ page, baseURL }) => {
    await page.route(baseURL, async (route) => {
      const readable = (script, code) => {
        try {
          parse(code, { ecmaVersion: 5 });
          return script;
        } catch {
          return "";
        }
      };
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace(/<script>(.*?)<\/script>/gs, readable) });
    });
    await page.goto("#/");
    await expectNotice(page, "too old", "çok eski");
  });

  const failures = {
    "the wasm does not arrive": ["**/*.wasm", (route) => route.abort()],
    "the wasm is damaged": ["**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "junk" })],
    "the page has outlived its release": ["**/app-*/**", (route) => route.fulfill({ status: 404 })],
  };
  for (const [failure, [files, answer]] of Object.entries(failures)) {
    test(`when ${failure}`, async ({ page }) => {
      await page.route(files, answer);
      await page.goto("#/");
      await expectNotice(page, "could not be loaded", "yüklenemedi");
    });
  }
});
