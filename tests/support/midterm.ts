// @ts-nocheck: Tests have no type annotations.
// A class's midterms as Moodle's download holds them, made from our samples.
import { Buffer } from "node:buffer";
import { sampleProject } from "../../checker/sample.ts";
import { samples } from "../../exercises/samples.ts";
import { zip } from "./downloads.ts";

const SLUGS = ["login", "circle", "windows", "rock-paper-scissors"];

function project(question, edit = (code) => code, mistakes = 0) {
  const sample = samples[SLUGS[question - 1]];
  const { sources: [{ text }], otherFiles } = sampleProject(
    sample,
    sample.mistakes.slice(0, mistakes),
  );
  return zip({
    "App/App.sln": "",
    "App/App/Form1.cs": edit(text),
    ...Object.fromEntries(
      otherFiles.map((name) => [`App/App/bin/Debug/${name}`, "x"]),
    ),
  });
}

/** Each makes the zip for a question. */
const KINDS = {
  right: (question) => project(question),
  wrong: (question) => project(question, undefined, 1),
  uncompiled: (question) =>
    project(question, (code) => code.replace(/( Text = "[^"]*");/, "$1")),
  crashing: (question) =>
    project(
      question,
      (code) =>
        code.replace(
          / Text = "[^"]*";/,
          " string none = null; Text = none.Trim();",
        ),
    ),
  blank: (question) =>
    project(question, (code) => code.replace(/Paint \+= \w+;/, "")),
  damaged: (question) => project(question).slice(0, 200),
  built: () => zip({ "Circle.exe": "MZ" }),
  utf16: (question) =>
    project(
      question,
      (code) => new Uint8Array(Buffer.from(`\uFEFF${code}`, "utf16le")),
    ),
};

/** What each student hands in for the four questions. Their ids run from 501. */
const HAND_INS = [
  "right right - right",
  "wrong wrong - wrong",
  "uncompiled right - right",
  "right uncompiled - right",
  "right right - uncompiled",
  "uncompiled uncompiled - right",
  "- right right right",
  "- right right uncompiled",
  "right blank - right",
  "right right - crashing",
  "right damaged - right",
  "right built - right",
  "right right - utf16",
  "right - right right",
  "crashing uncompiled - right",
];

export function studentOf(id) {
  return { name: `Student ${String.fromCharCode(id - 501 + 65)}`, id };
}

/** `handIns` are by id. */
export function midtermDownload(
  handIns = Object.fromEntries(
    HAND_INS.map((kinds, index) => [501 + index, kinds]),
  ),
) {
  return zip(
    Object.fromEntries(
      Object.entries(handIns).flatMap(([id, kinds]) =>
        kinds.split(" ").flatMap((kind, index) =>
          kind === "-" ? [] : [[
            `${studentOf(id).name}_${id}_assignsubmission_file/Midterm-Q${
              index + 1
            }.zip`,
            KINDS[kind](index + 1),
          ]]
        )
      ),
    ),
  );
}
