// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { readRoster } from "../../../checker/class/roster.ts";
import { entriesOf } from "../../../checker/class/stored.ts";
import { intake } from "../../../checker/mod.ts";
import { bytesOf } from "../../support/downloads.ts";
import { anyClass, LAYOUTS } from "../support/classes.ts";

/** The first line of each of a row's sources, which says whose it is, or else why there are none. */
function workOf({ files }) {
  const { projects, refusal } = intake(entriesOf(files, bytesOf));
  if (refusal) {
    return /\.zip can't be opened/.test(refusal) ? "damaged" : refusal;
  }
  return projects.flatMap(({ sources }) => sources)
    .map(({ text }) => text.split("\n")[0]).join();
}

for (const [title, layout] of Object.entries(LAYOUTS)) {
  Deno.test(`${title}: each student gets one row, from their latest files, and no file is lost`, async () => {
    async function holds({ students, strays, files }) {
      const given = Object.entries(files).map(([path, file]) => ({
        path,
        file,
      }));
      const roster = await readRoster([given], bytesOf);
      expect(roster.strays.sort()).toEqual(strays);
      expect(roster.students).toHaveLength(students.length);
      expect(new Set(roster.students.map(({ name }) => name)).size).toBe(
        students.length,
      );
      const rows = new Map(roster.students.map((row) => [workOf(row), row]));
      for (const student of students) {
        const { number, attempts, isDamaged, isLate } = student;
        const row = rows.get(
          isDamaged ? "damaged" : `// ${number} ${attempts}`,
        );
        expect(row?.name.replace(/ \(\w+\)$/, "")).toBe(
          layout.name?.(student) ?? student.name,
        );
        expect(row.files).toHaveLength(1);
        expect(row.hasEarlierAttempt ?? false).toBe(attempts > 1);
        expect(row.isLate ?? false).toBe(isLate && title.startsWith("Canvas"));
      }
    }
    await fc.assert(fc.asyncProperty(anyClass(layout), holds), {
      seed: 220,
      numRuns: 40,
    });
  });
}
