// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { compileFiles, linesOf } from "./support.ts";

const sketch = (code) => ({ "a.pde": `void setup() { ${code} }` });
const form = (code) => ({
  "a.cs": `using System; class A { static void Main() { ${code} } }`,
});
const often = (code) => `for (int i = 0; i < 200; i++) ${code};`;

async function started(files, luck) {
  return (await compileFiles(files)).program.start({ seed: 1, ...luck });
}

async function numbersOf(files, leansToEnds) {
  return linesOf((await started(files, { leansToEnds })).output).map(Number);
}

for (
  const [name, files] of Object.entries({
    "random()": sketch(often("println(int(random(10, 1010)))")),
    "Math.random()": sketch(often("println(10 + (int)(Math.random() * 1000))")),
    "Next": form(
      `var r = new Random(); ${often("Console.WriteLine(r.Next(10, 1010))")}`,
    ),
    "NextDouble": form(
      `var r = new Random(); ${
        often("Console.WriteLine(10 + (int)(r.NextDouble() * 1000))")
      }`,
    ),
  })
) {
  Deno.test(`luck that leans takes ${name} often to each end of its range, and never past`, async () => {
    const [fair, leant] = [
      await numbersOf(files),
      await numbersOf(files, true),
    ];
    const timesOf = (end, all) => all.filter((one) => one === end).length;
    for (const end of [10, 1009]) {
      expect(timesOf(end, fair)).toBeLessThan(3);
      expect(timesOf(end, leant)).toBeGreaterThan(30);
    }
    expect([Math.min(...leant), Math.max(...leant)]).toEqual([10, 1009]);
    expect(new Set(leant).size).toBeGreaterThan(70);
  });
}

Deno.test("a program's own seed gives its real numbers, however luck leans", async () => {
  for (
    const files of [
      sketch(`randomSeed(5); ${often("println(random(100))")}`),
      form(`var r = new Random(5); ${often("Console.WriteLine(r.Next(100))")}`),
    ]
  ) {
    const fair = await numbersOf(files);
    expect(fair).toHaveLength(200);
    expect(await numbersOf(files, true)).toEqual(fair);
  }
});

Deno.test("swapped seeds give other numbers in each run, and equal seeds still agree", async () => {
  const twice = (code) => `${code} ${code}`;
  for (
    const files of [
      sketch(twice("randomSeed(5); println(random(100));")),
      form(twice("Console.WriteLine(new Random(5).Next());")),
    ]
  ) {
    const firsts = [(await numbersOf(files))[0]];
    for (const seed of [1000, 2000]) {
      const { output } = await started(files, { seed, swapsSeeds: true });
      const [first, second] = linesOf(output).map(Number);
      expect(second).toBe(first);
      firsts.push(first);
    }
    expect(new Set(firsts).size).toBe(3);
  }
});

Deno.test("a run has used its luck once it could have gone otherwise", async () => {
  const hasUsed = async (files) => (await started(files)).hasUsedLuck;
  for (
    const files of [
      sketch("println(random(5));"),
      sketch("println(noise(0.5));"),
      sketch("println(second());"),
      form("Console.WriteLine(new Random().Next());"),
      form("Console.WriteLine(DateTime.Now);"),
      form("Console.WriteLine(Environment.TickCount);"),
      form("Console.WriteLine(Guid.NewGuid());"),
    ]
  ) expect([files, await hasUsed(files)]).toEqual([files, true]);
  expect(await hasUsed(sketch("println(millis());"))).toBe(false);
  expect(await hasUsed(form("Console.WriteLine(new Random(5).Next());")))
    .toBe(false);
});
