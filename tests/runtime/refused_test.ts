// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import {
  CSHARP_GAPS,
  CSHARP_MISTAKES,
  CSHARP_NEAR_MISSES,
  inForm,
  inSetup,
  JAVA_GAPS,
  JAVA_MISTAKES,
  JAVA_NEAR_MISSES,
} from "./refused.ts";
import { compileFiles, problemOf } from "./support.ts";

async function expectProblems(file, status, cases) {
  for (const [text, words] of cases) {
    expect({ text, ...await problemOf(file, text) })
      .toEqual({
        text,
        status,
        file,
        line: 2,
        message: expect.stringContaining(words),
      });
  }
}

Deno.test("a mistake is reported with its line, in a beginner's words", async () => {
  await expectProblems("Sketch.pde", "does-not-compile", JAVA_MISTAKES);
  await expectProblems("Game.cs", "does-not-compile", CSHARP_MISTAKES);
});

Deno.test("valid code that we can't run is unsupported, and no catch hides that", async () => {
  await expectProblems("Sketch.pde", "unsupported", JAVA_GAPS);
  await expectProblems("Game.cs", "unsupported", CSHARP_GAPS);
});

Deno.test("a gap doesn't matter until it is reached", async () => {
  const sketch = inSetup(
    "if (score > 0) loadPixels();",
    "PShape unused; void save(Table table) { table.sort(1); }",
  );
  const form = inForm(
    "",
    "class Store : System.Data.DataTable { } void Save() { var (a, b) = (1, 2); score = a; }",
  );
  expect(await problemOf("Sketch.pde", sketch)).toBeUndefined();
  expect(await problemOf("Game.cs", form)).toBeUndefined();
});

Deno.test("a class that overrides what we would never call is unsupported", async () => {
  const text = inForm("", "protected override void WndProc(ref Message m) { }");
  expect(await problemOf("Game.cs", text)).toMatchObject({
    status: "unsupported",
    message: expect.stringContaining("WndProc"),
  });
});

Deno.test("a problem names the right file and line, whatever the line ends", async () => {
  const { problem } = await compileFiles({
    "Pond/Pond.pde": "\uFEFFvoid setup() {\r\n  swim();\r\n}",
    "Pond/Fish.pde": "/* a\rb */\rvoid swim() {\r  int x = 0.5;\r}",
  });
  expect(problem).toMatchObject({ file: "Pond/Fish.pde", line: 4 });
});

Deno.test("a name that an old Windows encoding has lost is our gap, and a no-break space is a space", async () => {
  expect(await problemOf("Game.cs", inForm("int \ufffd\ufffd\ufffd = 1;")))
    .toMatchObject({
      status: "unsupported",
      line: 2,
      message: expect.stringContaining("UTF-8"),
    });
  for (
    const [path, text] of [
      ["Sketch.pde", "void setup() {\u00a0int\u00a0x = 1; }"],
      ["Game.cs", inForm("\u00a0int\u00a0x = 1;")],
    ]
  ) expect(await problemOf(path, text)).toBeUndefined();
});

Deno.test("an uncaught exception is a crash, at the line that threw it", async () => {
  expect(
    await problemOf(
      "Sketch.pde",
      "int[] xs = {1};\nint at(int i) {\nreturn xs[i];\n}\nvoid draw() { at(frameCount / 5); }",
    ),
  ).toEqual({
    status: "crashed",
    file: "Sketch.pde",
    line: 3,
    message: expect.stringMatching(
      /ArrayIndexOutOfBoundsException.*Index 1 out of bounds for length 1/,
    ),
  });
  expect(await problemOf("Game.cs", inForm("label = null; label.Hide();")))
    .toMatchObject({
      status: "crashed",
      line: 2,
      message: expect.stringMatching(/NullReferenceException.*null/),
    });
});

Deno.test("valid code that looks like a mistake isn't refused", async () => {
  // Mono's compiler is too old for these, or differs from Microsoft's.
  const modern = [
    "int a; if ((score == 0 && int.TryParse(Text, out a)) == true) score = a;",
    "int a; score = score switch { 0 => a = 1, 1 => a = 2 }; score = a;",
    "int a; score = score == 0 ? a = 1 : throw new Exception(); score = a;",
    "int a; int[] all = { 1 }; all[a = 0] = a;",
    "sco\u200bre\u200b++;",
    "int a; Fill(); score = a; void Fill() { a = 1; }",
    "int a; switch (Visible) { case true: a = 1; break; case false: a = 2; break; } score = a;",
    "int a; var all = new Dictionary<int, int>(); if (all?.TryGetValue(1, out a) ?? false) score = a;",
    "int a; void Set() { a = 1; } void Add(ref int n) { n++; } Set(); Add(ref a);",
    "bool Get(out int n) { n = score switch { 0 => 1, _ => throw null }; return true; } Get(out score);",
  ].map((code) => inForm(code));
  for (
    const [path, texts] of [["Sketch.pde", JAVA_NEAR_MISSES], ["Game.cs", [
      ...CSHARP_NEAR_MISSES,
      ...modern,
    ]]]
  ) {
    for (const text of texts) {
      expect([text, await problemOf(path, text)]).toEqual([text, undefined]);
    }
  }
});

Deno.test("a sketch without functions isn't static code", async () => {
  expect(await problemOf("Sketch.pde", "background(width);")).toBeUndefined();
});

Deno.test("a project has implicit usings only if its files allow them", async () => {
  const files = {
    "Game.cs": inForm(
      "new List<int>(); Application.SetCompatibleTextRenderingDefault(false);",
    ),
  };
  const info =
    'using System.Reflection;\n[assembly: AssemblyVersion("1.0.0.0")]';
  expect((await compileFiles(files)).problem).toBeUndefined();
  const modern = "<TargetFramework>net8.0-windows</TargetFramework>";
  const enabled = {
    "A.csproj": `${modern}<ImplicitUsings>enable</ImplicitUsings>`,
  };
  expect((await compileFiles({ ...files, ...enabled })).problem)
    .toBeUndefined();
  for (
    const beside of [
      { "AssemblyInfo.cs": info },
      { "A.csproj": "<TargetFrameworkVersion>v4.7.2</TargetFrameworkVersion>" },
      { "A.csproj": modern },
    ]
  ) {
    expect((await compileFiles({ ...files, ...beside })).problem).toMatchObject(
      {
        status: "does-not-compile",
        message: expect.stringContaining("using System.Collections.Generic;"),
      },
    );
  }
});
