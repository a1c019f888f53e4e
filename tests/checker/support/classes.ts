// @ts-nocheck: Tests have no type annotations.
// Any class, as each course site or teacher lays it out.
import * as fc from "fast-check";
import { zip } from "../../support/downloads.ts";

const NAMES = [
  "Student A",
  "Élève Über-Ñ",
  "O'Student, B",
  "学生 甲",
  "Old Copy",
  "Student C Jr.",
  "Bin Data",
  "Anon Late",
  "Student - D",
];
const FILES = [
  "Fish.pde",
  "My_Game_2.pde",
  "fish game.pde",
  "Reef_2025_11_v2.pde",
];

/** Every sketch says whose it is, and from which attempt. */
const sketchOf = (number, attempt) =>
  `// ${number} ${attempt}\nvoid setup() {}\nvoid draw() {}\n`;
const plain = (name) => name.toLowerCase().replace(/[^\p{L}]/gu, "");
const inFolder = (folderOf) => (student, file, attempt) =>
  `${folderOf(student, attempt)}/${file}`;
const blackboard = ({ id }, attempt) =>
  `Lab_3_u${id}_attempt_2025-03-${10 + attempt}-21-15-09`;

/**
 * `path` places a file, and `name` is what its student's row begins with. `hasIds` layouts can tell
 * namesakes apart, and `hasAttempts` ones keep earlier attempts. `extras` are the site's own files.
 */
export const LAYOUTS = {
  "Canvas": {
    path: ({ name, id, isLate }, file) =>
      `${plain(name)}_${isLate ? "LATE_" : ""}${id}_9${id}_${file}`,
    name: ({ name }) => plain(name),
    hasIds: true,
  },
  "Canvas, anonymous": {
    path: ({ id, isLate }, file) =>
      `${isLate ? "LATE_" : ""}anon_X${id}_9${id}_${file}`,
    name: ({ id }) => `X${id}`,
    hasIds: true,
  },
  "a Canvas quiz": {
    path: ({ name, id }, file) =>
      `${plain(name)}${id}_question_77_9${id}_${file}`,
    name: ({ name }) => plain(name),
    hasIds: true,
  },
  "Moodle": {
    path: inFolder(({ name, id }) => `${name}_${id}_assignsubmission_file`),
    hasIds: true,
  },
  "Moodle, blind and without folders": {
    path: ({ id }, file) => `Participant_${id}_assignsubmission_file_${file}`,
    name: () => "Participant",
    hasIds: true,
  },
  "Moodle's groups": {
    path: inFolder(({ name, id, number }) =>
      `${name}${number === 0 ? "" : `_${id}`}_assignsubmission_file_`
    ),
  },
  "Blackboard": {
    path: (student, file, attempt) => `${blackboard(student, attempt)}_${file}`,
    extras: (students) =>
      students.map((student) => [
        `${blackboard(student, student.attempts)}.txt`,
        `Name: ${student.name} (u${student.id})\r\n`,
      ]),
    hasIds: true,
    hasAttempts: true,
  },
  "Brightspace": {
    path: inFolder(({ name, id }, attempt) =>
      `${id}-55012 - ${name} - Mar 4, 2025 ${
        ["", "959 AM", "1201 PM", "105 PM"][attempt]
      }`
    ),
    extras: () => [["index.html", ""]],
    hasIds: true,
    hasAttempts: true,
  },
  "Teams": {
    path: inFolder(({ name }, attempt) =>
      `Submitted files/${name}/Lab 3/Version ${attempt + 8}`
    ),
    hasAttempts: true,
  },
  "Gradescope": {
    path: inFolder(({ id }) => `submission_${id}`),
    extras: (students) => [[
      "submission_metadata.yml",
      students.map(({ id, name }) =>
        `submission_${id}:\n  :submitters:\n  - :name: ${
          JSON.stringify(name)
        }\n`
      ).join(""),
    ]],
    hasIds: true,
  },
  "folders": { path: inFolder(({ name }) => name) },
  "deep folders": { path: inFolder(({ name }) => `${name}/Lab 3/Fish`) },
  "a file each": {
    path: ({ name }, file) => name + file.slice(file.lastIndexOf(".")),
  },
};

/** Each gives the same files as a teacher might. */
const WRAPPINGS = [
  (files) => files,
  (files) => within("Lab 3", files),
  (files) => ({ "all.zip": zip(files) }),
  (files) => ({ "Downloads/all.zip": zip(within("2025/spring", files)) }),
];

export function within(folder, files) {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]),
  );
}

/** `files` are the class as given. One student's zip is damaged. */
export function anyClass(layout) {
  const student = fc.record({
    name: fc.constantFrom(...NAMES),
    file: fc.constantFrom(...FILES),
    isZipped: fc.boolean(),
    isLate: fc.boolean(),
    attempts: fc.integer({ min: 1, max: layout.hasAttempts ? 3 : 1 }),
  });
  const size = { minLength: 4, maxLength: 8 };
  return fc.record({
    people: layout.hasIds
      ? fc.array(student, size)
      : fc.uniqueArray(student, { ...size, selector: ({ name }) => name }),
    damaged: fc.nat(3),
    strays: fc.subarray(["marks.xlsx", "read me.txt"]),
    sections: fc.constantFrom(0, 0, 1, 2),
    wrap: fc.constantFrom(...WRAPPINGS),
  }).map(({ people, damaged, strays, sections, wrap }) => {
    const students = people.map((person, number) => ({
      ...person,
      number,
      id: String(4820 + number),
      isDamaged: number === damaged,
    }));
    const [a, b] = [students.slice(0, 2), students.slice(2)]
      .map((section) => filesOf(section, layout));
    const work = [
      filesOf(students, layout),
      { ...within("Section A", a), ...within("Tuesday 9am", b) },
      { "Section A.zip": zip(a), "Section B.zip": zip(b) },
    ][sections];
    const files = wrap({
      ...work,
      ...Object.fromEntries(strays.map((name) => [name, ""])),
    });
    return { students, strays, files };
  });
}

function filesOf(students, { path, extras = () => [] }) {
  const entries = students.flatMap((student) =>
    Array.from({ length: student.attempts }, (_, index) => {
      const { file, number, isZipped, isDamaged } = student;
      const code = sketchOf(number, index + 1);
      if (!isZipped && !isDamaged) {
        return [path(student, file, index + 1), code];
      }
      const packed = zip({ [`Fish/${file}`]: code, "__MACOSX/._Fish": "" });
      return [
        path(student, "Fish.zip", index + 1),
        isDamaged ? packed.slice(0, 60) : packed,
      ];
    })
  );
  return Object.fromEntries([...entries, ...extras(students)]);
}
