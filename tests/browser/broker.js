// A real Mosquitto on loopback, and a cable to it that a test can hold up or cut.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { delimiter, join } from "node:path";

const MOSQUITTO = process.env.MOSQUITTO || "mosquitto";
const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** Makes a certificate for 127.0.0.1 that no browser trusts, and gives Mosquitto's lines for it. */
async function certify(folder) {
  const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  await chmod(key, 0o644);
  const tls = { key: await readFile(key), cert: await readFile(certificate) };
  return { tls, lines: [`keyfile ${key}`, `certfile ${certificate}`] };
}

/** With a `user` and a `password`, it lets nobody else in. `settings` and `acl` are lines as Mosquitto reads them. */
export async function startBroker({ user, password, settings = [], acl, hasTls } = {}) {
  // scripts/tools has AppArmor allow this place.
  const folder = await mkdtemp("/tmp/bingo-broker-");
  const [config, passwords] = [join(folder, "mosquitto.conf"), join(folder, "passwords")];
  // Started by root, it reads its files as a user of its own.
  await chmod(folder, 0o755);
  if (user) {
    execFileSync("mosquitto_passwd", ["-c", "-b", passwords, user, password], { env });
    await chmod(passwords, 0o644);
  }
  const port = await freePort();
  // It refuses to start without a plain listener.
  const lines = [`listener ${await freePort()} 127.0.0.1`, `listener ${port} 127.0.0.1`, "protocol websockets"];
  lines.push("socket_domain ipv4", user ? `password_file ${passwords}` : "allow_anonymous true");
  const secure = hasTls ? await certify(folder) : { lines: [] };
  lines.push(...settings, ...secure.lines);
  if (acl) {
    await writeFile(join(folder, "acl"), `${acl}\n`);
    lines.push(`acl_file ${join(folder, "acl")}`);
  }
  await writeFile(config, `${lines.join("\n")}\n`);

  let child;
  const broker = {
    port,
    url: `${hasTls ? "wss" : "ws"}://127.0.0.1:${port}`,
    tls: secure.tls,
    start: () =>
      new Promise((resolve, reject) => {
        let log = "";
        child = spawn(MOSQUITTO, ["-c", config], { env, stdio: ["ignore", "ignore", "pipe"] });
        child.on("error", reject).on("exit", () => reject(new Error(`Mosquitto did not start:\n${log}`)));
        child.stderr.on("data", (data) => {
          log = (log + data).slice(-2000);
          if (log.includes(" running")) resolve();
        });
      }),
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async remove() {
      await broker.stop();
      await rm(folder, { recursive: true });
    },
  };
  await broker.start();
  return broker;
}

/** One device's way to the broker. */
export async function layCable(broker) {
  const sockets = new Set();
  let held = null;
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(broker.port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (data) => (held ? held.push(() => to.write(data)) : to.write(data)));
      // A close follows each error.
      from.on("error", () => {}).on("close", () => held || to.destroy());
    }
  });
  const cable = {
    url: `ws://127.0.0.1:${await listen(server)}`,
    /** Nothing passes, and nothing says so. */
    hold() {
      held = [];
    },
    /** The connections that are open die without a word, as in a phone's sleep. New ones work. */
    deaden() {
      for (const socket of sockets) socket.pause();
    },
    release() {
      for (const pass of held) pass();
      held = null;
    },
    cut() {
      [isCut, held] = [true, null];
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      isCut = false;
    },
    remove() {
      cable.cut();
      server.close();
    },
  };
  return cable;
}
