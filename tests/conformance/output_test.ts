// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { PROGRAMS } from "../runtime/programs.ts";
import { outputOf } from "../runtime/support.ts";
import { arithmeticProgram, decimalProgram } from "./expressions.ts";
import { runCSharp, runSketches } from "./real.ts";

const SEEDS = [1, 2, 3];
const named = (ending) =>
  Object.entries(PROGRAMS).filter(([path]) => path.endsWith(ending));

Deno.test("sketches print what they print on real Java", async () => {
  const sketches = [
    ...named(".pde").map(([, text]) => text),
    ...SEEDS.map((seed) => arithmeticProgram("java", seed, 700)),
  ];
  const real = await runSketches(sketches);
  expect(real).toHaveLength(sketches.length);
  for (const [i, text] of sketches.entries()) {
    expect(await outputOf("Sketch.pde", text)).toEqual(real[i]);
  }
});

const programs = [
  ...named(".cs").filter(([, text]) => !text.includes("Mono can't confirm")),
  ...SEEDS.map((
    seed,
  ) => [`random arithmetic ${seed}`, arithmeticProgram("csharp", seed, 700)]),
  ...SEEDS.map((
    seed,
  ) => [`random decimals ${seed}`, decimalProgram(seed, 500)]),
];

for (const [name, text] of programs) {
  Deno.test(`${name} prints what it prints on Mono`, async () => {
    expect(await outputOf("Program.cs", text)).toEqual(await runCSharp(text));
  });
}
