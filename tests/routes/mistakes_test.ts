// @ts-nocheck: Tests have no type annotations.
import assert from "node:assert/strict";
import { changedLines } from "../../scripts/build/mistakes.ts";
import { appWith } from "./app.ts";

const get = async (path, changes) => {
  const reply = await appWith(changes).request(path);
  return { status: reply.status, text: await reply.text() };
};
const LIST = "/fish/mistakes";
const PAGE = "/fish/mistakes/tail-forgotten";
const PROGRAMS = ["", "/correct", "/tail-forgotten"].map((end) =>
  `/fish/sample${end}`
);

Deno.test("the list leads to each mistake, and an unknown one isn't found", async () => {
  assert.ok(
    (await get(`${LIST}?code=off&barriers=3`)).text.includes(
      `href="${PAGE}?barriers=3&amp;code=off"`,
    ),
  );
  assert.equal((await get(`${PAGE}).`)).status, 308);
  assert.equal((await get(`${LIST}/no-such-mistake`)).status, 404);
});

Deno.test("code=off hides a mistake's lines", async () => {
  assert.match(
    (await get(PAGE)).text,
    /fishX <mark>- fishWidth <\/mark>>= width/,
  );
  assert.doesNotMatch((await get(`${PAGE}?code=off`)).text, />= width/);
});

Deno.test("SHOW_CODE=off leaves out the mistakes' pages, their programs, and every link to them", async () => {
  for (const path of [LIST, PAGE, ...PROGRAMS]) {
    assert.equal((await get(path)).status, 200);
    assert.equal((await get(path, { showCode: false })).status, 404);
  }
  for (const path of ["/", "/fish", "/fish/check"]) {
    const mention = /\/mistakes|tail-forgotten/;
    assert.match((await get(path)).text, mention, path);
    assert.doesNotMatch(
      (await get(path, { showCode: false })).text,
      mention,
      path,
    );
  }
});

Deno.test("only the lines that differ are shown, whole and without their indent", () => {
  const sample = {
    sources: [{ text: "void draw() {\n  b = 1;\n  c;\n  c;\nd" }],
  };
  const changes = (from, to) => changedLines(sample, { edits: [{ from, to }] });
  assert.deepEqual(changes("1", "$&2"), [{
    within: "draw",
    after: "void draw() {",
    correct: ["b = 1;"],
    faulty: ["b = $&2;"],
  }]);
  assert.deepEqual(changes("  c;\nd", "d"), [{
    within: "draw",
    after: "c;",
    correct: ["c;"],
    faulty: [],
  }]);
});
