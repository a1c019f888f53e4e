// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { Buffer } from "node:buffer";
import { exercises } from "../../exercises/mod.ts";
import { routeSuite } from "./suite.ts";

const test = routeSuite();
const RUNS = { seed: 220, numRuns: 150 };

/** Each would add a `planted` element or attribute to a page that didn't escape it. */
const markup = fc.constantFrom(
  "<planted>",
  '"><planted>',
  '" planted="',
  "</title></style><planted>",
  "＜planted＞",
);
const text = fc.oneof(
  markup,
  fc.string(),
  fc.string({ unit: "binary" }),
  fc.integer({ min: -5, max: 700 }).map(String),
  fc.double().map(String),
  fc.constantFrom("", "on", "__proto__", "..", "\r\nPlanted: yes"),
);
/** As it goes into a URL: properly encoded, or with broken escapes. */
const encoded = fc.oneof(
  { weight: 4, arbitrary: text.map(encodeURIComponent) },
  fc.stringMatching(/^[%0-9A-Fa-f&=;?+/\\.<>"']{1,12}$/),
);
const exercise = fc.constantFrom(...exercises);
const view = fc.constantFrom("", "/handout", "/settings", "/");

function expectHarmless({ status, headers, text }) {
  expect(status).toBeLessThan(500);
  expect(text).not.toMatch(/<planted|" planted="/);
  expect(headers).not.toHaveProperty("planted");
  expect(headers.location ?? "/").toMatch(/^\/(?![/\\])/);
}

test("random queries never get a 500, or come back as markup", async ({ send }) => {
  const link = exercise.chain(({ slug, fields }) => {
    const known = fc.constantFrom(
      ...Object.keys(fields),
      "seed",
      "embed",
      "code",
    );
    const name = fc.oneof(
      { weight: 3, arbitrary: known },
      // Near enough to a setting's for the page to quote it.
      known.map((name) => encodeURIComponent(`<${name}">`)),
      encoded,
    );
    return fc.tuple(view, fc.array(fc.tuple(name, encoded), { maxLength: 5 }))
      .map(([view, pairs]) =>
        `/${slug}${view}?${pairs.map((pair) => pair.join("=")).join("&")}`
      );
  });
  await fc.assert(
    fc.asyncProperty(link, async (link) => {
      const reply = await send(link);
      expectHarmless(reply);
      expect(reply.text).not.toContain("“<");
    }),
    RUNS,
  );
});

test("every variant within the ranges has a page and a handout", async ({ send }) => {
  const valueOf = ({ kind, options, min, max, cap }) => {
    if (kind === "switch") return fc.boolean();
    if (kind === "choice") return fc.constantFrom(...options);
    // The smallest board has room for five barriers.
    return cap
      ? fc.nat(5)
      : fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
  };
  const variant = fc.constantFrom(...exercises.filter(({ canvas }) => canvas))
    .chain(({ slug, fields }) =>
      fc.tuple(
        fc.constant(slug),
        fc.record({
          seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
          ...Object.fromEntries(
            Object.entries(fields).map((
              [name, field],
            ) => [name, valueOf(field)]),
          ),
        }),
      )
    );
  await fc.assert(
    fc.asyncProperty(variant, async ([slug, settings]) => {
      for (const view of ["", "/handout"]) {
        const link = `/${slug}${view}?${new URLSearchParams(settings)}`;
        expect([link, (await send(link)).status]).toEqual([link, 200]);
      }
    }),
    { ...RUNS, numRuns: 30 },
  );
});

test("random paths and methods never get a 500, or come back as markup", async ({ send }) => {
  const segment = fc.oneof(
    encoded,
    fc.constantFrom("fish", "Login", "handout", "api", "assets"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"),
      fc.array(segment, { maxLength: 3 }),
      async (method, segments) =>
        expectHarmless(await send(`/${segments.join("/")}`, { method })),
    ),
    RUNS,
  );
});

test("random bodies never get a 500 or access, or come back as markup", async ({ post }) => {
  const boxes = (value) =>
    fc.record({ username: value, password: value }, { requiredKeys: [] });
  const body = fc.oneof(
    text,
    fc.json(),
    fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes)),
    boxes(fc.oneof(text, fc.jsonValue())).map((typed) => JSON.stringify(typed)),
    boxes(text).map((typed) => String(new URLSearchParams(typed))),
  );
  const target = fc.constantFrom(
    ["/api/login", "application/json"],
    ["/login", "application/x-www-form-urlencoded"],
    ["/login", "multipart/form-data; boundary=a"],
    ["/login", "<planted>"],
  );
  await fc.assert(
    fc.asyncProperty(target, body, async ([path, type], body) => {
      const reply = await post(path, type, body);
      expectHarmless(reply);
      expect([400, 401, 413, 415]).toContain(reply.status);
    }),
    RUNS,
  );
});
