// How Canvas, Moodle and Blackboard name the files in a bulk download.
import { isMedia } from "./paths.ts";

/** What a name says about whose file it is. */
export interface Label {
  site: "Canvas" | "Moodle" | "Blackboard";
  /** The same for all of one student's files, and for nobody else's. */
  key: string;
  student: string;
  id: string;
  /** The student's own name for the file. It is empty for Moodle's folders and Blackboard's receipts. */
  file: string;
  /** Later uploads have larger numbers. */
  order: number;
  isLate?: boolean;
}

const MOODLE = /^(.*)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/;
const BLACKBOARD = /^(.*_([^_]+))_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;
const CANVAS =
  /^(.+?)_((?:LATE|late)_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/;

/** `name` is the last part of a path. */
export function readLabel(name: string): Label | undefined {
  let match;
  if ((match = MOODLE.exec(name))) {
    const [, student, id, file = ""] = match;
    const key = `${student} ${id}`;
    return { site: "Moodle", key, student, id, file, order: 0 };
  }
  if ((match = BLACKBOARD.exec(name))) {
    const [, key, id, time, file = ""] = match;
    const order = Number(time.replaceAll("-", ""));
    return { site: "Blackboard", key, student: id, id, file, order };
  }
  if ((match = CANVAS.exec(name))) {
    const [, student, late, id, upload = 0, file, page] = match;
    return {
      site: "Canvas",
      key: `${student} ${id}`,
      student,
      id,
      file: file ?? page,
      order: Number(upload),
      isLate: late !== undefined,
    };
  }
}

/** Whether these names are of several students' work. */
export function isDownload(names: string[]): boolean {
  // A program's own pictures may have names like "fish_1_2_left.png".
  const work = names.filter((name) => !isMedia(name));
  // Canvas numbers a whole site's uploads, so "example_13_03_dice.pde" isn't one.
  const labels = work.flatMap((name) => readLabel(name) ?? [])
    .filter(({ order }) => order === 0 || order >= 100);
  return new Set(labels.map(({ student }) => student)).size > 1 &&
    labels.length * 2 >= work.length;
}
