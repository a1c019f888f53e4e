// Unlike `fetch`, this sends a path exactly as written and leaves a reply compressed.
import { Buffer } from "node:buffer";
import { Agent, request } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";

export const ACCOUNT = { username: "CHum220", password: "CoolClass" };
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
  const post = (path, type, body, headers) =>
    send(path, {
      method: "POST",
      headers: { ...type && { "Content-Type": type }, ...headers },
      body,
    });
  return {
    origin,
    send,
    post,
    postJson: (value, headers) =>
      post("/api/login", "application/json", JSON.stringify(value), headers),
    postForm: (fields, headers) =>
      post(
        "/login",
        "application/x-www-form-urlencoded",
        String(new URLSearchParams(fields)),
        headers,
      ),
    close: () => agent.destroy(),
  };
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
