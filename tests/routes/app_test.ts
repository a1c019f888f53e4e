// @ts-nocheck: Tests have no type annotations.
// What can't be brought about through a socket: a broken host, the passing of time, a crowd of addresses.
import { expect } from "expect";
import { LOGINS_PER_MINUTE, MOST_ADDRESSES } from "../../routes/rate_limit.ts";
import { appWith, manifest } from "./app.ts";

function loginFrom(app, Address) {
  return app.request("/api/login", { method: "POST", headers: { Address } });
}

function replaced(object, name, replacement) {
  const original = object[name];
  object[name] = replacement;
  return { [Symbol.dispose]: () => object[name] = original };
}

Deno.test("a fault gets a 500 that is logged, never cached, and gives nothing away", async () => {
  const logged = [];
  using _ = replaced(console, "error", (error) => logged.push(error));
  const app = appWith({
    manifest: { ...manifest, bundles: {} },
    addressOf() {
      throw new Error("inner detail");
    },
  });
  for (
    const [path, method, start] of [
      ["/fish", "GET", "<!doctype html>"],
      ["/login", "POST", "<!doctype html>"],
      ["/api/login", "POST", '{"error":'],
    ]
  ) {
    const reply = await app.request(path, { method });
    const text = await reply.text();
    expect(reply.status).toBe(500);
    expect(reply.headers.get("Cache-Control")).toBe("no-store");
    expect(reply.headers.get("Content-Security-Policy")).toContain(
      "default-src",
    );
    expect(text.slice(0, start.length)).toBe(start);
    expect(text).toContain("Something went wrong on our side");
    expect(logged).toHaveLength(1);
    expect(text).not.toContain(logged.pop().message);
  }
});

Deno.test("a body that breaks off is the sender's fault, not a 500", async () => {
  for (
    const [path, type] of [
      ["/api/login", "application/json"],
      ["/login", "application/x-www-form-urlencoded"],
    ]
  ) {
    const reply = await appWith().request(path, {
      method: "POST",
      headers: { "Content-Type": type },
      body: new ReadableStream({
        pull: (body) => body.error(new Error("Gone")),
      }),
    });
    expect(reply.status).toBe(400);
  }
});

Deno.test("an endless body gets a 413", async () => {
  const reply = await appWith().request("/api/login", {
    method: "POST",
    body: new ReadableStream({
      pull: (body) => body.enqueue(new Uint8Array(1024)),
    }),
  });
  expect(reply.status).toBe(413);
});

Deno.test("the limit holds one address, for the rest of its minute", async () => {
  let now = 0;
  using _ = replaced(Date, "now", () => now);
  const app = appWith();
  for (let count = 0; count < LOGINS_PER_MINUTE; count++) {
    await loginFrom(app, "flood");
  }
  now = 59_999;
  const refused = await loginFrom(app, "flood");
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([
    429,
    "1",
  ]);
  expect((await refused.json()).error).toContain("in 1 second.");
  expect((await loginFrom(app, "neighbour")).status).not.toBe(429);
  now = 60_000;
  expect((await loginFrom(app, "flood")).status).not.toBe(429);
});

Deno.test("the limit forgets the quietest addresses rather than grow", async () => {
  using _ = replaced(Date, "now", () => 0);
  const app = appWith();
  const usedBy = async (address) =>
    LOGINS_PER_MINUTE -
    (await loginFrom(app, address)).headers.get("RateLimit-Remaining");
  await usedBy("quiet");
  for (let index = 0; index < MOST_ADDRESSES; index++) {
    await usedBy(`visitor ${index}`);
    if (index % (MOST_ADDRESSES / 10) === 0) await usedBy("busy");
  }
  expect([await usedBy("quiet"), await usedBy("busy")]).toEqual([1, 11]);
});
