// Which of a student's files and programs count, when they are not one tidy project.
import { expect } from "expect";
import { markSubmission } from "../../../checker/class/mark.ts";
import { readRoster } from "../../../checker/class/roster.ts";
import { entriesOf } from "../../../checker/class/stored.ts";
import { needsPerson, noteOn } from "../../../checker/class/table.ts";
import { rulesThatAre } from "../../../checker/result.ts";
import { sampleProject } from "../../../checker/sample.ts";
import { samples } from "../../../exercises/samples.ts";
import { CHECK_OPTIONS } from "../../../scripts/mark/options.ts";
import { bytesOf, zip } from "../../support/downloads.ts";
import { briefFor } from "../support/programs.ts";

const codeOf = (slug, mistakes = []) =>
  sampleProject(samples[slug], mistakes).sources[0].text;
const RIGHT = codeOf("login");
const WRONG = codeOf("login", samples.login.mistakes.slice(0, 1));

/** Checks the login of a student who uploaded these files to Canvas, in this order. */
async function mark(uploads) {
  const files = Object.entries(uploads)
    .map(([name, file], index) => ({
      path: `a_4821_${index + 1}_${name}`,
      file,
    }));
  const [student] = readRoster([files], bytesOf).students;
  const marked = await markSubmission(
    entriesOf(student.files, bytesOf),
    briefFor("login"),
    CHECK_OPTIONS,
  );
  return {
    status: marked.result.status,
    broken: rulesThatAre("broken", marked.result).length,
    needs: needsPerson({ student, marked }),
    note: noteOn({ student, marked }),
  };
}

Deno.test("of two versions under different names, the later is checked, be it better or worse", async () => {
  const doubt = expect.stringContaining("Another of its programs");
  expect(await mark({ "Login.cs": WRONG, "LoginFixed.cs": RIGHT })).toEqual({
    status: "checked",
    broken: 0,
    needs: doubt,
    note: expect.stringContaining("LoginFixed, which was uploaded last"),
  });
  const inZip = (code) => zip({ "LoginForm.cs": code });
  expect(await mark({ "v1.zip": inZip(RIGHT), "v2.zip": inZip(WRONG) }))
    .toMatchObject({ broken: 1, needs: doubt });
  expect(await mark({ "v1.zip": inZip(RIGHT), "v2.zip": inZip(RIGHT + "}") }))
    .toMatchObject({ status: "does-not-compile", needs: doubt });
});

Deno.test("a midterm's loose files are several programs, and this exercise's is found", async () => {
  const other = codeOf("windows");
  for (
    const uploads of [{ "A.cs": RIGHT, "B.cs": other }, {
      "A.cs": other,
      "B.cs": RIGHT,
    }]
  ) {
    expect(await mark(uploads)).toMatchObject({
      status: "checked",
      broken: 0,
      needs: "",
    });
  }
});

Deno.test("an archive that can't be opened hides no program, and is named", async () => {
  expect(await mark({ "Login.cs": RIGHT, "Q2.zip": "cut short", "Q3.rar": "" }))
    .toMatchObject({
      status: "checked",
      needs: "Windfall couldn't open Q3.rar and Q2.zip.",
    });
});
