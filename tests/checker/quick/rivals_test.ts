// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { give } from "../support/intake.ts";

const MAIN = "class Program { static void Main() {} }";
const FORM = "partial class Form1 : Form { public Form1() {} }";

const programsIn = (files) =>
  give(files)
    .projects.map(({ sources }) => sources.map(({ path }) => path).join(" "));

Deno.test("loose files that define the same form are versions of a program", () => {
  expect(programsIn({ "A.cs": FORM, "B.cs": FORM, "Program.cs": MAIN }))
    .toEqual(["A.cs Program.cs", "B.cs Program.cs"]);
});

Deno.test("files that can be compiled together stay one program", () => {
  for (
    const second of [
      "partial class Form1 : Form { void InitializeComponent() {} }",
      `namespace Other { ${FORM} }`,
      `// ${MAIN}\n/* ${FORM} */`,
    ]
  ) {
    expect(programsIn({ "A.cs": FORM, "B.cs": second, "Program.cs": MAIN }))
      .toHaveLength(1);
  }
  expect(programsIn({ "A.cs": FORM, "B.cs": FORM, "A.csproj": "" }))
    .toHaveLength(1);
});

Deno.test("a still drawing among loose sketches is a sketch of its own", () => {
  const still = "size(200, 200);\nrect(1, 2, 3, 4);";
  const moving = "void setup() {\n size(9, 9); }\nvoid draw() {}";
  expect(programsIn({ "Week/A.pde": still, "Week/B.pde": moving }))
    .toEqual(["A.pde", "B.pde"]);
  expect(programsIn({ "B/A.pde": still, "B/B.pde": moving }))
    .toEqual(["A.pde B.pde"]);
});

Deno.test("the class libraries that a project refers to are a part of it", () => {
  const using = (name) =>
    `<ProjectReference Include="..\\${name}\\${name}.csproj" />`;
  expect(programsIn({
    "Game/Game.csproj": using("Balls"),
    "Game/Program.cs": MAIN,
    "Balls/Balls.csproj": using("Maths"),
    "Balls/Ball.cs": "public class Ball {}",
    "Maths/Maths.csproj": "",
    "Maths/Angle.cs": "public class Angle {}",
  })).toEqual(["Program.cs Game.csproj ../Balls/Ball.cs ../Maths/Angle.cs"]);
});

Deno.test("a loose sketch with its own class doesn't get another's of that name", () => {
  const sketch = "void setup() {}\nvoid draw() {}\n";
  const ball = "class Ball {}";
  expect(
    programsIn({ "A.pde": sketch + ball, "B.pde": sketch, "Ball.pde": ball }),
  ).toEqual(["A.pde", "B.pde Ball.pde"]);
});

Deno.test("files that are numbered by chapter aren't a class's download", () => {
  expect(programsIn({ "task_13_03_dice.pde": "x", "fig_13_02_dice.pdf": "" }))
    .toEqual(["task_13_03_dice.pde"]);
});
