// @ts-nocheck: Tests have no type annotations.
// A student's generic code runs without knowing its `T`.
import { expect } from "expect";
import { compileFiles, outputOf, problemOf } from "./support.ts";

const program = (body, calls) =>
  `class Program {
    enum Hand { Rock, Paper }
    static void Show<T>(IEnumerable<T> items) { Console.WriteLine(${body}); }
    static void Main() { ${calls} }
  }`;

Deno.test("generic code joins items as the type that their collection was made with", async () => {
  const text = program(
    `string.Join("-", items)`,
    `Show(new[] { 'a', 'b' }); Show(new List<char> { 'c' }); Show("de"); Show(new List<int> { 97, 98 });
    Show(new[] { Hand.Paper }); Show(new[] { true }); Show(new[] { 0.1f }); Show(new[] { "x", "y" });`,
  );
  expect(await outputOf("Program.cs", text)).toEqual(
    ["a-b", "c", "d-e", "97-98", "Paper", "True", "0.1", "x-y"],
  );
});

Deno.test("generic code joins an array of T, and a dictionary's pairs print as pairs", async () => {
  const text = `class Program {
    static string Both<T>(T[] items) { return string.Join("-", items) + string.Concat(items); }
    static void Main() {
      Console.WriteLine(Both(new[] { 'a', 'b' }));
      Console.WriteLine(string.Join("-", new Dictionary<string, string> { { "k", "v" } }));
      Console.WriteLine(new KeyValuePair<char, int>('a', 1));
    }
  }`;
  expect(await outputOf("Program.cs", text)).toEqual([
    "a-bab",
    "[k, v]",
    "[a, 1]",
  ]);
});

for (
  const body of [
    `string.Join("-", items.Reverse())`,
    `string.Concat(new List<T>(items))`,
    `string.Join("-", items.ToArray())`,
    `new KeyValuePair<T, int>(items.First(), 1).ToString()`,
    `new KeyValuePair<T, int>(items.First(), 1)`,
    `string.Concat(items.ToArray())`,
    `string.Format("{0}", items.ToArray())`,
    `string.Join("-", items.Reverse().Cast<object>())`,
  ]
) {
  Deno.test(`generic code can't tell chars from numbers in ${body}`, async () => {
    const text = program(body, `Show(new[] { 'a', 'b' });`);
    expect(await problemOf("Program.cs", text)).toMatchObject({
      status: "unsupported",
    });
  });
}

const DEFAULTS = `class Box<T> { public T Item; }
  class Program {
    static T First<T>(List<T> items) { return items.FirstOrDefault(); }
    static T PassedOn<U, T>(U other, List<T> items) { return First(items); }
    static T Found<T>(List<T> items) { return items.Find(item => false); }
    static T[] Row<T>() { return new T[1]; }
    static void Main() { CALLS }
  }`;

Deno.test("generic code has the default value of what its T stands for", async () => {
  const calls = `Console.WriteLine(PassedOn("", new List<int>()) == 0);
    Console.WriteLine(Found(new List<string> { "a" }) == null);
    Console.WriteLine(Row<bool>()[0] == false);
    Console.WriteLine(new Box<int>().Item == 0 && new Box<string>().Item == null);`;
  expect(await outputOf("Program.cs", DEFAULTS.replace("CALLS", calls)))
    .toEqual(["True", "True", "True", "True"]);
});

Deno.test("a T that stands for types with different defaults is played each way", async () => {
  const calls =
    `First(new List<string> { "a" }); Console.WriteLine(First(new List<int>()) == 0);`;
  const { program } = await compileFiles({
    "Program.cs": DEFAULTS.replace("CALLS", calls),
  });
  const first = program.start({ seed: 1 }).output;
  const others = program.assumptions().map(({ otherwise }) =>
    otherwise.start({ seed: 1 }).output
  );
  expect([first, ...others]).toEqual(["False\n", "True\n"]);
});
