// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { mutate, mutation } from "../runtime/mutations.ts";
import { PROGRAMS } from "../runtime/programs.ts";
import { compileFiles } from "../runtime/support.ts";
import { javacRefuses, mcsRefuses } from "./real.ts";

/** The mutated programs that the runtime says don't compile. */
async function accused(ending, countEach) {
  const found = [];
  for (const [path, original] of Object.entries(PROGRAMS)) {
    if (!path.endsWith(ending) || original.includes("Mono can't confirm")) {
      continue;
    }
    for (
      const change of await fc.sample(mutation, { seed: 5, numRuns: countEach })
    ) {
      const text = mutate(original, change);
      const { problem } = await compileFiles({ [path]: text });
      if (problem?.status !== "does-not-compile") continue;
      found.push({
        text,
        report: `${problem.message} ${text.split("\n")[problem.line - 1]}`,
      });
    }
  }
  expect(found.length).toBeGreaterThan(countEach);
  return found;
}

Deno.test("no mutated sketch is accused of a mistake that javac doesn't see", async () => {
  const found = await accused(".pde", 60);
  const refusals = await javacRefuses(found.map(({ text }) => text));
  expect(found.filter((_, i) => !refusals[i]).map(({ report }) => report))
    .toEqual([]);
});

Deno.test("no mutated C# program is accused of a mistake that mcs doesn't see", async () => {
  for (const { text, report } of await accused(".cs", 10)) {
    expect({ report, isRefused: await mcsRefuses(text) }).toEqual({
      report,
      isRefused: true,
    });
  }
});
