// A proxy, because the browser's own throttling may miss a worker's requests. It uses
// node:http, because `fetch` would decompress what passes through.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { setTimeout } from "node:timers/promises";

const LATENCY_MS = 150;
const BYTES_PER_MS = 200;
const PACKET_BYTES = 1460;

export const SLOW_LINK = `${LATENCY_MS} ms a request, ${BYTES_PER_MS} kB/s`;

/** Serves `origin` on another loopback port. `delivered` lists the replies sent in full. */
export async function startSlowLink(origin) {
  const delivered = [];
  let linkFreeAt = 0;

  /** Replies take turns on the link, a packet at a time. */
  function openStream() {
    // Kept by the schedule and not by the clock, so that a late timer costs no bandwidth.
    let sentAt = performance.now();
    return (bytes) => {
      sentAt = linkFreeAt = Math.max(sentAt, linkFreeAt) + bytes / BYTES_PER_MS;
      const wait = sentAt - performance.now();
      return wait > 0 ? setTimeout(wait) : undefined;
    };
  }

  async function relay({ url, headers }, response) {
    await setTimeout(LATENCY_MS);
    const [reply] = await once(
      forward(origin + url, { headers }).end(),
      "response",
    );
    const transmit = openStream();
    await transmit(reply.rawHeaders.join(": ").length);
    response.writeHead(reply.statusCode, reply.headers);
    let bytes = 0;
    for await (const chunk of reply) {
      for (let at = 0; at < chunk.length; at += PACKET_BYTES) {
        if (response.destroyed) return;
        const packet = chunk.subarray(at, at + PACKET_BYTES);
        await transmit(packet.length);
        response.write(packet);
        bytes += packet.length;
      }
    }
    const encoding = reply.headers["content-encoding"];
    delivered.push({ url, bytes, encoding, at: Date.now() });
    response.end();
  }

  const server = createServer(
    { noDelay: true },
    (request, response) =>
      relay(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    delivered,
    async [Symbol.asyncDispose]() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
