// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { strFromU8, unzipSync } from "fflate";
import {
  readMarkingFile,
  writeMarkingFile,
} from "../../../checker/marking/file/mod.ts";
import { marksOf } from "../../../checker/marking/marks.ts";
import { zip } from "../../support/downloads.ts";
import RELEASED from "../../support/released_class/class.windfall" with {
  type: "bytes",
};
import { paperFor, submissionFor } from "../support/marking.ts";

const paper = paperFor("circle?scheme=C1:2&byHand=Style:5");
const program = () => ({
  name: "App",
  language: "csharp",
  sources: [{ path: "Form.cs", text: "// é" }],
  otherFiles: ["a.wav"],
  media: [{ path: "a.wav", bytes: Uint8Array.of(1, 2, 3) }],
});
const MARKING = {
  name: "Tuesday",
  paper,
  strays: ["notes.txt"],
  submissions: ["A", "B"].map((name) => ({
    ...submissionFor(paper, [{ C4: "broken" }], {
      C4: { share: 0.5, note: "<b>" },
    }, { name }),
    programs: [program()],
  })),
};
const FILE = writeMarkingFile(MARKING);
const indexOf = (file) =>
  JSON.parse(strFromU8(unzipSync(file)["marking.json"]));

function edited(change) {
  const [index, files] = [indexOf(FILE), unzipSync(FILE)];
  change(index, files);
  return zip({ ...files, "marking.json": JSON.stringify(index) });
}

Deno.test("a marking file gives back the whole class, and holds a shared sound once", () => {
  expect(readMarkingFile(FILE)).toEqual(MARKING);
  expect(Object.keys(unzipSync(FILE))).toEqual(["marking.json", "media/0"]);
});

Deno.test("the frozen marking file of format 1 opens whole, with the same totals", () => {
  const read = readMarkingFile(RELEASED);
  expect(read.submissions.map((one) => marksOf(one, read.paper).total)).toEqual(
    [185.92, 197.5, undefined],
  );
  expect(indexOf(writeMarkingFile(read))).toEqual(indexOf(RELEASED));
});

Deno.test("a newer or damaged marking file is refused", () => {
  expect(() => readMarkingFile(edited((index) => index.format = 2))).toThrow(
    "newer Windfall",
  );
  for (
    const file of [
      FILE.slice(0, -30),
      zip({ "Form.cs": "" }),
      edited((index) => index.submissions[0].decisions.C4.share = 2),
      edited((index) => index.submissions[0].answers = []),
      edited((index) => index.submissions[1].student.name = "A"),
      edited((index) => index.paper.slug = "/example.org"),
      edited((_, files) => delete files["media/0"]),
    ]
  ) expect(() => readMarkingFile(file)).toThrow("damaged");
});

Deno.test("no changed byte of a marking file passes for another class", () => {
  for (let at = 0; at < FILE.length; at += 7) {
    let read;
    try {
      read = readMarkingFile(FILE.with(at, FILE[at] ^ 4));
    } catch (error) {
      expect(error.message).toMatch(/damaged|larger/);
      continue;
    }
    expect(read).toEqual(MARKING);
  }
});
