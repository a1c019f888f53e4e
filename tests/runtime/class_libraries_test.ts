// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { compileFiles, outputOf, problemOf } from "./support.ts";

Deno.test("a type of any spelling may be in a library that wasn't given", async () => {
  for (const code of ["clsBook book = null;", "clsBook.Find(1);"]) {
    const statusWith = async (namespace) =>
      (await problemOf(
        "A.cs",
        `using ${namespace}; class A { static void Main() { ${code} } }`,
      )).status;
    expect(await statusWith("Shelves")).toBe("unsupported");
    expect(await statusWith("System.Net")).toBe("does-not-compile");
  }
});

Deno.test("a class library needs no Main, so it isn't refused", async () => {
  const statusAs = async (kind) =>
    (await compileFiles({
      "Ball.cs": "public class Ball {}",
      "Balls.csproj": `<OutputType>${kind}</OutputType>`,
    })).problem.status;
  expect(await statusAs("Library")).toBe("unsupported");
  expect(await statusAs("WinExe")).toBe("does-not-compile");
});

Deno.test("a static import brings in a class's nested types", async () => {
  const text = `using static Game.Ball;
    namespace Game { class Ball { public enum Side { Left, Right } } }
    class A { static void Main() { Side side = Side.Right; System.Console.WriteLine(side); } }`;
  expect(await outputOf("A.cs", text)).toEqual(["Right"]);
});
