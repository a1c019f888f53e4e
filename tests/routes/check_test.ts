// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { judges } from "../../exercises/judges.ts";
import { appWith } from "./app.ts";
import { pageData, textsOf } from "./markup.ts";
import { routeSuite } from "./suite.ts";

const test = routeSuite();

test("each exercise with a judge has a checking page", async ({ send }) => {
  for (const slug of Object.keys(judges)) {
    expect(pageData(await send(`/${slug}/check`)).paper.slug).toBe(slug);
  }
});

test("a checking link binds what it states, defaults included, and leaves out what it skips", async ({ send }) => {
  const page = await send(
    "/fish/check?Barriers=15&rows=&pace=5&seed=7&skip=f4,%20F2",
  );
  const { slug, stated, seed, rules } = pageData(page).paper.briefs[0];
  expect({ slug, stated, seed }).toEqual({
    slug: "fish",
    stated: { barriers: 15, pace: 5 },
    seed: 7,
  });
  expect(rules.filter(({ excuse }) => excuse).map(({ id }) => id)).toEqual([
    "F2",
    "F4",
  ]);
  expect(textsOf(page, /This link asks for <code[^>]*>([^<]*)/g)).toEqual([
    "barriers = 15",
  ]);
  expect(
    textsOf(
      await send("/fish/handout?part=A&skip=F2,F4"),
      /data-rule="(\w+)"/g,
    ),
  ).toEqual(["F1", "F3", "F5"]);
});

test("a rule that can't be skipped gets a 400, with a link to the same check without it", async ({ send }) => {
  const page = await send("/fish/check?barriers=15&skip=A2");
  expect(page.status).toBe(400);
  expect(page.text).toContain("skip accepts rule ids from F1 to F17");
  expect(textsOf(page, /href="([^"]*)">Open the checking page/g)).toEqual([
    "/fish/check?barriers=15",
  ]);
});

test("code=off leaves out the sample, and its address", async ({ send }) => {
  for (const trace of ["Try a sample", "/fish/sample"]) {
    expect((await send("/fish/check")).text).toContain(trace);
    expect((await send("/fish/check?code=off")).text).not.toContain(trace);
  }
});

Deno.test("SHOW_CODE=off leaves out the sample too", async () => {
  const reply = await appWith({ showCode: false }).request(
    "/fish/check?code=on",
  );
  expect(await reply.text()).not.toMatch(/sample/i);
});

test("the midterm's link gives each question its own settings and rules, and a wrong scheme is refused", async ({ send }) => {
  const { paper, questions } = pageData(
    await send("/midterm/check?radius=30&skip=L2,C3&scheme=Q4:80"),
  );
  expect(paper.briefs.map(({ stated }) => stated)).toEqual([
    {},
    { radius: 30 },
    {},
    {},
  ]);
  expect(paper.scheme.map(({ marks }) => marks)).toEqual([50, 50, 50, 80]);
  expect(questions.slice(0, 2).map(({ exercisePath }) => exercisePath)).toEqual(
    ["/login?skip=L2", "/circle?radius=30&skip=C3"],
  );
  expect(await send("/midterm/check?scheme=Q9:1")).toMatchObject({
    status: 400,
    text: expect.stringContaining("Q9:1"),
  });
});
