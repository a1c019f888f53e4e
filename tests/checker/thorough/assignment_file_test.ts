// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { describeRemark } from "../../../checker/assignment/file.ts";
import {
  readFragment,
  writeFragment,
} from "../../../checker/assignment/link.ts";
import { readAssignment } from "../../../checker/assignment/read.ts";
import { warningsFor } from "../../../checker/assignment/warnings.ts";
import {
  withCaption,
  withExample,
  withRule,
} from "../../../checker/assignment/write.ts";
import { mark } from "../../support/command.ts";
import RELEASED from "../../support/released_assignment.json" with {
  type: "json",
};

const EXAMPLES = new URL("../../../examples/", import.meta.url).pathname;
const FILE = `windfall: 1
title: Tips # a comment
rules:
  - id: T1
    says: It adds a tip.
    examples:
      - do: [fill: { Charge: 84.60, Code: 007 }, click: Go]
        see: { Tip: 6, Tax: "2.80" }
`;
const errorsIn = (text) =>
  readAssignment(text).errors?.map(describeRemark).join("\n");

Deno.test("values stay as they are written, and quotes ask for those very characters", () => {
  expect(readAssignment(FILE).file.rules[0]).toMatchObject({
    marks: 1,
    examples: [{
      actions: [{ text: "84.60" }, { text: "007" }, {
        type: "click",
        name: "Go",
      }],
      expectations: [{ name: "Tip", value: "6" }, {
        name: "Tax",
        value: "2.80",
        isExact: true,
      }],
    }],
  });
  for (const end of ["\r\n", "\r"]) {
    expect(readAssignment(FILE.replaceAll("\n", end))).toEqual(
      readAssignment(FILE),
    );
  }
});

Deno.test("a wrong file is refused with the word, its line and the nearest valid word", () => {
  for (
    const [from, to, words] of [
      ["says:", "sais:", /^Line 5: “sais”.*Did you mean “says”\?$/],
      ["click:", "clik:", /^Line 7: “clik”.*Did you mean “click”/],
      ["        see:", "    see:", /^Line 8: “see”.*under “examples”/],
      ["windfall: 1", "windfall: 2", /^Line 1: .*newer Windfall/],
      ["windfall: 1\n", "", /^Line 1: “windfall” needs/],
      [
        "    says",
        "    marks: lots\n    says",
        /^Line 5: “marks” needs a number/,
      ],
      ["    says", "    needs: T7\n    says", /^Line 5: .*“T7”.*“T1”/],
      ["    says", "    needs: T1\n    says", /wait for itself/],
      ["    says", "    byHand: true\n    says", /can't have “examples”/],
      ["    says", "\tsays", /^Line 5: .*tab/],
      ["a tip.", "this: a tip", /^Line 5: .*colon in quotes/],
      ["title: ", "title:\u00A0", /^Line 2: .*no-break space/],
      [FILE, "```yaml\n" + FILE, /^Line 1: .*backticks/],
      ["84.60", "84,60", /^Line 7: .*A comma ends a value/],
      ["click: Go", "press: ArowUp", /^Line 7: .*“ArrowUp”/],
      ["click: Go", "wait: 301", /up to 300 seconds/],
      [
        "click: Go",
        Array(51).fill("click: Go").join(", "),
        /^Line 7: .*up to 50 actions/,
      ],
      ["Tips", "Caf\uFFFD", /^Line 2: .*UTF-8/],
      ["Tips", "!!js/function f", /^Line 2:/],
      ["Tips", "[".repeat(5000), /nested more than 20/],
      ["Tips", "x".repeat(100_001), /too long/],
      [FILE, "", /^Line 1: The file needs/],
    ]
  ) expect(errorsIn(FILE.replace(from, to))).toMatch(words);
});

Deno.test("aliases work, and can't make a small file huge", () => {
  expect(
    errorsIn(
      `${
        FILE.replace("examples:", "examples: &all")
      }  - { id: T2, says: Again., examples: *all }`,
    ),
  ).toBeUndefined();
  const levels = Array.from(
    { length: 9 },
    (_, i) => `  n${i + 1}: &n${i + 1} [${Array(9).fill(`*n${i}`)}]`,
  );
  expect(errorsIn(`${FILE}names:\n  n0: &n0 [a]\n${levels.join("\n")}`))
    .toMatch(/aliases/);
});

Deno.test("examples that prove little are warned of", () => {
  const warnings = (text) =>
    warningsFor(readAssignment(text).file).map(({ message }) => message);
  expect(warnings(FILE)).toEqual([
    expect.stringContaining("“Tip”, “Tax” are the same in every example"),
  ]);
  expect(warnings(FILE.replace("84.60", "84"))[1]).toContain(
    "Only whole numbers",
  );
});

Deno.test("whatever is added to a file reads back the same, and its comments stay", () => {
  const example = {
    actions: [
      { type: "fill", name: "a: b, c", text: "" },
      { type: "fill", name: "#", text: " 007 " },
      { type: "click", name: "true" },
      { type: "tap", x: 1, y: 2 },
      { type: "choose", name: "*x" },
      { type: "answer", name: "Yes" },
      { type: "press", key: " " },
      { type: "wait", seconds: 1.5 },
    ],
    expectations: [
      { type: "see", name: "Total", value: "-3.50" },
      { type: "message", text: "No: [never]" },
      { type: "empty", name: "A" },
      { type: "prints", text: "x" },
      { type: "ends" },
    ],
  };
  const rule = { id: "T2", says: "- Odd: text", marks: 2.5, hint: "" };
  const text = withCaption(
    withCaption(
      withExample(withRule(FILE, rule, example), 0, example),
      "Tip",
      "Bonus",
    ),
    "tip",
    "Extra",
  );
  const { names, rules } = readAssignment(text).file;
  expect([names, rules[0].examples[1], rules[1].examples[0], rules[1].says])
    .toEqual([[["Tip", ["Bonus", "Extra"]]], example, example, rule.says]);
  expect(text).toContain("# a comment");
});

Deno.test("the frozen file and link of format 1 read as they did", () => {
  expect(readFragment(RELEASED.link.split("#")[1])).toEqual({
    text: RELEASED.file,
  });
  expect(readAssignment(RELEASED.file).file).toEqual({
    ...RELEASED.read,
    things: [],
  });
  expect(readAssignment(RELEASED.everyWord.file).file).toEqual(
    { ...RELEASED.everyWord.read, things: [] },
  );
});

Deno.test("a link that is cut short, changed or newer is never read as another assignment", () => {
  const fragment = writeFragment(FILE);
  for (let at = 3; at < fragment.length - 3; at++) {
    for (
      const damaged of [
        fragment.slice(0, at),
        fragment.slice(0, at) + "_" + fragment.slice(at + 1),
      ]
    ) {
      const { text = FILE, refusal = "damaged" } = readFragment(damaged);
      expect([text, refusal]).toEqual([
        FILE,
        expect.stringContaining("damaged"),
      ]);
    }
  }
  expect(readFragment("a2.AAAA").refusal).toContain("newer");
});

Deno.test("each example's solution passes it", () => {
  const names = [...Deno.readDirSync(EXAMPLES)].map(({ name }) => name);
  expect(names).toHaveLength(8);
  for (const name of names) {
    expect(mark({}, `${EXAMPLES}${name}/assignment.yaml`, EXAMPLES + name))
      .toMatchObject({ code: 0, error: "" });
  }
});

Deno.test("mark takes a link as it takes a file, and a bad file exits with 2", () => {
  const { out } = mark(
    {},
    `https://example.org${RELEASED.link}&class`,
    `${EXAMPLES}bill`,
    "--json",
  );
  expect(JSON.parse(out).programs[0].marks).toEqual({
    earned: 8,
    undecided: 2,
    outOf: 10,
  });
  expect(
    mark(
      { "a.yaml": FILE.replace("says", "sais"), "a.cs": "" },
      "a.yaml",
      "a.cs",
    ),
  )
    .toEqual({
      code: 2,
      out: "",
      error: expect.stringMatching(/^a.yaml: Line 5: “sais”/),
    });
});

Deno.test("mark: a mistyped setting of an assignment is refused, and its case and escaping don't matter", () => {
  const marked = (query) =>
    mark({}, `${EXAMPLES}bill/assignment.yaml?${query}`, `${EXAMPLES}bill`);
  expect(marked("byHnd=Style:10")).toMatchObject({
    code: 2,
    error: expect.stringContaining("Did you mean “byHand”?"),
  });
  expect(marked("byhand=Style:10")).toEqual(marked("byHand=Style:10"));
  expect(marked("a=1&amp;byHand=Style:10")).toEqual(marked("byHand=Style:10"));
  expect(marked("byhand=Style:10")).not.toEqual(marked(""));
});
