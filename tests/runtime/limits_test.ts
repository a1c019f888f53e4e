// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { LIMITS } from "../../runtime/limits.ts";
import { inForm, inSetup } from "./refused.ts";
import { outputOf, problemOf, startFiles } from "./support.ts";

const RUNAWAYS = [
  [
    "A.pde",
    inSetup(
      "while (true) try { score++; } catch (Throwable t) { } finally { continue; }",
    ),
    "never ends",
  ],
  ["A.pde", inSetup("setup();"), "calling itself"],
  [
    "A.pde",
    inSetup(
      "println(new A());",
      'class A { public String toString() { return "" + this; } }',
    ),
    "calling itself",
  ],
  [
    "A.pde",
    inSetup("ArrayList a = new ArrayList(); a.add(a); println(a);"),
    "calling itself",
  ],
  ["A.pde", inSetup("xs = new int[2000000000];"), "items in one"],
  [
    "A.pde",
    inSetup("int[][][] cube = new int[2000][2000][2000];"),
    "items in one",
  ],
  ["A.pde", inSetup('for (String s = "x"; ; ) s += s;'), "items in one"],
  [
    "A.pde",
    inSetup(
      "",
      "ArrayList kept = new ArrayList(); void draw() { kept.add(new int[1000000]); }",
    ),
    "in memory",
  ],
  ["A.pde", inSetup("while (true) point(0, 0);"), "shapes in one frame"],
  [
    "A.pde",
    inSetup("xs = new int[1000000]; while (true) max(xs);"),
    "never ends",
  ],
  ["A.cs", inForm('Text = "x".PadLeft(int.MaxValue);'), "items in one"],
  ["A.cs", inForm("while (true) new Form().Show();"), "windows open"],
  [
    "A.cs",
    inForm("while (true) Controls.Add(new Label());"),
    "controls in one place",
  ],
  [
    "A.cs",
    inForm("for (Control c = this; ; ) c = new Panel { Parent = c };"),
    "inside one another",
  ],
  [
    "A.cs",
    inForm("while (true) System.Threading.Tasks.Task.Delay(9);"),
    "threads",
  ],
  [
    "A.cs",
    inForm(
      'label.TextChanged += (s, e) => label.Text = "" + ++score; label.Text = "go";',
    ),
    "calling itself",
  ],
  ["A.cs", inForm("while (true) Console.Beep();"), "sounds"],
];

Deno.test("a program that runs away is stopped, with the reason", async () => {
  for (const [path, text, words] of RUNAWAYS) {
    expect({ text, ...await problemOf(path, text) }).toMatchObject({
      text,
      status: "crashed",
      message: expect.stringContaining(words),
    });
  }
});

Deno.test("code that is too long or too deeply nested is refused", async () => {
  const deep = inSetup(`score = ${"(".repeat(5000)}1${")".repeat(5000)};`);
  const long = " ".repeat(LIMITS.sourceCharacters + 1);
  expect(await problemOf("A.pde", deep)).toMatchObject({
    status: "unsupported",
    line: 2,
    message: expect.stringContaining("nested"),
  });
  expect(await problemOf("A.cs", long)).toMatchObject({
    status: "unsupported",
    message: expect.stringContaining("characters"),
  });
});

Deno.test("code that fills the parser's memory is refused, and the parser still works", async () => {
  expect(await problemOf("A.pde", "a<".repeat(100_000))).toMatchObject({
    status: "unsupported",
    message: expect.stringContaining("hard to read"),
  });
  expect(await outputOf("A.pde", "println(1);")).toEqual(["1"]);
});

Deno.test("declarations can't make the compiler run away", async () => {
  const doubling =
    `class P<A, B> { } class T<A> { T<P<A, A>> next; } void setup() { println(new T<String>()${
      ".next".repeat(80)
    }); }`;
  const chain = Array.from(
    { length: 5000 },
    (_, i) => `const int C${i} = C${i + 1};`,
  ).join("\n");
  expect(await problemOf("A.pde", doubling)).toMatchObject({
    status: "unsupported",
    message: expect.stringContaining("generic"),
  });
  expect(await problemOf("A.cs", inForm("", `${chain} const int C5000 = 1;`)))
    .toMatchObject({
      status: "unsupported",
      message: expect.stringContaining("nested"),
    });
});

Deno.test("work that is heavy but ends is allowed", async () => {
  const text = inSetup(
    `int[] cells = new int[1000000]; for (int i = 0; i < cells.length; i++) cells[i] = i % 3;
    println(depth(3000) + ${Array(150).fill("1").join(" + ")});`,
    "int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }",
  );
  expect(await outputOf("A.pde", text)).toEqual(["3150"]);
});

Deno.test("only the end of a long output is kept", async () => {
  const { output } = await startFiles({
    "A.pde": inSetup("for (int i = 0; i <= 99999; i++) println(i);"),
  });
  expect(output).toHaveLength(LIMITS.outputCharacters);
  expect(output.endsWith("99999\n")).toBe(true);
});

Deno.test("JavaScript's own names mean nothing to a program", async () => {
  for (const name of ["constructor", "__proto__", "prototype", "valueOf"]) {
    expect((await problemOf("A.pde", inSetup(`println(xs.${name});`))).status)
      .toBe("does-not-compile");
    expect((await problemOf("A.cs", inForm(`label.${name}();`))).status).toBe(
      "does-not-compile",
    );
  }
  const running = await startFiles({
    "A.pde":
      `class constructor { int __proto__ = 1; } constructor[] __proto__ = { new constructor() }; int toString = 2;
      void setup() { HashMap<String, Integer> map = new HashMap<>(); println(map.get("constructor")); }`,
  });
  expect(running.output).toBe("null\n");
  expect(JSON.stringify(running.variables())).toBe(
    '{"__proto__":[{"__proto__":1}],"toString":2}',
  );
  expect(Object.getPrototypeOf(running.variables())).toBe(Object.prototype);
});
