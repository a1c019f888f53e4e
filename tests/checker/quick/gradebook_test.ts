// @ts-nocheck: Tests have no type annotations.
import { parse } from "csv-parse/sync";
import { expect } from "expect";
import { fillGradebook } from "../../../checker/marking/gradebook/fill.ts";
import {
  columnNamed,
  readGradebook,
} from "../../../checker/marking/gradebook/sites.ts";
import { bytesOf } from "../../support/downloads.ts";
import { canvasGradebook, moodleWorksheet } from "../../support/gradebooks.ts";
import { paperFor, submissionFor } from "../support/marking.ts";

const paper = paperFor("circle");
const [A, B, C, D] = ["Élève A", "B", "C", "D"].map((name, index) => ({
  name,
  id: String(501 + index),
}));
const CLASS = [
  submissionFor(paper, [{ C4: "broken" }], {
    comment: { note: "=Use List<int>\n& more" },
  }, A),
  submissionFor(paper, ["does-not-compile"], {}, B),
  submissionFor(paper, [{}], {}, D),
];

function fill(file, column) {
  const gradebook = readGradebook(bytesOf(file));
  return fillGradebook(
    gradebook,
    { ...gradebook.known, marks: columnNamed(gradebook, column) },
    CLASS,
    paper,
  );
}

/** The cells that differ, as "row,column: text". */
function changes(file, column) {
  const [before, after] = [file, fill(file, column).csv].map((text) =>
    parse(text, { bom: true })
  );
  expect(after.map(({ length }) => length)).toEqual(
    before.map(({ length }) => length),
  );
  return after.flatMap((cells, row) =>
    cells.flatMap((cell, i) =>
      cell === before[row][i] ? [] : `${row},${i}: ${cell}`
    )
  );
}

Deno.test("Canvas: only the decided, matched students' cells change, and the rest are listed", () => {
  const file = canvasGradebook([A, B, C], "50.00");
  expect(changes(file, "midterm")).toEqual(["3,6: 37.5"]);
  const { scaling, lists } = fill(file, "Midterm (802)");
  expect(scaling).toBeUndefined();
  expect(lists.map(([, names]) => names)).toEqual([["B"], ["D"], ["C, X"]]);
});

Deno.test("Canvas: marks are scaled to the points possible, and one that is replaced is listed", () => {
  expect(fill(canvasGradebook([A]), "Lab 1")).toMatchObject({
    scaling: expect.stringContaining(
      "from 50 to the gradebook's maximum of 10",
    ),
    lists: expect.arrayContaining([[expect.stringContaining("replaced"), [
      "Élève A (8.50 becomes 7.5)",
    ]]]),
  });
});

Deno.test("Canvas: semicolons bring decimal commas", () => {
  const file =
    "Student;ID;Section;Midterm (8)\r\nPoints Possible;;;50,00\r\nA, X;501;1;\r\n";
  expect(fill(file, "Midterm").csv).toBe(file.replace(";1;", ";1;37,5"));
});

Deno.test("Moodle: the mark is scaled, and the comment stays text", () => {
  const file = moodleWorksheet([A, B]);
  expect(changes(file)).toEqual([
    "1,3: 75",
    "1,7: <p>=Use List&lt;int&gt;</p><p>&amp; more</p>",
  ]);
  expect(fill(file).csv[0]).toBe("\uFEFF");
});

Deno.test("Moodle: in another language, the column is asked for", () => {
  const file =
    'ID,"Vollständiger Name",Bewertung,Bestwertung,Geändert\nTeilnehmer/in501,A,,"15,00",-\n';
  expect(() => fill(file)).toThrow(/Say which column.*“Bewertung”/);
  expect(changes(file, "bewertung")).toEqual(["1,2: 11,25"]);
});

Deno.test("what is no gradebook, or can't be filled in safely, is refused with its cause", () => {
  for (
    const [file, column, words] of [
      ["", undefined, "neither"],
      ["name,id,late\nStudent 1,501,\nAda 2,502,\n", undefined, "neither"],
      [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0), undefined, "isn't a CSV file"],
      [
        Uint8Array.from(canvasGradebook([A]), (letter) => letter.charCodeAt(0)),
        "Midterm",
        "CSV UTF-8",
      ],
      [canvasGradebook([A]), undefined, "“Lab 1 (801)”, “Midterm (802)”."],
      [canvasGradebook([A]), "Current Score", "no column for marks"],
      [canvasGradebook([A], '"1,000"'), "Midterm", "“1,000”"],
      [
        moodleWorksheet([A]).replace("Maximum Grade", "Scale"),
        undefined,
        "on a scale",
      ],
      [new Uint8Array(20_000_001), undefined, "20 MB"],
    ]
  ) expect(() => fill(file, column)).toThrow(words);
});

Deno.test("a gradebook that has been through a spreadsheet or an editor gets the same marks", () => {
  const file = canvasGradebook([D, A], "10");
  for (
    const edited of [
      file.replace("\n", "\r\n"),
      file.replaceAll("\n", "\r"),
      file.replace(",501,", ",501.0,"),
      `Spring\n\n${file}`,
    ]
  ) {
    expect(fill(edited, "Midterm").csv).toMatch(
      /8\.50,10,85\.00\s+"Élève A, X".*8\.50,7\.5,85\.00\s+$/,
    );
  }
  expect(fill(canvasGradebook([A], ""), "Midterm").scaling).toContain(
    "no maximum, so the marks are out of 50",
  );
});

Deno.test("an excused or locked grade stays, and another name under the same id is pointed out", () => {
  expect(changes(canvasGradebook([A]).replace("8.50,,", "8.50,EX,"), "Midterm"))
    .toEqual([]);
  expect(changes(moodleWorksheet([A]).replace("Yes", "No"))).toEqual([]);
  expect(fill(moodleWorksheet([{ ...A, name: "Some Other" }])).lists[0][1])
    .toEqual(["Élève A is Some Other there"]);
});
