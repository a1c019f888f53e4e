import { expect } from "expect";
import { join } from "node:path";
import { exercises } from "../../exercises/mod.ts";
import { ROOT } from "../support/server.ts";
import { ACCOUNT } from "../routes/client.ts";
import { httpSuite, manifest } from "./hosts.ts";
import { textsOf } from "../routes/markup.ts";

const test = httpSuite();
const PAGES = [
  "/",
  "/fish/check",
  "/midterm/check",
  "/assignment",
  "/assignment/check",
  ...exercises.flatMap(({ slug }) => [`/${slug}`, `/${slug}/handout`]),
];
const ASSETS = [
  ...new Set(JSON.stringify(manifest).match(/\/assets\/[^"\\]+/g)),
];
const SCRIPT = manifest.bundles.fish.script;
const built = (path) => Deno.readFile(join(ROOT, "dist/public", path));
const accepting = (encodings) => ({
  headers: { "Accept-Encoding": encodings },
});

/** One of each kind of reply that is no page of the site. */
function otherReplies({ send, postJson, postForm }) {
  return Promise.all([
    send("/snake"),
    send("/a%0Ab"),
    send("/assets/gone-12345678.js"),
    send("/Fish"),
    send("/fish?seed=x"),
    send("/fish/settings"),
    send("/fish", { method: "PUT" }),
    send(`/?${"x".repeat(5000)}`),
    postJson(ACCOUNT),
    postJson({ ...ACCOUNT, password: "" }),
    postJson([]),
    postForm(ACCOUNT),
  ]);
}

function policyOf({ headers }) {
  return Object.fromEntries(
    headers["content-security-policy"].split("; ").map((directive) => {
      const [name, ...sources] = directive.split(" ");
      return [name, sources.join(" ")];
    }),
  );
}

test("every reply has a strict policy and the security headers, and may be embedded", async (host) => {
  const replies = [
    ...await Promise.all([...PAGES, SCRIPT].map((path) => host.send(path))),
    ...await otherReplies(host),
  ];
  for (const reply of replies) {
    // Hashed files, and refusals that never reach the app, need no nonce.
    const [nonce] = policyOf(reply)["style-src"].match(/ 'nonce-[\w-]+'/) ??
      [""];
    // In full, so that a `frame-ancestors` would fail too.
    expect(policyOf(reply)).toEqual({
      "default-src": "'none'",
      "script-src": `'self'${nonce}`,
      "worker-src": nonce ? "'self' blob:" : "'self'",
      "style-src": `'self'${nonce}`,
      "img-src": "'self' data:",
      "connect-src": "'self'",
      "form-action": "'self'",
      "base-uri": "'none'",
    });
    expect(reply.headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      "strict-transport-security": expect.stringMatching(/^max-age=\d+$/),
      "cross-origin-resource-policy": "cross-origin",
    });
    expect(reply.headers).not.toHaveProperty("x-frame-options");
    expect(reply.headers).not.toHaveProperty("set-cookie");
  }
});

test("only the checking worker may compile WebAssembly", async ({ send }) => {
  const { worker } = manifest.checks.fish;
  for (const path of ASSETS.filter((path) => path.endsWith(".js"))) {
    const scripts = path === worker ? "'self' 'wasm-unsafe-eval'" : "'self'";
    expect([path, policyOf(await send(path))["script-src"]]).toEqual([
      path,
      scripts,
    ]);
  }
  expect(
    (await send(worker)).headers["content-security-policy"].match(
      /script-src/g,
    ),
  ).toHaveLength(1);
});

test("a page has no style attribute or script without a nonce, and loads only the build's files", async ({ send }) => {
  for (const path of PAGES) {
    const page = await send(path);
    expect(page.text).not.toMatch(/<script(?![^>]* (src|nonce)=)/);
    expect(page.text).not.toMatch(/<[^>]* (on[a-z]+|style)="/);
    const loaded = textsOf(
      page,
      /<(?:script|link|img)[^>]* (?:src|href)="([^"]*)"/g,
    );
    expect(loaded.length).toBeGreaterThan(0);
    // A bare fragment names a place in the page, and loads nothing.
    const fetched = loaded.filter((url) => !url.startsWith("#"));
    expect(ASSETS).toEqual(expect.arrayContaining(fetched));
  }
});

test("the circle's page carries all that its first frame needs, and a game that waits for Start doesn't", async ({ send }) => {
  const [circle, fish] = [await send("/circle"), await send("/fish")];
  const nonce = textsOf(circle, /<style nonce="([^"]+)"/g)[0];
  const { inline, imports } = manifest.bundles.circle;
  expect(textsOf(circle, /<script[^>]* nonce="([^"]+)"/g)).toEqual([
    nonce,
    nonce,
  ]);
  expect(circle.text).toContain(`>${inline.head}</script>`);
  expect(circle.text).toContain(`>${inline.page}</script>`);
  expect(imports).toEqual([]);
  expect(fish.text).not.toMatch(/<script(?![^>]* src=)/);
});

test("the style element's nonce is the policy's, and new each time", async ({ send }) => {
  const pages = [await send("/circle"), await send("/circle")];
  const nonces = pages.map((page) =>
    textsOf(page, /<style nonce="([^"]+)"/g)[0]
  );
  expect(policyOf(pages[0])["style-src"]).toContain(`'nonce-${nonces[0]}'`);
  expect(nonces[0]).not.toBe(nonces[1]);
});

test("no page, error, redirect or login reply may be cached for others", async (host) => {
  for (const path of PAGES) {
    expect((await host.send(path)).headers["cache-control"])
      .toBe("private, no-cache");
  }
  for (const { headers } of await otherReplies(host)) {
    expect(headers["cache-control"]).toBe("no-store");
  }
});

test("every hashed file is served whole, with its type, as immutable", async ({ send }) => {
  const types = {
    css: /^text\/css/,
    js: /^(text|application)\/javascript/,
    json: /^application\/json/,
    mp3: /^audio\/mpeg/,
    png: "image/png",
    wasm: /^application\/wasm/,
    svg: /^image\/svg\+xml/,
  };
  for (const path of ASSETS) {
    const { status, headers, bytes } = await send(path);
    expect([path, status, bytes.equals(await built(path))]).toEqual([
      path,
      200,
      true,
    ]);
    expect(path).toMatch(/-\w{8,}\.\w+$/);
    expect(headers["content-type"]).toMatch(types[path.split(".").at(-1)]);
    expect(headers["cache-control"]).toBe(
      "public, max-age=31536000, immutable",
    );
  }
});

test("pages and scripts are compressed for a client that accepts it", async ({ send }) => {
  for (const path of ["/fish/handout", SCRIPT]) {
    const plain = await send(path);
    expect(plain.headers).not.toHaveProperty("content-encoding");
    for (const encoding of ["br", "gzip"]) {
      const packed = await send(path, accepting(encoding));
      expect(packed.headers["content-encoding"]).toBe(encoding);
      expect(packed.text).toBe(plain.text);
      expect(packed.bytes.length).toBeLessThan(plain.bytes.length / 2);
    }
  }
});

// Cloudflare compresses for itself.
test
  .on.Deno(
    "a hashed file is sent as the build compressed it, in the best encoding allowed",
    async ({ send }) => {
      for (
        const [accepted, ending] of [
          ["gzip, deflate, br, zstd", ".br"],
          ["gzip, br;q=0", ".gz"],
          ["GZIP;q=0.5", ".gz"],
          ["identity", ""],
        ]
      ) {
        const { headers, bytes } = await send(SCRIPT, accepting(accepted));
        expect([accepted, bytes.equals(await built(SCRIPT + ending))])
          .toEqual([accepted, true]);
        expect(headers.vary).toBe("Accept-Encoding");
      }
    },
  );

test("a hashed file can only be read", async ({ send }) => {
  expect((await send(SCRIPT, { method: "DELETE" })).status).toBe(405);
});

// Cloudflare words this refusal itself.
test
  .on.Deno(
    "refusing a hashed file lists the right methods, and isn't cached",
    async ({ send }) => {
      expect((await send(SCRIPT, { method: "DELETE" })).headers)
        .toMatchObject({ "allow": "GET, HEAD", "cache-control": "no-store" });
    },
  );

test("no path leaves the asset folder, or lists it", async ({ send }) => {
  const ways = [
    "../",
    "..%2f",
    "%2e%2e/",
    "%2e%2e%2f",
    "..%5c",
    "..\\",
    "%252e%252e/",
  ];
  const paths = [
    "/assets",
    "/assets/",
    "/_headers",
    "/dist/manifest.json",
    `${SCRIPT}%00`,
    ...ways.flatMap((up) => [
      `/assets/${up}_headers`,
      `/assets/${up.repeat(2)}manifest.json`,
      `/assets/${up.repeat(3)}deno.json`,
    ]),
  ];
  for (const path of paths) {
    expect([path, (await send(path)).status]).toEqual([path, 404]);
  }
});
