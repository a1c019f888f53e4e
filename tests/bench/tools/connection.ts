// A minimal HTTP/1.1 client. `fetch` costs more than a bare server does, so with it the
// benchmark would measure the client; and it would share connections between visitors.
import { Buffer } from "node:buffer";

const TIMEOUT_MS = 60_000;

/** One kept-alive loopback connection, for one request at a time. */
export async function connect(origin) {
  const { host, port } = new URL(origin);
  const socket = await Deno.connect({
    hostname: "127.0.0.1",
    port: Number(port),
  });
  const deadline = setTimeout(() => socket.close(), TIMEOUT_MS);
  const buffer = Buffer.allocUnsafe(32_768);
  let unread = buffer.subarray(0, 0);

  async function readMore() {
    const kept = Buffer.from(unread);
    const count = await socket.read(buffer);
    if (count === null) throw new Error("The server hung up.");
    const fresh = buffer.subarray(0, count);
    unread = kept.length > 0 ? Buffer.concat([kept, fresh]) : fresh;
  }

  async function readUntil(ending) {
    while (!unread.includes(ending)) await readMore();
    const length = unread.indexOf(ending);
    const text = unread.toString("latin1", 0, length);
    unread = unread.subarray(length + ending.length);
    return text;
  }

  async function skip(count) {
    while (count > unread.length) {
      count -= unread.length;
      unread = unread.subarray(0, 0);
      await readMore();
    }
    unread = unread.subarray(count);
  }

  async function skipChunks() {
    let size;
    do {
      size = parseInt(await readUntil("\r\n"), 16);
      await skip(size + "\r\n".length);
    } while (size > 0);
  }

  return {
    /** Reads a whole reply and drops it. Anything but a 200 throws. */
    async get(path, encoding) {
      await socket.write(Buffer.from(
        `GET ${path} HTTP/1.1\r\nHost: ${host}\r\nAccept-Encoding: ${encoding}\r\n\r\n`,
      ));
      const head = await readUntil("\r\n\r\n");
      if (!head.startsWith("HTTP/1.1 200")) {
        throw new Error(head.split("\r\n")[0]);
      }
      const length = head.match(/^content-length: (\d+)/im)?.[1];
      await (length ? skip(Number(length)) : skipChunks());
    },
    [Symbol.dispose]() {
      clearTimeout(deadline);
      socket[Symbol.dispose]();
    },
  };
}
