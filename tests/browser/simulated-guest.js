// A phone without a page, written from docs/live-rooms.md with Node's own cryptography and MQTT.js.
import * as crypto from "node:crypto";
import { EventEmitter, once } from "node:events";
import mqtt from "mqtt";

export const [BOARD, REQUEST, REPLY] = [1, 2, 3];
const CIPHER = "chacha20-poly1305";
const [FIRST_REPEAT_MS, SLOWEST_REPEAT_MS] = [1500, 6000];

const derive = (secret, label, length = 32) =>
  Buffer.from(crypto.hkdfSync("sha256", secret, "bingo-hall/1", label, length));
const publicKey = (crv, x) => crypto.createPublicKey({ format: "jwk", key: { kty: "OKP", crv, x } });

export function seal(key, purpose, plain) {
  const nonce = crypto.randomBytes(12);
  const cipher = crypto.createCipheriv(CIPHER, key, nonce, { authTagLength: 16 }).setAAD(Buffer.of(purpose));
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

function unseal(key, purpose, sealed) {
  const cipher = crypto.createDecipheriv(CIPHER, key, sealed.subarray(0, 12), { authTagLength: 16 });
  cipher.setAAD(Buffer.of(purpose)).setAuthTag(sealed.subarray(-16));
  return Buffer.concat([cipher.update(sealed.subarray(12, -16)), cipher.final()]);
}

/** A board as the host with that secret would send it. */
export function signedBoard(room, secret, board) {
  const pkcs8 = Buffer.concat([Buffer.from("302e020100300506032b657004220420", "hex"), derive(secret, "signing")]);
  const text = Buffer.from(JSON.stringify(board));
  const signature = crypto.sign(null, text, { key: pkcs8, format: "der", type: "pkcs8" });
  return seal(room.key, BOARD, Buffer.concat([signature, text]));
}

/** What an invitation gives. */
export function roomOf(link) {
  const query = new URLSearchParams(link.split("#/join?")[1]);
  const pass = Buffer.from(query.get("room"), "base64url");
  const id = derive(pass, "id", 15).toString("base64url");
  const key = derive(pass, "room");
  const host = publicKey("Ed25519", pass.subarray(16).toString("base64url"));
  // Thousands of guests share one process, and would each check the same bytes.
  let latest = { payload: Buffer.of() };
  return {
    id,
    key,
    server: query.get("server"),
    topic: (end) => `bingo-hall/1/${id}/${end}`,
    readBoard(payload) {
      if (!payload.equals(latest.payload)) {
        const signed = unseal(key, BOARD, payload);
        if (!crypto.verify(null, signed.subarray(64), host, signed.subarray(0, 64))) throw new Error("A forged board");
        latest = { payload, board: JSON.parse(signed.subarray(64)) };
      }
      return latest.board;
    },
  };
}

/** Emits each `board` and `reply`. */
export class SimulatedGuest extends EventEmitter {
  number = 0;

  static async connect(room) {
    const guest = new SimulatedGuest();
    const { privateKey, publicKey: own } = crypto.generateKeyPairSync("x25519");
    guest.room = room;
    guest.publicKey = Buffer.from(own.export({ format: "jwk" }).x, "base64url");
    guest.client = await mqtt.connectAsync(room.server, { reconnectPeriod: 0 });
    guest.client.on("message", (topic, payload) => guest.hear(topic, payload));
    const phone = room.id.slice(0, 4) + derive(guest.publicKey, "phone", 15).toString("base64url");
    const topics = [room.topic("board"), room.topic(`phone/${phone}`)];
    const [[{ exchange }]] = await Promise.all([once(guest, "board"), guest.client.subscribeAsync(topics)]);
    const shared = crypto.diffieHellman({ privateKey, publicKey: publicKey("X25519", exchange) });
    const both = [guest.publicKey, Buffer.from(exchange, "base64url")].sort(Buffer.compare);
    guest.pair = derive(Buffer.concat([shared, ...both]), "pair");
    return guest;
  }

  hear(topic, payload) {
    const kind = topic.endsWith("/board") ? "board" : "reply";
    try {
      this[kind] = kind === "board" ? this.room.readBoard(payload) : JSON.parse(unseal(this.pair, REPLY, payload));
    } catch {
      // Junk, which some tests send.
      return;
    }
    this.emit(kind, this[kind]);
  }

  get seen() {
    return { round: this.board.state.round, calls: this.board.state.view[1].calls.length };
  }

  request(request, posingAs = this.publicKey) {
    const text = JSON.stringify({ serial: { run: this.board.serial.run, number: ++this.number }, wish: request });
    const padded = text.padEnd(Math.ceil(text.length / 256) * 256);
    return seal(this.room.key, REQUEST, Buffer.concat([posingAs, seal(this.pair, REQUEST, padded)]));
  }

  /** Repeats the request as a phone does, and gives the reply that answers it. */
  async ask(request) {
    const payload = this.request(request);
    let timer;
    const send = (patience) => {
      this.client.publish(this.room.topic("host"), payload);
      timer = setTimeout(send, patience, Math.min(2 * patience, SLOWEST_REPEAT_MS)).unref();
    };
    send(FIRST_REPEAT_MS);
    while (this.reply?.answered !== this.number) await once(this, "reply");
    clearTimeout(timer);
    return this.reply;
  }
}
