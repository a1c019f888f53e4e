// @ts-nocheck: Tests have no type annotations.
import { join } from "node:path";
import { expect } from "expect";
import { strToU8, zipSync } from "fflate";
import { sampleProject } from "../../../checker/mod.ts";
import { samples } from "../../../exercises/samples.ts";

const CONFIG = join(import.meta.dirname, "../../../deno.json");
const { circle } = samples;
const good = sampleProject(circle).sources[0].text;
const bad = sampleProject(circle, [circle.mistakes[0]]).sources[0].text;

/** Runs the command in a new folder that holds these files. */
function mark(files, ...args) {
  const cwd = Deno.makeTempDirSync();
  try {
    for (const [path, content] of Object.entries(files)) {
      Deno.mkdirSync(join(cwd, path, ".."), { recursive: true });
      const bytes = typeof content === "string" ? strToU8(content) : content;
      Deno.writeFileSync(join(cwd, path), bytes);
    }
    const { code, stdout, stderr } = new Deno.Command(Deno.execPath(), {
      args: ["task", "--quiet", "--config", CONFIG, "mark", ...args],
      cwd,
      env: { INIT_CWD: cwd },
    }).outputSync();
    const text = (bytes) => new TextDecoder().decode(bytes);
    return { code, out: text(stdout), error: text(stderr) };
  } finally {
    Deno.removeSync(cwd, { recursive: true });
  }
}

Deno.test("mark: a correct program exits with 0", () => {
  const { code, out } = mark({ "Ball.CS": good }, "circle", "Ball.CS");
  expect(out).toContain("Ball.CS: checked\n  Your program keeps 5 rules");
  expect(code).toBe(0);
});

Deno.test("mark: a file, a folder and a zip are each one program, in JSON", () => {
  const { code, out } = mark(
    {
      "one.cs": "class {",
      "two/src/Form.cs": good,
      "two/obj/Junk.cs": "not code",
      "three.zip": zipSync({ "deep/Form.cs": strToU8(bad) }),
      "four.docx": "words",
    },
    ...["circle", "one.cs", "two/", "three.zip", "four.docx", "--json"],
  );
  const { format, exercise, programs } = JSON.parse(out);
  expect([code, format, exercise]).toEqual([1, 1, "circle"]);
  expect(programs.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "one.cs does-not-compile",
    "two checked",
    "three.zip checked",
    "four.docx no-source",
  ]);
  expect(programs[0].problem).toMatchObject({ file: "one.cs", line: 1 });
  expect(Object.keys(programs[1])).toEqual(["name", "status", "rules"]);
  expect(programs[2].rules[3]).toEqual({
    id: "C4",
    verdict: "broken",
    message: expect.stringContaining("past the bottom edge"),
    file: "Form.cs",
    line: bad.split("\n").findIndex((line) => line.includes(">= Height")) + 1,
  });
});

Deno.test("mark: a link's skip leaves a rule out, and its stated settings bind", () => {
  const link = "https://example.org/circle/check?";
  const files = { "a.cs": bad };
  expect(mark(files, `${link}skip=c4&radius=20&dx=9`, "a.cs").code).toBe(0);
  expect(mark(files, `${link}skip=C4&radius=10`, "a.cs")).toMatchObject({
    code: 1,
    out: expect.stringContaining("C1 broken: Your circle's radius is 20 px"),
  });
});

Deno.test("mark: several programs in one path are listed, not guessed at", () => {
  const files = { "all/a/A.cs": good, "all/b/B.cs": good };
  expect(mark(files, "circle", "all")).toMatchObject({
    code: 1,
    out: expect.stringContaining("This holds 2 programs: a, b."),
  });
});

Deno.test("mark: a wrong call exits with 2, and says what is wrong", () => {
  for (
    const [args, words] of [
      [["circle"], "at least one program"],
      [["squares", "a.cs"], "names no exercise"],
      [["circle", "b.cs"], "no file or folder b.cs"],
      [["circle", "a.cs", "--xml"], "no option --xml"],
      [["circle?radius=0", "a.cs"], "radius accepts"],
      [["circle?skip=F4", "a.cs"], "F4"],
    ]
  ) {
    expect(mark({ "a.cs": good }, ...args))
      .toEqual({ code: 2, out: "", error: expect.stringContaining(words) });
  }
});
