/** A WebSocket that reports `true` when it has opened, the bytes of each message, and `false` when it has failed. */
export class Socket {
  /**
   * @param {string} address
   * @param {(report: boolean | Uint8Array) => void} handler
   */
  constructor(address, handler) {
    this.listening = new AbortController();
    const { signal } = this.listening;
    try {
      this.socket = new WebSocket(address, "mqtt");
      this.socket.binaryType = "arraybuffer";
      this.socket.addEventListener("open", () => handler(true), { signal });
      this.socket.addEventListener("close", () => handler(false), { signal });
      /** @param {MessageEvent} event */
      const hear = ({ data }) => handler(data instanceof ArrayBuffer && new Uint8Array(data));
      this.socket.addEventListener("message", hear, { signal });
    } catch {
      // A bad port, or an address that this page may not open.
      setTimeout(() => signal.aborted || handler(false));
    }
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(bytes.slice());
  }

  /** What has been sent still goes out. */
  close() {
    this.listening.abort();
    this.socket?.close();
  }
}
