// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { strToU8 } from "fflate";
import { readRoster } from "../../../checker/class/roster.ts";
import { entriesOf } from "../../../checker/class/stored.ts";
import { intake } from "../../../checker/mod.ts";
import { bytesOf, DOWNLOADS, zip } from "../../support/downloads.ts";
import { within } from "../support/classes.ts";

const stored = (files) =>
  Object.entries(files).map(([path, file]) => ({ path, file }));
const rosterOf = (files) => readRoster([stored(files)], bytesOf);
const names = async (files) =>
  (await rosterOf(files)).students.map(({ name }) => name);
/** Each student as "name: their files". */
const outline = async (files) =>
  (await rosterOf(files)).students.map(({ name, files }) =>
    `${name}: ${files.map(({ path }) => path).sort().join(" ")}`.trim()
  );
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));

Deno.test("each site's download gives the same students however it is wrapped", async () => {
  for (const files of Object.values(DOWNLOADS)) {
    const expected = await outline(files);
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
      expect(await outline(wrapped)).toEqual(expected);
      expect((await rosterOf(wrapped)).strays).toEqual(["notes.txt"]);
      expect(intake(entriesOf(stored(wrapped), bytesOf)).isClass).toBe(true);
    }
    expect(await outline({ "all.zip": zip(files), ...within("all", files) }))
      .toEqual(expected);
  }
});

Deno.test("Canvas: a suffix is no later attempt, and files get their own names back", async () => {
  const files = empty(
    "a_11_101_Form1-3.cs",
    "a_11_102_Form1-1.Designer.cs",
    "a_11_103_Form1-4.cs",
    "a_11_104_Form1.Designer-2.cs",
    "b_LATE_12_105_Fish-2.pde",
    "b_LATE_12_106_My_Tab-0f8fad5b-d9cb-469f-a165-70867728950e.pde",
    "b_LATE_12_107_fish-1.png",
    "c_13_108_Question-1.cs",
    "c_13_109_Question-2.cs",
    "Group-D_14_110_Game.zip",
    "Group-D_14_111_Game-1.zip",
  );
  expect(await outline(files)).toEqual([
    "a: Form1 (2).cs Form1.Designer (2).cs Form1.Designer.cs Form1.cs",
    "b: Fish.pde My_Tab.pde fish-1.png fish.png",
    "c: Question-1.cs Question-2.cs",
    "Group-D: Game-1.zip Game.zip",
  ]);
  expect((await rosterOf(files)).students).toMatchObject([
    { isLate: false, hasEarlierAttempt: false },
    { isLate: true },
    {},
    { hasEarlierAttempt: false },
  ]);
});

Deno.test("Canvas: two questions of a quiz may get files of one name", async () => {
  expect(
    await outline(
      empty("a11_question_7_101_App.zip", "a11_question_8_102_App.zip"),
    ),
  )
    .toEqual(["a: App (2).zip App.zip"]);
});

Deno.test("Brightspace: times are put in order, and all attempts stay if they can't be", async () => {
  const attempts = (...times) =>
    outline(empty(...times.map((time, i) => `7-1 - A - ${time}/${i}.pde`)));
  for (
    const times of [
      ["Mar 4, 2025 1215 AM", "Mar 4, 2025 915 AM"],
      ["Mar 4, 2025 1215 PM", "Mar 4, 2025 115 PM"],
      ["Dec 31, 2024 1159 PM", "Jan 1, 2025 100 AM"],
      ["9 March 2025 21_15", "10 March 2025 08_00"],
    ]
  ) expect(await attempts(...times)).toEqual(["A: 1.pde"]);
  expect(await attempts("4 févr. 2025 2115", "5 févr. 2025 0800"))
    .toEqual(["A: 4 févr. 2025 2115/0.pde 5 févr. 2025 0800/1.pde"]);
});

Deno.test("Teams: working files are nobody's hand-in, and a student's own versions are no download", async () => {
  const files = empty(
    "Submitted files/A B/Lab/Version 9/Old.pde",
    "Submitted files/A B/Lab/Version 10/New.pde",
    "Working files/A B/Lab/Draft.pde",
    "Working files/C D/Lab/Draft.pde",
  );
  expect(await outline(files)).toEqual(["A B: Lab/New.pde"]);
  expect((await rosterOf(files)).strays).toEqual(["Working files/"]);
  expect(await names(empty("A/Fish/Version 1/A.pde", "B/Fish.pde"))).toEqual([
    "A",
    "B",
  ]);
});

Deno.test("Gradescope: a group has all its names, and damaged metadata costs only the names", async () => {
  const work = empty("submission_9001/A.pde", "submission_9002/A.pde");
  const metadata = `submission_9001:
  :submitters:
  - :name: Élève A
  - :name: 'B: Student'
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2025-03-04 21:15:09.000000000 Z
    time: *1
  :history: !ruby/array:List []
  :results: !binary AAAA`;
  expect(await names({ ...work, "submission_metadata.yml": metadata }))
    .toEqual(["Élève A and B: Student", "submission_9002"]);
  expect(await names({ ...work, "submission_metadata.yml": "a: [" }))
    .toEqual(["submission_9001", "submission_9002"]);
});

Deno.test("one student's own files are one row, and never a download", async () => {
  const sketch = "void setup() {}\nvoid draw() {}";
  for (
    const files of [
      { "Fish.pde": sketch, "Tab.pde": "int x;", "data/a.png": "" },
      { "Reef_2025_11_v2.pde": sketch, "Tab_2025_11_v2.pde": "int x;" },
      { "Reef_1_20251104_a.pde": sketch, "Tab_2_20251104_a.pde": "int x;" },
      empty("Form1.cs", "Form1.Designer.cs", "Program.cs", "Properties/A.cs"),
      empty("M.sln", "Login/Login.csproj", "Circle/Circle.csproj"),
      empty("Q1.zip", "Q2/Form1.cs", "Question 4.zip"),
    ]
  ) {
    expect(await names(within("Student A", files))).toEqual(["Student A"]);
    expect(await names(within("all/Student A", files))).toEqual(["Student A"]);
    expect(intake(entriesOf(stored(files), bytesOf)).isClass).toBe(undefined);
  }
});

Deno.test("a student's folder of programs is no section", async () => {
  const programs = empty("Login Form/A.cs", "Bouncing Circle/A.cs");
  expect(await names({ ...within("A", programs), ...within("B", programs) }))
    .toEqual(["A", "B"]);
  expect(await names(empty("Group 1/Fish/Fish.pde", "Group 2/Game.zip")))
    .toEqual(["Group 1", "Group 2"]);
  expect(await outline(empty("all/A-Q1.zip", "all/A-Q2.zip", "all/B Q1.zip")))
    .toEqual(["A: A-Q1.zip A-Q2.zip", "B: B Q1.zip"]);
});

Deno.test("Blackboard: the receipt gives the name, and only the latest attempt's files count", async () => {
  expect((await outline(DOWNLOADS.Blackboard))[0]).toBe("Élève A: Form.cs");
  expect(
    await outline(empty("Lab_3_sa12_attempt_2025-03-04-21-15-09_My_Game.pde")),
  )
    .toEqual(["sa12: My_Game.pde"]);
});

Deno.test("two students with one name get a row each", async () => {
  expect(
    await names(empty(
      "Student A_1_assignsubmission_file/A.pde",
      "Student A_2_assignsubmission_file/A.pde",
    )),
  ).toEqual(["Student A (1)", "Student A (2)"]);
  expect(await names(empty("Section 1/A/A.pde", "Section 2/A/A.pde")))
    .toEqual(["A (Section 1)", "A (Section 2)"]);
});

Deno.test("without a site's names, each folder, archive or file of code is a student", async () => {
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
    expect(await names(given)).toEqual([
      "Bin",
      ...[2, 3, 4, 5, 10].map((n) => `Student ${n}`),
    ]);
    expect((await rosterOf(given)).strays).toEqual(["marks.xlsx"]);
  }
  expect(
    await names(
      empty("all/Student A/Fish/Fish.pde", "all/Student A/Fish/Tab.pde"),
    ),
  )
    .toEqual(["Student A"]);
});

Deno.test("names that only look like Canvas's each get a row", async () => {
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
    expect((await names(within("all", empty(...paths)))).sort())
      .toEqual(paths.map((path) => path.replace(/[./].*/, "")).sort());
  }
  const oneStudent = empty("a_4821_1_A.cs", "a_4821_2_B.cs", "a_4821_3_C.cs");
  expect(await outline(oneStudent)).toEqual(["a: A.cs B.cs C.cs"]);
});

Deno.test("a student called Bin keeps their files, and a damaged download is no student", async () => {
  expect(await outline(empty("Bin/A.pde", "Bin/bin/B.pde", "C/A.pde")))
    .toEqual(["Bin: Bin/A.pde", "C: C/A.pde"]);
  const cut = zip(DOWNLOADS.Moodle).slice(0, 500);
  expect(await rosterOf({ "all.zip": cut }))
    .toMatchObject({
      students: [],
      refusal: expect.stringContaining("all.zip can't be opened"),
    });
});

Deno.test("accents survive from a Mac and from Windows, with no flag for UTF-8", async () => {
  const namedWith = async (bytes) => {
    const placeholder = "#".repeat(bytes.length);
    const file = zip(empty(`${placeholder}/A.pde`, "Z/A.pde"));
    const text = String.fromCharCode(...file);
    file.set(bytes, text.lastIndexOf(placeholder));
    return (await names({ "all.zip": file }))[0];
  };
  expect(await namedWith(strToU8("Élève".normalize("NFD")))).toBe("Élève");
  expect(await namedWith([0x90, 0x6c, 0x8a, 0x76, 0x65])).toBe("Élève");
});

Deno.test("clutter is never read, even in a student's own zip", async () => {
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
  const { students } = await readRoster([[{ path: "all.zip" }]], counting);
  expect(
    students.map(({ files }) =>
      intake(entriesOf(files, counting)).projects[0].sources[0].text
    ),
  )
    .toEqual(["int a;", "int b;"]);
  expect(read).toBeLessThan(bytes.length / 10);
});

Deno.test("a teacher's folders of students are looked into, whatever they are called", async () => {
  const people = ["Student A", "Student B", "Student C"];
  const folder = (name, roll = people) =>
    empty(...roll.map((person) => `${name}/${person}/A.pde`));
  const all = [...people, "Student D"];
  for (
    const files of [
      { ...folder("Submissions"), ...folder("Late", ["Student D"]) },
      { ...folder("Late", people), "Student D/A.pde": "" },
      { ...folder("Morning"), "Student D/A.pde": "" },
      { ...folder("Q1", all), ...folder("Question 3") },
    ]
  ) expect(await names(within("all", files))).toEqual(all);
  expect(
    await names({ ...folder("01", ["a", "b"]), ...folder("02", ["c", "d"]) }),
  )
    .toEqual(["a", "b", "c", "d"]);
  expect(
    await names({
      "a_lab3.zip": zip(empty("Fish/A.pde")),
      "b lab 3/Fish/A.pde": "",
    }),
  )
    .toEqual(["a_lab3", "b lab 3"]);
});

Deno.test("a student's several hand-ins make one row, or else point to each other", async () => {
  const moodle = (id) =>
    zip(empty(
      `Student A_${id}1_assignsubmission_file/A.cs`,
      `Student B_${id}2_assignsubmission_file/A.cs`,
    ));
  expect(
    await outline({
      "CS-Question 1-88.zip": moodle(1),
      "CS-Question 3-89.zip": moodle(3),
    }),
  )
    .toEqual(["Student A: Q1/A.cs Q3/A.cs", "Student B: Q1/A.cs Q3/A.cs"]);
  expect(await outline({ "CS 2025 Q3.zip": moodle(1) })).toEqual([
    "Student A: A.cs",
    "Student B: A.cs",
  ]);
  expect(
    await names(
      empty(
        "Student A (1).zip",
        "Student A v2.zip",
        "student a q3.zip",
        "Work (1).zip",
        "Work.zip",
      ),
    ),
  )
    .toEqual(["Student A", "Work", "Work (1)"]);
  expect(
    (await rosterOf(empty("Student A Login.zip", "Student A Circle.zip")))
      .students[0].mayAlsoBe,
  )
    .toEqual(["Student A Login"]);
});
