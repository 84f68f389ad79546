// A static host like GitHub Pages: it serves from a sub-folder, gzips, and lets browsers cache for ten minutes.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

export const DIST = resolve(process.env.DIST || fileURLToPath(new URL("../../dist", import.meta.url)));
export const PORT = Number(process.env.PORT || 4173);
export const FOLDER = "/bingo-hall/";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** By content, since a test may publish other files at one address. Compressing the app takes longer than most tests. */
const compressed = new Map();

function gzipped(body) {
  const key = createHash("sha1").update(body).digest("hex");
  if (!compressed.has(key)) compressed.set(key, promisify(gzip)(body));
  return compressed.get(key);
}

/**
 * Starts a host, on a free port by default. Setting its `root` publishes another directory at the same address, and it
 * cuts the connection of any request for which its `drops` is true. It serves its own `live`, and never the site's
 * live.json, so that no test can dial the public broker. With `tls`, a key and a certificate, it speaks https.
 */
export async function serve(root, { folder = FOLDER, port = 0, tls } = {}) {
  async function find(url) {
    const path = decodeURIComponent(url.split("?")[0]).replace(/\/$/, "/index.html");
    const file = join(host.root, path.slice(folder.length));
    if (!path.startsWith(folder) || !file.startsWith(host.root + sep)) throw new Error("outside the site");
    if (path.endsWith("/live.json")) return { body: Buffer.from(JSON.stringify(host.live)), type: "application/json" };
    return { body: await readFile(file), type: TYPES[extname(file)] ?? "application/octet-stream" };
  }

  async function respond(request, response) {
    host.requests.push(request.url);
    if (host.drops(request.url)) return request.socket.destroy();
    const file = await find(request.url).catch(() => null);
    if (!file) return response.writeHead(404).end("Not found");
    const zipped = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
    response.writeHead(200, {
      "Content-Type": file.type,
      "Cache-Control": "max-age=600",
      Vary: "Accept-Encoding",
      ...(zipped && { "Content-Encoding": "gzip" }),
    });
    response.end(zipped ? await gzipped(file.body) : file.body);
  }

  const server = tls ? createSecureServer(tls, respond) : createServer(respond);
  await once(server.listen(port, "127.0.0.1"), "listening");

  const host = {
    root,
    live: { server: "" },
    url: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}${folder}`,
    requests: [],
    drops: () => false,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(`Serving ${DIST} at ${(await serve(DIST, { port: PORT })).url}`);
}
