// @ts-nocheck: Tests have no type annotations.
// Rows 59 and 60: what "Since your last check" says is true.
import { expect } from "expect";
import { describeChanges } from "../../../islands/check/changes.ts";

const checked = (...verdicts) => ({
  result: {
    status: "checked",
    rules: verdicts.map((verdict, i) => ({ id: `C${i + 1}`, verdict })),
  },
});
const failing = (text, line, status = "does-not-compile") => ({
  project: { sources: [{ path: "A.cs", text }] },
  result: {
    status,
    rules: [],
    problem: { message: "A ; is missing.", file: "A.cs", line },
  },
});

Deno.test("every change of verdict is told", () => {
  for (
    const [before, now, words] of [
      [
        checked("kept", "kept"),
        checked("unsure", "unsure"),
        "C1 and C2 are now undecided.",
      ],
      [
        checked("broken", "kept"),
        checked("kept", "broken"),
        "C1 is fixed. C2 is newly broken.",
      ],
      [checked("kept"), checked("skipped"), "C1 is no longer seen."],
      [
        checked("kept", "unsure"),
        checked("kept", "unsure"),
        "No verdict has changed.",
      ],
    ]
  ) expect(describeChanges(before, now)).toBe(words);
});

Deno.test("a mended error is acknowledged, and one that may only be hidden is not", () => {
  const first = failing("a\nb\nc", 2);
  for (
    const [now, words] of [
      [first, /^The same problem is still there/],
      [failing("\na\nb\nc", 3), /^The same problem is still there/],
      [
        failing("a\nb;\nc", 3),
        /^You changed line 2, and its problem no longer shows/,
      ],
      [failing("a\nb\nc", 1), /line 2, which may still be there/],
      [failing("a\nb,\nc", 2), /^Line 2 has changed, and still has a problem/],
      [failing("a\nb;\nc;", 3, "crashed"), /^It compiles now/],
      [checked("kept"), /^It compiles now/],
    ]
  ) expect(describeChanges(first, now)).toMatch(words);
  expect(describeChanges(checked("kept"), first)).toBe("This problem is new.");
});
