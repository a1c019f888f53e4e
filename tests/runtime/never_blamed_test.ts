// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { startForm } from "./forms_support.ts";
import { compileFiles, outputOf, problemOf, tick } from "./support.ts";

Deno.test("a lambda whose result we can't check is our gap, however that result is used", async () => {
  for (
    const use of [
      "int n = await Task.Run(() => Environment.GetLogicalDrives().Length);",
      "var name = await Task.Run(() => { return Path.GetRandomFileName(); }); Say(name.Length);",
      "string name = await Task.Run(async () => { await Task.Delay(1); return Path.GetRandomFileName(); });",
      "foreach (var name in new[] { 1 }.Select(n => Path.GetRandomFileName())) Say(name.Length);",
    ]
  ) {
    const running = await startForm(`Load += async (s, e) => { ${use} };`);
    tick(running, 5);
    expect(running.problem.status).toBe("unsupported");
  }
});

Deno.test("a gap that a lambda never reaches doesn't stop it", async () => {
  const running = await startForm(`Load += async (s, e) => {
    await Task.Run(() => { if (Width < 0) Path.GetRandomFileName(); Say("ran"); });
    Say(await Task.Run(() => { if (Width < 0) Path.GetRandomFileName(); return 4; })); };`);
  tick(running, 5);
  expect(running.output).toBe("ran\n4\n");
});

Deno.test("a student's class may have a name that .NET has retired", async () => {
  const text = `using System; using System.Windows.Forms; using Shop.Pages;
    namespace Shop.Pages {
      class MainMenu : Form { public int lives = 3; }
      class Menu : Form { public static int score = 5; }
      class MenuItem { public int price = 7; } }
    namespace Shop { class Game : Form { public Game() {
      Console.WriteLine(new MainMenu().lives + Menu.score + new MenuItem().price); } } }`;
  expect(
    await outputOf(
      "Game.cs",
      `${text} class Start { static void Main() { new Shop.Game(); } }`,
    ),
  ).toEqual(["15"]);
});

Deno.test("the brackets of a call are never taken for those round a variable", async () => {
  const problem = await problemOf(
    "a.pde",
    "int x; void setup() { abs (x) = 3; }",
  );
  expect(problem.status).toBe("does-not-compile");
});

Deno.test("a ulong can't meet a number that may be negative", async () => {
  const problem = await problemOf(
    "A.cs",
    "class A { static void Main() { ulong a = 1; int b = 2; a = a * b; } }",
  );
  expect(problem.status).toBe("does-not-compile");
});

Deno.test("a null is taken where .NET takes one", async () => {
  const running = await startForm(`Menu = new MainMenu(); Menu = null;
    Say(new ListBox { Items = { "tea" } }.FindString(null) + new TextBox { Lines = null }.Text + Controls.Count + "a b".Split((char[])null).Length);`);
  expect(running.output).toBe("-102\n");
});

Deno.test("a project that makes no program is a library, and no mistake", async () => {
  const { problem } = await compileFiles({
    "Rules.cs": "class Rules { }",
    "Rules.csproj":
      "<Project><TargetFramework>net8.0</TargetFramework></Project>",
  });
  expect(problem.status).toBe("unsupported");
});
