// Marks as JUnit's XML, with a suite for each student. What waits for the teacher is skipped.
import { marksOf } from "../../checker/marking/marks.ts";
import type { Paper } from "../../checker/marking/paper.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import { type Test, testsOf } from "./tests.ts";

type Attributes = Record<string, string | number | undefined>;

export function junitReport(submissions: Submission[], paper: Paper): string {
  const suites = submissions.flatMap((one) => suiteOf(one, paper));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    ...element("testsuites", { name: paper.title }, suites),
    "",
  ].join("\n");
}

function suiteOf(submission: Submission, paper: Paper): string[] {
  const { name } = submission.student;
  const { earned, undecided, outOf } = marksOf(submission, paper);
  const tests = testsOf(submission, paper);
  const count = (wanted: Test["outcome"]): number =>
    tests.filter(({ outcome }) => outcome === wanted).length;
  return element(
    "testsuite",
    {
      name,
      tests: tests.length,
      failures: count("failed"),
      errors: 0,
      skipped: count("waiting"),
    },
    [
      ...properties({ earned, undecided, outOf }),
      ...tests.flatMap((test) => caseOf(test, name)),
    ],
  );
}

function caseOf(
  { name, outcome, worth, lines, place }: Test,
  student: string,
): string[] {
  const [message = ""] = lines;
  const details = escaped(lines.join("\n"));
  const verdict = {
    passed: [],
    failed: [`<failure${attributesOf({ message })}>${details}</failure>`],
    waiting: element("skipped", {
      message: `Waiting for the teacher. ${lines.join(" ")}`.trim(),
    }),
  };
  return element(
    "testcase",
    { name, classname: student, file: place?.file, line: place?.line },
    [...properties({ worth }), ...verdict[outcome]],
  );
}

function properties(values: Attributes): string[] {
  return element(
    "properties",
    {},
    Object.entries(values).flatMap(([name, value]) =>
      element("property", { name, value })
    ),
  );
}

/** Gives its lines. */
function element(
  tag: string,
  attributes: Attributes,
  children: string[] = [],
): string[] {
  const opening = `<${tag}${attributesOf(attributes)}`;
  if (children.length === 0) return [`${opening}/>`];
  return [`${opening}>`, ...children.map((line) => `  ${line}`), `</${tag}>`];
}

function attributesOf(attributes: Attributes): string {
  return Object.entries(attributes).filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`).join("");
}

function escaped(text: string): string {
  // XML has no way at all to write most control characters.
  return text.replace(/(?!\n)[\p{Cc}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
