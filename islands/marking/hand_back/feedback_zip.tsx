// A page of feedback for each student, in a zip that Moodle can import.
import { strToU8, zipSync } from "fflate";
import { render } from "preact";
import { siteName } from "../../../checker/marking/merge.ts";
import { paperPath } from "../../../checker/marking/paper.ts";
import type { Submission } from "../../../checker/marking/submission.ts";
import STYLES from "../../../static/styles/feedback.css" with { type: "text" };
import { save } from "../../ui/save.ts";
import type { ClassView } from "../saved/saved_class.ts";
import { FeedbackSheet } from "./FeedbackSheet.tsx";
import type { Illustrated } from "./illustrate.ts";

export function saveFeedbackZip(
  sheets: Illustrated[],
  { name, paper }: ClassView,
): void {
  const link = location.origin + paperPath(paper);
  const files: Record<string, Uint8Array> = {};
  for (const sheet of sheets) {
    let folder = folderOf(sheet.submission);
    while (`${folder}/feedback.html` in files) folder += " (another)";
    files[`${folder}/feedback.html`] = strToU8(pageOf(sheet, link));
  }
  save(
    new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], {
      type: "application/zip",
    }),
    `${name} feedback.zip`,
  );
}

/** Moodle finds the id by splitting the name at its underscores. */
function folderOf({ student }: Submission): string {
  const safe = (name: string): string =>
    name.replace(/[_/\\:*?"<>|\p{Cc}]|^[.~]+/gu, " ").trim() || "Student";
  return /^\d+$/.test(student.id ?? "")
    ? `${safe(siteName(student))}_${student.id}_assignsubmission_file`
    : safe(student.name);
}

/** It is made as elements and then written out, so that names, comments and code stay text. */
function pageOf(sheet: Illustrated, link: string): string {
  const page = document.createElement("div");
  render(
    <>
      <title>
        {`${sheet.feedback.title}: feedback for ${sheet.feedback.name}`}
      </title>
      <FeedbackSheet {...{ sheet, link }} />
    </>,
    page,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><style>${STYLES}</style>${page.innerHTML}</html>`;
}
