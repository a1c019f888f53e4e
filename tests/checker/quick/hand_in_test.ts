// @ts-nocheck: Tests have no type annotations.
// Names and project files decide which program is the hand-in.
import { expect } from "expect";
import { questionsIn } from "../../../checker/intake/names.ts";
import { ownHandIn } from "../../../checker/mod.ts";
import { zip } from "../../support/downloads.ts";
import { give } from "../support/intake.ts";

const sketch = (...lines) =>
  ["void setup() {}", "void draw() {}", ...lines].join("\n");
const NOW = sketch("int a;", "int b;", "int c;");
const BEFORE = sketch("int a;", "int b;");
const OTHER = sketch("int z;");
const main = (space) =>
  `namespace ${space} { class Program { static void Main() {} } }`;
const form = (space, field = "a") =>
  `namespace ${space} { partial class Form1 : Form { Form1() {}\nint ${field};\n} }`;
const APP = { "Form1.cs": form("A"), "Program.cs": main("A") };

/** Each program that is left as "name: its sources", or else the refusal. */
function handIn(files, question) {
  const { projects, refusal } = ownHandIn(give(files), question);
  return refusal ??
    projects.map(({ name, sources }) =>
      `${name}: ${sources.map(({ path }) => path).sort().join(" ")}`
    );
}

Deno.test("a sketch's backups, copies, exports and libraries aren't the hand-in", () => {
  for (
    const beside of [
      { "Fish/old/Fish.pde": OTHER },
      { "Backup 2/Fish2/Fish2.pde": OTHER },
      { "Fish/FishOld.pde": OTHER },
      { "Fish/Fish copy.pde": BEFORE },
      { "Fish - Kopie/Fish.pde": BEFORE },
      { "Fish/application.windows64/source/Fish.pde": BEFORE },
      { "Fish/macos-aarch64/source/Fish.pde": BEFORE },
      { "libraries/sound/examples/Beep/Beep.pde": OTHER },
      { "Fish/.history/Fish_20250304.pde": BEFORE },
      { "Fish.zip": zip({ "Fish.pde": NOW }) },
      { "Fish/backup.zip": "cut short" },
    ]
  ) {
    expect([beside, handIn({ "Fish/Fish.pde": NOW, ...beside })])
      .toEqual([beside, [expect.stringMatching(/^Fish: Fish.pde$/)]]);
  }
  expect(
    handIn({ "Fish/Fish.pde": NOW, "Fish/first.pde": `/*\n${BEFORE}\n*/` }),
  )
    .toEqual(["Fish: Fish.pde first.pde"]);
});

Deno.test("what names can't settle is left to be asked", () => {
  for (
    const beside of [
      { "Fish2/Fish2.pde": BEFORE },
      { "Fish - Copy/Fish.pde": OTHER },
      { "Fish.zip": zip({ "Fish.pde": BEFORE }) },
      { "Fish/Fish (1).pde": BEFORE },
    ]
  ) expect(handIn({ "Fish/Fish.pde": NOW, ...beside })).toHaveLength(2);
  expect(handIn({ "old/Fish.pde": NOW })).toEqual(["old: Fish.pde"]);
  expect(handIn({ "Fish/Fish.pde": NOW, "Fish2.zip": "cut short" }))
    .toContain("Fish2.zip can't be opened");
});

Deno.test("a project's copied files and its tests are passed over", () => {
  const project = { ...APP, "A.csproj": '<Project Sdk="x">' };
  for (
    const beside of [
      { "Form1 - Copy.cs": form("A") },
      { "Form1 (1).cs": form("A", "b") },
      { "Form1-LAPTOP-9K2.cs": form("A") },
      { "A-DESKTOP-4F2K1.csproj": '<Compile Include="Program.cs" />' },
      { "old/Form1.cs": form("A", "b") },
      { "Tests/Tests.csproj": "", "Tests/Test.cs": "class Test {}" },
    ]
  ) {
    expect(handIn({ ...beside, ...project })).toEqual([
      "A: A.csproj Form1.cs Program.cs",
    ]);
  }
});

Deno.test("numbered files make a program of each number, with the files of its namespace", () => {
  const { projects } = give({
    ...APP,
    "About.cs": "namespace B { class About {} }",
    "Form1 (2).cs": form("B"),
    "Program (2).cs": main("B"),
  });
  expect(
    projects.map(({ sources }) =>
      sources.map(({ path, text }) => path + text[10]).join()
    ),
  )
    .toEqual(["Form1.csA,Program.csA", "Form1.csB,Program.csB,About.csB"]);
  expect(handIn({ ...APP, "Form1 (1).cs": form("A") })).toHaveLength(1);
});

Deno.test("a name gives its question, and the innermost name counts", () => {
  const cases = {
    "MidW2009-Q2.zip": [2],
    "MidtermQ3/App": [3],
    "question_04": [4],
    "Q1Login": [1],
    "Q1 and Q2/q2": [2],
    "Q1Q2": [1, 2],
    "seq2/FAQ1/q2345/Q1x/Q.pde": [],
  };
  for (const [path, numbers] of Object.entries(cases)) {
    expect([path, questionsIn(path)]).toEqual([path, numbers]);
  }
  const midterm = { "Q1/A.pde": NOW, "Q2/A.pde": OTHER, "Q4.zip": "cut short" };
  expect(handIn(midterm, 2)).toEqual(["Q2: A.pde"]);
  expect(handIn(midterm, 4)).toContain("Q4.zip can't be opened");
  expect(handIn(midterm, 3)).toHaveLength(2);
});
