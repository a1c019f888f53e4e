// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { compileFiles, linesOf, tick } from "./support.ts";

const CLASSIC = "<TargetFrameworkVersion>v4.7.2</TargetFrameworkVersion>";
const MODERN = "<TargetFramework>net8.0-windows</TargetFramework>";

/** What it prints, and then what it prints with each assumption reversed. */
async function outputs(constructor, projectFile = "") {
  const { program } = await compileFiles({
    "Game.cs": `using System; using System.Drawing; using System.Windows.Forms;
      class Game : Form { public Game() { ${constructor} }
      void Say(object what) { Console.WriteLine(what); } }`,
    "Game.csproj": projectFile,
  });
  const outputOf = (program) => {
    const running = program.start({ seed: 1 });
    tick(running, 5);
    return running.problem?.message ?? linesOf(running.output).join(" ");
  };
  return [
    outputOf(program),
    ...program.assumptions().filter(({ isCertain }) => !isCertain)
      .map(({ otherwise }) => outputOf(otherwise)),
  ];
}

Deno.test("Randoms that are made at once are twins only on .NET Framework", async () => {
  const twins = "Say(new Random().Next() == new Random().Next());";
  expect(await outputs(twins, CLASSIC)).toEqual(["True"]);
  expect(await outputs(twins, MODERN)).toEqual(["False"]);
  expect(await outputs(twins)).toEqual(["False", "True"]);
  expect(
    await outputs(
      `int first = new Random().Next(), next;
    do next = new Random().Next(); while (next == first);
    Say("the clock moved");`,
      CLASSIC,
    ),
  ).toEqual(["the clock moved"]);
});

Deno.test("each framework prints its own digits", async () => {
  const sum = `Say(0.1 + 0.2); Say(2.675.ToString("F2"));`;
  const [classic, modern] = ["0.3 2.68", "0.30000000000000004 2.67"];
  expect(await outputs(sum, CLASSIC)).toEqual([classic]);
  expect(await outputs(sum, MODERN)).toEqual([modern]);
  expect(await outputs(sum)).toEqual([classic, modern]);
  expect(await outputs("Say(0.25);")).toEqual(["0.25"]);
});

Deno.test("a form that was designed above 100% is scaled, for certain only on .NET Framework", async () => {
  const designed = (letter, more = "") =>
    `SuspendLayout();
    var box = new TextBox { Bounds = new Rectangle(80, 160, 200, 22), Anchor = AnchorStyles.Right };
    AutoScaleDimensions = new SizeF(${letter}); AutoScaleMode = AutoScaleMode.Font;
    ClientSize = new Size(800, 480); Controls.Add(box); ${more}
    ResumeLayout(false);
    Say(ClientSize.Width + "x" + ClientSize.Height); Say(box.Left + "," + box.Top + "," + box.Height);`;
  const saved = "800x480 80,160,22";
  expect(await outputs(designed("8, 16"), CLASSIC)).toEqual([
    "600x390 60,130,22",
  ]);
  expect(await outputs(designed("6, 13"))).toEqual([saved]);
  expect(await outputs(designed("7, 15"), MODERN)).toEqual([saved]);
  expect(await outputs(designed("8, 20"), MODERN)).toEqual([
    saved,
    "600x360 60,120,22",
  ]);
  expect(
    await outputs(
      designed("9, 20", `Font = new Font("Microsoft Sans Serif", 12);`),
      CLASSIC,
    ),
  ).toEqual([saved]);
});
