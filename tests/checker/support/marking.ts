// @ts-nocheck: Tests have no type annotations.
import { midterm } from "../../../exercises/midterm.ts";
import { assignments } from "../../../exercises/mod.ts";
import { readPaperQuery } from "../../../routes/paper_query.ts";

export function readLink(link) {
  const [slug, search = ""] = link.split("?");
  return readPaperQuery(
    [...assignments, midterm].find((one) => one.slug === slug),
    search,
    assignments,
  );
}

export function paperFor(link) {
  return readLink(link).paper;
}

/** Each answer is a status, or the rules that aren't kept: `{ F7: "broken" }`. `marked` has any other fields. */
export function submissionFor(
  paper,
  answers,
  decisions = {},
  student = { name: "Student A" },
) {
  return {
    student,
    decisions,
    answers: answers.map((answer, index) =>
      answerFor(paper.briefs[index], answer)
    ),
  };
}

function answerFor({ rules, parts }, answer) {
  const { status = "checked", marked, ...verdicts } = typeof answer === "string"
    ? { status: answer }
    : answer;
  const judged = rules.map(({ id, excuse, source }) => {
    const own = verdicts[id] ??
      (excuse || source !== "required" ? "skipped" : "kept");
    return {
      id,
      importance: 0,
      message: `${id} as seen.`,
      ...typeof own === "string" ? { verdict: own } : own,
    };
  });
  const hasRules = status === "checked" || Object.keys(verdicts).length > 0;
  return {
    result: { name: "App", status, rules: hasRules ? judged : [], parts },
    ...marked,
  };
}
