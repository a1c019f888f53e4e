// @ts-nocheck: Tests have no type annotations.
// Links as people really type and paste them.
import { expect } from "expect";
import { withDefaults } from "../../engine/settings.ts";
import { exercises } from "../../exercises/mod.ts";
import { notices, pageData, textsOf } from "./markup.ts";
import { routeSuite } from "./suite.ts";

const test = routeSuite();
const fieldsOfKind = (kind) =>
  exercises.flatMap(({ slug, fields }) =>
    Object.entries(fields).filter(([, field]) => field.kind === kind)
      .map(([name, field]) => ({ slug, name, ...field }))
  );

/** The link opens its exercise with `chosen`, and the defaults for the rest, without a word. */
async function expectVariant({ send }, link, chosen = {}) {
  const page = await send(link);
  expect([link, page.status, notices(page)]).toEqual([link, 200, []]);
  const { fields } = exercises.find(({ slug }) => link.startsWith(`/${slug}`));
  const { setup, seedStated } = pageData(page);
  expect([link, setup.settings, seedStated ? setup.seed : undefined])
    .toEqual([link, withDefaults(fields, chosen), chosen.seed]);
}

async function expectRedirect({ send }, link, status, location) {
  const reply = await send(link);
  expect([link, reply.status, reply.headers.location])
    .toEqual([link, status, location]);
}

test("capitals, slashes and a sentence's punctuation lead to the page, query kept", async (host) => {
  for (const { slug } of exercises) {
    for (const path of [slug.toUpperCase(), `${slug}/`]) {
      await expectRedirect(
        host,
        `/${path}?seed=7&a=%20B`,
        308,
        `/${slug}?seed=7&a=%20B`,
      );
    }
  }
  for (
    const path of [
      "/Fish",
      "/fish//",
      "/fish.",
      "/fish).",
      "/fish%20",
      "/fish%0A",
    ]
  ) {
    await expectRedirect(host, path, 308, "/fish");
  }
  await expectRedirect(
    host,
    "/Fish//Handout/?rows=5",
    308,
    "/fish/handout?rows=5",
  );
});

test("no redirect leaves the site", async ({ send }) => {
  for (
    const path of ["//example.com", "//example.com/fish/", "/%5Cexample.com/"]
  ) {
    const { status, headers } = await send(path);
    expect([path, status, headers.location]).toEqual([path, 404, undefined]);
  }
});

test("a number is read whatever its name's case, the space around it, or a .0", async (host) => {
  for (const { slug, name, min } of fieldsOfKind("number")) {
    const link = `/${slug}?${name.toUpperCase()}=%20${min}.0%20`;
    await expectVariant(host, link, { [name]: min });
  }
  for (
    const query of [
      "Barriers=20",
      "barriers=%2020%20",
      "barriers=20.0",
      "barriers=+020",
      "barriers%20=20",
      "barriers=20%E2%80%8B", // a zero-width space
      "barriers=%EF%BC%92%EF%BC%90", // full-width digits
    ]
  ) await expectVariant(host, `/fish?${query}`, { barriers: 20 });
});

test("a switch takes each usual word for on and off, and a choice either case", async (host) => {
  for (const { slug, name } of fieldsOfKind("switch")) {
    for (const on of ["", "=1", "=true", "=Yes", "=ON"]) {
      await expectVariant(host, `/${slug}?${name}${on}`, { [name]: true });
    }
    for (const off of ["=0", "=false", "=no", "=off"]) {
      await expectVariant(host, `/${slug}?${name}${off}`, { [name]: false });
    }
  }
  await expectVariant(host, "/fish?part=c", { part: "C" });
});

test("an escaped ampersand, or a second question mark, still parts settings", async (host) => {
  for (const between of ["&amp;", "&amp;amp;", "&AMP;", "&amp%3B", "&&", "?"]) {
    await expectVariant(host, `/fish?seed=7${between}barriers=20`, {
      seed: 7,
      barriers: 20,
    });
  }
});

test("an empty number or choice is the default", async (host) => {
  for (const query of ["barriers=", "barriers", "seed=", "rows=%20", "part="]) {
    await expectVariant(host, `/fish?${query}`);
  }
});

test("a name unlike any setting's is ignored without a word", async (host) => {
  const strangers =
    "utm_source=x&fbclid=x&gclid=x&ref=x&id=1&v=2&lang=en&__proto__=x&constructor=x&=x&%=%";
  for (const { slug } of exercises) {
    await expectVariant(host, `/${slug}?${strangers}`);
  }
});

test("a setting may be repeated with the same value, however spelt", async (host) => {
  for (const again of ["barriers=20", "BARRIERS=20.0", "barriers="]) {
    await expectVariant(host, `/fish?barriers=20&${again}`, { barriers: 20 });
  }
  await expectVariant(host, "/apples?wind&wind=yes", { wind: true });
});

test("a name that is nearly a setting's gives the default game and a suggestion", async ({ send }) => {
  for (
    const [slug, typed, meant] of [
      ["fish", "barrier", "barriers"],
      ["fish", "fish_width", "fishWidth"],
      ["fish", "sede", "seed"],
      ["apples", "winds", "wind"],
      ["circle", "raduis", "radius"],
    ]
  ) {
    const page = await send(`/${slug}?${typed}=21`);
    expect(page.status).toBe(200);
    expect(pageData(page).setup.settings)
      .toEqual(pageData(await send(`/${slug}`)).setup.settings);
    expect(notices(page)).toEqual([
      expect.stringMatching(`“${typed}”.*Did you mean “${meant}”`),
    ]);
  }
});

test("a crowd of unknown names hides no setting, and only the first twenty are looked at for typos", async (host) => {
  const others = (count) =>
    Array.from({ length: count }, (_, i) => `a${i}&`).join("");
  await expectVariant(host, `/fish?${others(700)}barriers=20`, {
    barriers: 20,
  });
  const noticesAfter = async (start) =>
    notices(await host.send(`/fish?${start}barrier=20`));
  expect(await noticesAfter("ab&".repeat(1300))).toHaveLength(1);
  expect(await noticesAfter(others(19))).toHaveLength(1);
  expect(await noticesAfter(others(20))).toHaveLength(0);
});

test("a bad value gets a 400 that names it, says what it accepts and links on without it", async ({ send }) => {
  const barriers = /^barriers .*a whole number from 0 to 50/;
  const seed = /^seed .*a whole number from 0 to 4294967295/;
  for (
    const [query, problem] of [
      ["barriers=9999", barriers],
      ["barriers=51", barriers],
      ["barriers=many", barriers],
      ["barriers=2.5", barriers],
      ["barriers=1e1", barriers],
      ["barriers=0x10", barriers],
      ["barriers=5&barriers=9", barriers],
      ["seed=-1", seed],
      ["seed=1,000", seed],
      ["seed=1.000", seed],
      ["seed=4294967296", seed],
      ["part=G", /^part .*one of A, B, C, D, E, F/],
      ["embed=maybe", /^embed .*on or off/],
    ]
  ) {
    const page = await send(`/fish?pace=5&${query}`);
    expect([query, page.status]).toEqual([query, 400]);
    expect(textsOf(page, /<ul class="problems"><li>([^<]*)/g)[0]).toMatch(
      problem,
    );
    expect(textsOf(page, /href="([^"]*)">Open the exercise without/g))
      .toEqual(["/fish?pace=5"]);
  }
});

test("each number's range ends where it says, on the page and on the handout", async ({ send }) => {
  for (const { slug, name, min, max, cap } of fieldsOfKind("number")) {
    const statusAt = async (value, view = "") =>
      (await send(`/${slug}${view}?${name}=${value}`)).status;
    expect([name, await statusAt(min - 1), await statusAt(max + 1, "/handout")])
      .toEqual([name, 400, 400]);
    if (!cap) expect([name, await statusAt(max)]).toEqual([name, 200]);
  }
});

test("the settings form leads to an address with what was filled in, and no more", async (host) => {
  for (
    const [sent, address] of [
      [
        "/fish/settings?rows=&barriers=20&seed=7&part=",
        "/fish?seed=7&barriers=20",
      ],
      [
        "/apples/settings?width=&wind=on&seed=&code=off",
        "/apples?wind=on&code=off",
      ],
      ["/circle/settings?width=&radius=20", "/circle?radius=20"],
      ["/apples/settings?wind=off", "/apples"],
    ]
  ) await expectRedirect(host, sent, 303, address);
  expect((await host.send("/fish/settings?rows=0")).status).toBe(400);
});

test("punctuation on a query's end, and a query escaped whole, are forgiven", async (host) => {
  for (const query of ["seed=7).", "seed=7,", "seed=7%3E", "seed%3D7"]) {
    await expectVariant(host, `/fish?${query}`, { seed: 7 });
  }
  for (const query of ["wind=on.", "wind)."]) {
    await expectVariant(host, `/apples?${query}`, { wind: true });
  }
  await expectVariant(host, "/fish?seed%3D7%26barriers%3D20", {
    seed: 7,
    barriers: 20,
  });
  await expectRedirect(host, "/fish?seed=7%23m1.2", 308, "/fish?seed=7#m1.2");
});
