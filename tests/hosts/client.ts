// Unlike `fetch`, this sends a path exactly as written and leaves a reply compressed.
import { Buffer } from "node:buffer";
import { Agent, request } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { clientWith } from "../routes/client.ts";

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };

export function clientFor(origin) {
  const { hostname, port } = new URL(origin);
  const agent = new Agent({ keepAlive: true, maxSockets: 16 });

  /** A `body` that is an array goes out in those chunks, with no Content-Length. */
  function send(path, { method = "GET", headers = {}, body } = {}) {
    return new Promise((resolve, reject) => {
      const options = { hostname, port, path, method, headers, agent };
      const outgoing = request(options, (reply) => {
        // A server may close the connection after refusing a body, so it isn't used again.
        if (body) outgoing.shouldKeepAlive = false;
        readReply(reply).then(resolve, reject);
      }).on("error", reject);
      if (!Array.isArray(body)) return outgoing.end(body);
      for (const chunk of body) outgoing.write(chunk);
      outgoing.end();
    });
  }
  return { ...clientWith(send), origin, close: () => agent.destroy() };
}

async function readReply(reply) {
  const { statusCode: status, headers } = reply;
  const bytes = Buffer.concat(await Array.fromAsync(reply));
  const decode = bytes.length > 0 && DECODERS[headers["content-encoding"]];
  return {
    status,
    headers,
    bytes,
    text: String(decode ? decode(bytes) : bytes),
  };
}
