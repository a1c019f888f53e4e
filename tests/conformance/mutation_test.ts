// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { mutate, mutation } from "../runtime/mutations.ts";
import { PROGRAMS } from "../runtime/programs.ts";
import { compileFiles, tick } from "../runtime/support.ts";
import { javacRefuses, mcsRefuses } from "./real.ts";

/** Mutated programs, with what the runtime says of each. One that it can't run is left out. */
async function mutants(ending, countEach) {
  const found = [];
  for (const [path, original] of Object.entries(PROGRAMS)) {
    if (!path.endsWith(ending) || original.includes("Mono can't confirm")) {
      continue;
    }
    const plain = original.replace(/\/\/.*/g, "").split("\n");
    for (
      const change of await fc.sample(mutation, { seed: 5, numRuns: countEach })
    ) {
      const text = mutate(original, change);
      const { program, problem } = await compileFiles({ [path]: text });
      const running = program?.start({ seed: 1 });
      if (running) tick(running, 60);
      const { status, message = "" } = problem ?? running.problem ?? {};
      if (status === "unsupported") continue;
      const line = text.split("\n").find((line, i) => line !== plain[i]);
      const isRefused = status === "does-not-compile";
      found.push({
        text,
        isRefused,
        report: `${path}: ${line?.trim()} ${
          isRefused ? message : "is accepted"
        }`,
      });
    }
  }
  const refused = found.filter(({ isRefused }) => isRefused).length;
  expect(Math.min(refused, found.length - refused)).toBeGreaterThan(
    countEach / 2,
  );
  return found;
}

function disagreements(found, refusals) {
  return found.filter(({ isRefused }, i) => isRefused !== refusals[i])
    .map(({ report }) => report);
}

Deno.test("we refuse a mutated sketch if and only if javac does", async () => {
  // Debian's core is so old that it still takes text() without a position, and has no nf() of one number.
  const found = (await mutants(".pde", 60)).filter(({ report }) =>
    !/text needs .* given \(String\)|\bnf\([^,]*\); is accepted/.test(report)
  );
  const refusals = await javacRefuses(found.map(({ text }) => text));
  expect(disagreements(found, refusals)).toEqual([]);
});

Deno.test("we refuse a mutated C# program if and only if mcs does", async () => {
  // We can't know every namespace, so we let a program open any. And mcs is too old for `new ()`.
  const found = (await mutants(".cs", 20)).filter(({ report }) =>
    !/(: using [\w.]+;|\bnew \(.*) is accepted/.test(report)
  );
  const refusals = [];
  for (const { text } of found) refusals.push(await mcsRefuses(text));
  expect(disagreements(found, refusals)).toEqual([]);
});
