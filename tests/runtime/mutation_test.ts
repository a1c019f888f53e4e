// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { INTERNAL_ERROR } from "../../runtime/problem.ts";
import { mutate, mutation } from "./mutations.ts";
import { PROGRAMS } from "./programs.ts";
import { problemOf } from "./support.ts";

for (const [path, original] of Object.entries(PROGRAMS)) {
  Deno.test(`${path} always gets a status when it is mutated, and never an internal error`, async () => {
    const statuses = new Set();
    const property = fc.asyncProperty(mutation, async (change) => {
      const text = mutate(original, change);
      const problem = await problemOf(path, text, 10);
      statuses.add(problem?.status);
      expect(problem?.message ?? "").not.toContain(INTERNAL_ERROR);
      expect(problem?.line ?? 1).toBeLessThanOrEqual(text.split("\n").length);
    });
    await fc.assert(property, { seed: 11, numRuns: 20 });
    expect(statuses.size).toBeGreaterThan(1);
  });
}
