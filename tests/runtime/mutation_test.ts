// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { INTERNAL_ERROR } from "../../runtime/problem.ts";
import { PROGRAMS } from "./programs.ts";
import { problemOf } from "./support.ts";

const TOKEN = /"(?:\\.|[^"\\\n])*"|[A-Za-z_]\w*|\d[\w.]*|[-+*/<>=!&|?]+|\S/g;
const EXTRAS = [
  "null",
  "this",
  "0",
  "-1",
  "1.5f",
  "2147483647",
  "true",
  '""',
  "var",
  "void",
  "static",
  "new",
  "return",
  "object",
];

const kindOf = (token) =>
  /^\d|^"/.test(token) ? "value" : /^\w/.test(token) ? "word" : "sign";

/** Swapping like for like often leaves code that parses, which reaches deeper than a syntax error. */
function mutate(text, { where, other, how }) {
  const tokens = [...text.matchAll(TOKEN)];
  const { 0: old, index } = tokens[where % tokens.length];
  const alike = tokens.map(([token]) => token).filter((token) =>
    kindOf(token) === kindOf(old)
  );
  const replacement = {
    swap: alike[other % alike.length],
    extra: EXTRAS[other % EXTRAS.length],
    drop: "",
  }[how];
  return text.slice(0, index) + replacement + text.slice(index + old.length);
}

const mutation = fc.noBias(fc.record({
  where: fc.nat(),
  other: fc.nat(),
  how: fc.constantFrom("swap", "swap", "swap", "extra", "drop"),
}));

for (const [path, original] of Object.entries(PROGRAMS)) {
  Deno.test(`${path} always gets a status when it is mutated, and never an internal error`, async () => {
    const statuses = new Set();
    const property = fc.asyncProperty(mutation, async (change) => {
      const text = mutate(original.replace(/\/\/.*/g, ""), change);
      const problem = await problemOf(path, text, 10);
      statuses.add(problem?.status);
      expect(problem?.message ?? "").not.toContain(INTERNAL_ERROR);
      expect(problem?.line ?? 1).toBeLessThanOrEqual(text.split("\n").length);
    });
    await fc.assert(property, { seed: 11, numRuns: 25 });
    expect(statuses.size).toBeGreaterThan(1);
  });
}
