// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { LIMITS } from "../../runtime/limits.ts";
import { inForm, inSetup } from "../runtime/refused.ts";
import { outputOf, problemOf, startFiles } from "../runtime/support.ts";

const sketch = (code, rest) => ["A.pde", inSetup(code, rest)];
const form = (code, rest) => ["A.cs", inForm(code, rest)];

async function expectStopped(status, cases) {
  for (const [[path, text], words, line = 2] of cases) {
    expect({ text, ...await problemOf(path, text) }).toMatchObject({
      text,
      status,
      line,
      message: expect.stringContaining(words),
    });
  }
}

Deno.test("a loop that can't end is a crash, at that loop's line", async () => {
  const count = "void count() { for (int i = 0; i < 5; i++) xs[0]++; }";
  await expectStopped(
    "crashed",
    [
      sketch(
        "while (true) try { score++; } finally { continue; }",
      ),
      sketch("while (score < width) count();", count),
      sketch("for (int i = 0; i < xs.length; score++) { }"),
      sketch("while (!mousePressed) { }"),
      sketch("while (score == 0) delay(100);"),
      sketch("while (true) { xs[0]++; if (score > 0) break; }"),
      sketch('for (String s = "x"; ; ) s += s;'),
      sketch("while (true) point(0, 0);"),
      sketch("xs = new int[1000000]; while (true) max(xs);"),
      form("while (score != 1 || score != 2) { }"),
      form("for (int i = 0; i < 9; score++) Controls.Add(new Label());"),
      form("while (true) new Form().Show();"),
      form("for (Control c = this; ; ) c = new Panel { Parent = c };"),
      form("while (true) System.Threading.Tasks.Task.Delay(9);"),
      form("while (true) Console.Beep();"),
    ].map((program) => [program, "never ends"]),
  );
  await expectStopped("crashed", [
    [
      sketch("for (int i = 0; i < 3; i++)\nwhile (score == 0) { }"),
      "never ends",
      3,
    ],
  ]);
});

Deno.test("a method that never stops calling itself is a crash", async () => {
  await expectStopped(
    "crashed",
    [
      sketch("setup();"),
      form(
        'label.TextChanged += (s, e) => label.Text = "" + ++score; label.Text = "go";',
      ),
    ].map((program) => [program, "calling itself"]),
  );
});

Deno.test("a long loop that may end is never called endless", async () => {
  const slowly = "if (++xs[0] > 2000000000)";
  await expectStopped(
    "unsupported",
    [
      sketch(
        "for (int i = 0; i < 9000; i++)\nfor (int j = 0; j < 9000; j++) score++;",
      ),
      sketch(
        "while (score == 0) step();",
        `void step() { ${slowly} score = 1; }`,
      ),
      sketch(`while (true) ${slowly} return;`),
      sketch(`while (key == 0) ${slowly} key = 'a';`),
      sketch("while (random(1) < 2) { }"),
      form(
        "while (score == 0) Step(ref score);",
        "long n; void Step(ref int done) { if (++n < 0) done = 1; }",
      ),
      form(
        "long n = 0; Action step = () => score = ++n < 0 ? 1 : 0; while (score == 0) step();",
      ),
      form(
        "new System.Threading.Thread(() => score = 1).Start(); while (score == 0) { }",
      ),
      form(
        "new System.Threading.Thread(() => { while (true) score++; }).Start();",
      ),
    ].map((program) => [program, "can't tell"]),
  );
});

Deno.test("a limit of ours is never the student's fault", async () => {
  await expectStopped("unsupported", [
    [sketch("xs = new int[10000000];"), "items in one"],
    [sketch("int[][][] cube = new int[2000][2000][2000];"), "items in one"],
    [form('Text = "x".PadLeft(int.MaxValue);'), "items in one"],
    [sketch("for (int i = 0; i < 200000; i++) point(0, 0);"), "shapes in one"],
    [
      sketch("ArrayList a = new ArrayList(); a.add(a); println(a);"),
      "inside one another",
    ],
    [
      sketch(
        "",
        "ArrayList kept = new ArrayList(); void draw() { kept.add(new int[1000000]); }",
      ),
      "in memory",
      3,
    ],
  ]);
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
    println(depth(9000) + ${Array(150).fill("1").join(" + ")});`,
    "int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }",
  );
  expect(await outputOf("A.pde", text)).toEqual(["9150"]);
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
