// @ts-nocheck: Tests have no type annotations.
import { parse } from "csv-parse/sync";
import { expect } from "expect";
import { strToU8 } from "fflate";
import { tableCsv } from "../../../checker/class/exports.ts";
import { readRoster } from "../../../checker/class/roster.ts";
import { entriesOf } from "../../../checker/class/stored.ts";
import {
  keptIn,
  mostBroken,
  needsPerson,
} from "../../../checker/class/table.ts";
import { briefOf, intake } from "../../../checker/mod.ts";
import { exercise as fish } from "../../../exercises/fish/mod.ts";
import { bytesOf, DOWNLOADS, zip } from "../../support/downloads.ts";

const stored = (files) =>
  Object.entries(files).map(([path, file]) => ({ path, file }));
const rosterOf = (files) => readRoster([stored(files)], bytesOf);
const names = (files) => rosterOf(files).students.map(({ name }) => name);
/** Each student as "name: their files". */
const outline = (files) =>
  rosterOf(files).students.map(({ name, files }) =>
    `${name}: ${files.map(({ path }) => path).sort().join(" ")}`.trim()
  );
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const within = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]),
  );

Deno.test("each site's download gives the same students however it is wrapped", () => {
  for (const files of Object.values(DOWNLOADS)) {
    const expected = outline(files);
    expect(expected).toHaveLength(6);
    for (
      const wrapped of [
        { "all.zip": zip(files) },
        within("all", files),
        { "all.zip": zip({ ...within("work", files), "__MACOSX/._work": "" }) },
        { "Downloads/all.zip": zip(files) },
        { "outer.zip": zip({ "all.zip": zip(files) }) },
      ]
    ) {
      expect(outline(wrapped)).toEqual(expected);
      expect(rosterOf(wrapped).strays).toEqual(["notes.txt"]);
      expect(intake(entriesOf(stored(wrapped), bytesOf)).isClass).toBe(true);
    }
    expect(outline({ "all.zip": zip(files), ...within("all", files) }))
      .toEqual(expected);
  }
});

Deno.test("Canvas: files get their own names back, and the latest copy of each counts", () => {
  const files = empty(
    "a_11_101_Form1.cs",
    "a_11_102_Form1.Designer.cs",
    "a_LATE_11_1000_Form1-1.cs",
    "a_LATE_11_1001_Form1.Designer-1.cs",
    "b_12_103_Fish-2.pde",
    "b_12_104_My_Tab.pde",
    "b_12_105_fish-1.png",
    "b_12_110_My_Tab (1).pde",
    "c_13_106_Question-1.zip",
    "c_13_107_Question-2.zip",
    "Group-D_14_108_Game.zip",
    "Group-D_14_109_Game-1.zip",
  );
  expect(outline(files)).toEqual([
    "a: Form1.Designer.cs Form1.cs",
    "b: Fish.pde My_Tab.pde fish.png",
    "c: Question-1.zip Question-2.zip",
    "Group-D: Game.zip",
  ]);
  const [a, b] =
    rosterOf({ ...files, "a_LATE_11_1000_Form1-1.cs": "new" }).students;
  expect(a.files.find(({ path }) => path === "Form1.cs").file).toBe("new");
  expect([a.isLate, a.hasEarlierAttempt, b.isLate, b.hasEarlierAttempt])
    .toEqual([true, true, false, true]);
});

Deno.test("Blackboard: the receipt gives the name, and only the latest attempt's files count", () => {
  expect(outline(DOWNLOADS.Blackboard)[0]).toBe("Élève A: Form.cs");
  expect(outline(empty("Lab_3_sa12_attempt_2025-03-04-21-15-09_My_Game.pde")))
    .toEqual(["sa12: My_Game.pde"]);
});

Deno.test("two students with one name get a row each", () => {
  expect(names(empty(
    "Student A_1_assignsubmission_file/A.pde",
    "Student A_2_assignsubmission_file/A.pde",
  ))).toEqual(["Student A (1)", "Student A (2)"]);
  expect(names(empty("all/A/A.pde", "all/A.zip"))).toEqual([
    "A (A/)",
    "A (A.zip)",
  ]);
});

Deno.test("without a site's names, each folder, archive or file of code is a student", () => {
  const files = empty(
    "Student 10/sprite_1_2_a.png",
    "Student 2/bin/Game.dll",
    "Student 3.rar",
    "Student 4/",
    "Student 5.pde",
    "Bin/A.pde",
    "marks.xlsx",
    ".DS_Store",
  );
  for (
    const given of [within("all", files), {
      "all.zip": zip(within("all", files)),
    }]
  ) {
    expect(names(given)).toEqual([
      "Bin",
      ...[2, 3, 4, 5, 10].map((n) => `Student ${n}`),
    ]);
    expect(rosterOf(given).strays).toEqual(["marks.xlsx"]);
  }
  expect(
    names(empty("all/Student A/Fish/Fish.pde", "all/Student A/Fish/Tab.pde")),
  )
    .toEqual(["Student A"]);
});

Deno.test("names that only look like Canvas's each get a row", () => {
  for (
    const paths of [
      ["lab_3_2025_a.zip", "lab_3_2025_b.zip", "Lab_3_2025_c.zip"],
      ["lab_3_1001_a.cs", "lab_3_1002_b.cs", "lab_3_1003_c.cs"],
      ["lab_3_1001_a.cs", "lab_3_1002_b.cs", "hw_3_1003_c.cs"],
      ["CS_101_4401_A.zip", "CS_101_4402_B.zip", "CS_102_4403_C.zip"],
      ["CS_101_4401_A/A.cs", "CS_101_4402_B/A.cs", "CS_102_4403_C/A.cs"],
      ["A_2025_03_04/A.cs", "B_2025_03_04/A.cs", "C/A.cs", "D/A.cs"],
    ]
  ) {
    expect(names(within("all", empty(...paths))).sort())
      .toEqual(paths.map((path) => path.replace(/[./].*/, "")).sort());
  }
  const oneStudent = empty("a_4821_1_A.cs", "a_4821_2_B.cs", "a_4821_3_C.cs");
  expect(outline(oneStudent)).toEqual(["a: A.cs B.cs C.cs"]);
});

Deno.test("a student called Bin keeps their files, and a damaged download is no student", () => {
  expect(outline(empty("Bin/A.pde", "Bin/bin/B.pde", "C/A.pde")))
    .toEqual(["Bin: Bin/A.pde", "C: C/A.pde"]);
  const cut = zip(DOWNLOADS.Moodle).slice(0, 500);
  expect(rosterOf({ "all.zip": cut }))
    .toMatchObject({
      students: [],
      refusal: expect.stringContaining("all.zip can't be opened"),
    });
});

Deno.test("accents survive from a Mac and from Windows, with no flag for UTF-8", () => {
  const namedWith = (bytes) => {
    const placeholder = "#".repeat(bytes.length);
    const file = zip(empty(`${placeholder}/A.pde`, "Z/A.pde"));
    const text = String.fromCharCode(...file);
    file.set(bytes, text.lastIndexOf(placeholder));
    return names({ "all.zip": file })[0];
  };
  expect(namedWith(strToU8("Élève".normalize("NFD")))).toBe("Élève");
  expect(namedWith([0x90, 0x6c, 0x8a, 0x76, 0x65])).toBe("Élève");
});

Deno.test("clutter is never read, even in a student's own zip", () => {
  const junk = new Uint8Array(2e6);
  const own = zip({ "A/A.pde": "int a;", "A/bin/A.dll": junk }, { level: 0 });
  const bytes = zip({ "A.zip": own, "B/B.pde": "int b;", "B/obj/B.cs": junk }, {
    level: 0,
  });
  let read = 0;
  const counting = () => ({
    length: bytes.length,
    subarray: (start, end) => (read += end - start, bytes.subarray(start, end)),
  });
  const { students } = readRoster([[{ path: "all.zip" }]], counting);
  expect(
    students.map(({ files }) =>
      intake(entriesOf(files, counting)).projects[0].sources[0].text
    ),
  )
    .toEqual(["int a;", "int b;"]);
  expect(read).toBeLessThan(bytes.length / 10);
});

const columns = briefOf(fish, { stated: { part: "B" }, skip: ["F4"] });
const row = (name, verdicts) => ({
  student: { name },
  marked: {
    result: {
      status: "checked",
      rules: columns.rules.map(({ id }) => ({
        id,
        verdict: verdicts[id] ?? "kept",
      })),
    },
  },
});

Deno.test("the counts leave out what the variant doesn't require", () => {
  expect(columns.parts.map(({ required }) => required.join(" ")))
    .toEqual(["F1 F2 F3 F5", "F6 F7"]);
  const rows = [
    row("A", { F1: "broken", F2: "differs", F3: "unsure", F7: "broken" }),
    row("B", { F1: "skipped", F7: "broken" }),
    { student: { name: "C" } },
  ];
  expect(rows.map(({ marked }) => keptIn(columns.parts[0], marked)))
    .toEqual([{ kept: 2, of: 4 }, { kept: 3, of: 3 }, undefined]);
  expect(mostBroken(rows, columns)).toMatchObject([
    { id: "F7", broken: 2, of: 2 },
    { id: "F1", broken: 1, of: 1 },
  ]);
  expect(rows.map(needsPerson)).toEqual(["Unsure of F3.", "", ""]);
});

Deno.test("a rule that is not started isn't among the most broken", () => {
  const rows = [
    row("A", { F6: "broken", F7: "broken" }),
    row("B", { F7: "broken" }),
  ];
  for (const rule of rows[0].marked.result.rules) {
    rule.notStarted = rule.verdict === "broken";
  }
  expect(mostBroken(rows, columns)).toMatchObject([{
    id: "F7",
    broken: 1,
    of: 1,
  }]);
});

Deno.test("in the CSV, accents are kept and no name runs as a formula", () => {
  const given = ['=HYPERLINK("x")', "+1", "-A", "@B", 'Élève, "A"'];
  const csv = tableCsv(given.map((name) => row(name, {})), columns, []);
  expect(csv[0]).toBe("\uFEFF");
  expect(parse(csv, { bom: true, columns: true }).map(({ name }) => name))
    .toEqual(['\'=HYPERLINK("x")', "'+1", "'-A", "'@B", 'Élève, "A"']);
});
