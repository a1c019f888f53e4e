// What to tell a student whose program shows nothing of the assignment.
import type { Program, Source } from "../runtime/mod.ts";
import type { Brief } from "./brief.ts";
import { find } from "./examine.ts";
import { Robot, seconds } from "./hands/robot.ts";
import type { Judge } from "./judge.ts";
import type { Trouble } from "./result.ts";
import { coverOf } from "./sight/showing.ts";

/** Each finds a slip that keeps a whole program's drawing from running. The first group is the function's name. */
const SLIPS: {
  language: Program["language"];
  pattern: RegExp;
  words(name: string, code: string): string | false;
}[] = [
  {
    language: "processing",
    pattern: /void\s+(draw|setup)\s*\(\s*\)/gi,
    words: (name, code) =>
      !new RegExp(`void\\s+${name.toLowerCase()}\\s*\\(`).test(code) &&
      `There is a ${name}() but no ${name.toLowerCase()}(). Processing calls only the one in lower case.`,
  },
  {
    language: "processing",
    pattern: /void\s+(draw\w+)\s*\(/g,
    words: (name, code) =>
      isNamedOnce(name, code) &&
      `${name}() is never called, so it never runs. Call it in draw().`,
  },
  {
    language: "csharp",
    pattern: /void\s+(InitializeComponent)\s*\(/g,
    words: (name, code) =>
      isNamedOnce(name, code) &&
      `${name}() is never called, so nothing that you set in the designer is there. Call it first in the form's constructor.`,
  },
  {
    language: "csharp",
    pattern: /void\s+(\w+)\s*\(\s*object\??\s+\w+\s*,\s*[\w.]*PaintEventArgs/g,
    words: (name, code) =>
      isNamedOnce(name, code) &&
      `${name} is never attached to a Paint event, so it never runs. Choose it under Paint in the form's events.`,
  },
];

function isNamedOnce(name: string, code: string): boolean {
  return code.split(new RegExp(`\\b${name}\\b`)).length === 2;
}

/** The likeliest cause comes first: a slip, another assignment, something in the way, or no start yet. */
export async function nextStep(
  program: Program,
  sources: Source[],
  judge: Judge,
  { others }: Brief,
  loadJudge: (slug: string) => Judge | Promise<Judge>,
): Promise<Trouble> {
  const slip = findSlip(program, sources);
  if (slip) return slip;
  for (const { slug, title } of others) {
    if (!find(program, await loadJudge(slug))?.isPlain) continue;
    return {
      message: `It looks like “${title}”, so check it against that exercise.`,
      lookalike: slug,
    };
  }
  const robot = new Robot(program, 1, { left: 2_000 });
  robot.wait(seconds(1));
  const frame = robot.look();
  const { figures, captions } = frame;
  const drawn = figures.findLast(({ shape }) => shape);
  const cover = drawn && coverOf(drawn, frame);
  if (cover) {
    return {
      message:
        "Something is drawn, but the control that this line places covers it.",
      ...cover.place,
    };
  }
  const saw = figures.length + captions.length === 0
    ? "Nothing was drawn in its window, apart from the background."
    : "Check that it is the program that you meant, and play it to see what we saw.";
  return { message: `${saw} ${judge.firstStep}` };
}

function findSlip(
  { language }: Program,
  sources: Source[],
): Trouble | undefined {
  const files = sources.map(({ path, text }) => ({
    path,
    text: text.replace(/\/\/.*/g, ""),
  }));
  const code = files.map(({ text }) => text).join("\n");
  for (
    const { pattern, words } of SLIPS.filter((slip) =>
      slip.language === language
    )
  ) {
    for (const { path: file, text } of files) {
      for (const { 1: name, index } of text.matchAll(pattern)) {
        const message = words(name, code);
        if (message) {
          return {
            message,
            file,
            line: text.slice(0, index).split(/\r\n?|\n/).length,
          };
        }
      }
    }
  }
}
