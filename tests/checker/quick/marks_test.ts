// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { groupAlike, openPlaces } from "../../../checker/marking/alike.ts";
import { jsonReport } from "../../../checker/marking/exports.ts";
import {
  feedbackFor,
  feedbackText,
} from "../../../checker/marking/feedback.ts";
import { withAnswers } from "../../../checker/marking/losses.ts";
import { marksOf } from "../../../checker/marking/marks.ts";
import {
  matchStudents,
  suggestStudents,
} from "../../../checker/marking/merge.ts";
import {
  callsForPerson,
  overallOutcome,
  progressOf,
} from "../../../checker/marking/overall.ts";
import { paperPath } from "../../../checker/marking/paper.ts";
import { outdated } from "../../../checker/marking/submission.ts";
import { check } from "../../support/games.ts";
import { paperFor, readLink, submissionFor } from "../support/marking.ts";

const NONE = "not-answered";
const NO_LOOP = { verdict: "broken", missesCondition: true };
const DOUBT = { choice: { programs: ["App"], doubt: "Nothing says which." } };

/** `expected` is what is earned, what is undecided, and what that is out of. */
function marks(name, link, answers, expected, decisions) {
  Deno.test(`marks: ${name}`, () => {
    const paper = paperFor(link);
    const { earned, undecided, outOf, total } = marksOf(
      submissionFor(paper, answers, decisions),
      paper,
    );
    expect([earned, undecided, outOf]).toEqual(expected);
    expect(total).toBe(undecided > 0 ? undefined : earned);
  });
}

marks("apples are out of 100", "apples", [{ A2: "broken", A3: "differs" }], [
  87.5,
  0,
  100,
]);
marks("the fish's part F is by hand", "fish", [{}], [84, 16, 100]);
marks("a mark by hand completes it", "fish", [{}], [96, 0, 100], {
  F: { share: 0.75 },
});
marks("a question alone has its marks", "rock-paper-scissors", [{
  R1: "broken",
}], [91.67, 0, 100]);
marks("unsure is undecided", "circle", [{ C1: "unsure", C2: "broken" }], [
  25,
  12.5,
  50,
]);
marks("a program that didn't run is undecided", "login", ["does-not-compile"], [
  0,
  50,
  50,
]);
marks("so is one that crashed late", "login", [{
  status: "crashed",
  L1: "kept",
}], [0, 50, 50]);
marks("no answer earns nothing", "login", [NONE], [0, 0, 50]);
marks("a link's skip shares a rule out", "circle?skip=C1", [{ C2: "broken" }], [
  33.33,
  0,
  50,
]);
marks("so does a rule that doesn't apply", "circle", [{
  C1: "skipped",
  C2: "broken",
}], [33.33, 0, 50]);
marks("parts that weren't set are left out", "fish?part=D&skip=F8", [{}], [
  59,
  0,
  59,
]);
marks("barriers without a loop lose part B", "fish?part=B", [{ F6: NO_LOOP }], [
  10,
  0,
  45,
]);
marks(
  "another fault of F6 loses its share",
  "fish?part=B",
  [{ F6: "broken" }],
  [27.5, 0, 45],
);
marks(
  "a tail without a loop loses its share",
  "fish?part=B",
  [{ F2: NO_LOOP }],
  [43, 0, 45],
);
marks("overruling F6 gives part B back", "fish?part=B", [{ F6: NO_LOOP }], [
  45,
  0,
  45,
], { F6: { share: 1 } });
marks("a note alone changes no mark", "circle", [{ C1: "broken" }], [
  37.5,
  0,
  50,
], { C1: { note: "See me." } });
marks(
  "a decision keeps its proportion",
  "circle?scheme=Q2:60,C1:3",
  [{ C1: "broken" }],
  [45, 0, 60],
  { C1: { share: 0.5 } },
);
marks("a rule of no weight blocks nothing", "circle?scheme=C1:0", [{
  C1: "unsure",
}], [50, 0, 50]);
marks("a rule can be by hand", "circle?scheme=C1:hand&byHand=Style:10", [{}], [
  37.5,
  22.5,
  60,
]);
marks("a doubtful choice of program costs nothing yet", "circle", [{
  C1: "broken",
  marked: DOUBT,
}], [37.5, 12.5, 50]);
marks(
  "the first two answers count",
  "midterm",
  [{ L1: "broken" }, {}, {}, {}],
  [187.5, 0, 200],
);
marks("a third answer blocks nothing", "midterm", [{}, {}, "crashed", {}], [
  200,
  0,
  200,
]);
marks("an answer that didn't run is still an answer", "midterm", [
  "no-source",
  {},
  {},
  {},
], [150, 50, 200]);
marks("a missing answer earns nothing", "midterm", [NONE, NONE, {}, NONE], [
  50,
  0,
  200,
]);
marks("unless it may be elsewhere", "midterm", [
  NONE,
  { status: NONE, marked: DOUBT },
  {},
  {},
], [150, 50, 200]);
marks("or the teacher gives it marks", "midterm", [{}, NONE, NONE, {}], [
  160,
  0,
  200,
], { W1: { share: 1 } });

Deno.test("whatever is decided later, the total lies between what is earned and that plus the undecided", async () => {
  const paper = paperFor("midterm?scheme=R1:3,L2:hand&byHand=Style:7");
  const answer = ({ parts: [{ required }] }) =>
    fc.oneof(
      fc.constantFrom("crashed", "no-source", NONE),
      fc.dictionary(
        fc.constantFrom(...required.slice(1)),
        fc.constantFrom("broken", "unsure", "skipped", "differs"),
      ),
    );
  await check(200, fc.tuple(...paper.briefs.map(answer)), (answers) => {
    const { earned, undecided, outOf, open } = marksOf(
      submissionFor(paper, answers),
      paper,
    );
    const totalAt = (share) =>
      marksOf(
        submissionFor(
          paper,
          answers,
          Object.fromEntries(open.map((id) => [id, { share }])),
        ),
        paper,
      ).total;
    expect(outOf).toBe(207);
    expect(totalAt(0)).toBe(earned);
    expect(Math.abs(totalAt(1) - earned - undecided)).toBeLessThan(0.011);
  });
});

Deno.test("the midterm's JSON has all four questions, and its exit ignores a spare answer", () => {
  const paper = paperFor("midterm");
  const [three, one] = [[{}, {}, { W1: "broken" }, {}], [NONE, {}, NONE, {}]]
    .map((answers) => submissionFor(paper, answers));
  const { programs } = jsonReport([three, one], paper);
  expect(programs[0].questions.map(({ exercise }) => exercise)).toEqual([
    "login",
    "circle",
    "windows",
    "rock-paper-scissors",
  ]);
  expect(
    programs.map(({ questions }) => questions.map(({ counted }) => counted)),
  )
    .toEqual([[true, true, false, true], [false, true, false, true]]);
  expect(programs[1].marks).toEqual({ earned: 150, undecided: 0, outOf: 200 });
  expect([three, one].map((own) => overallOutcome(own, paper))).toEqual([
    "right",
    "wrong",
  ]);
});

Deno.test("a scheme survives its link, and a wrong one is refused by name", () => {
  const link =
    "fish?part=E&skip=F4&scheme=B:30.5,F6:2,F6:hand&byHand=Names%3F%20R%26D:%20all:10";
  expect(paperPath(paperFor(link))).toBe(`/${link.replace("?", "/check?")}`);
  expect(paperFor(link).scheme.at(-1)).toMatchObject({
    title: "Names? R&D: all",
    marks: 10,
  });
  for (
    const wrong of [
      "scheme=G:5",
      "scheme=F14:2",
      "scheme=B:-1",
      "scheme=B:1e3",
      "scheme=F2",
      "byHand=Style",
      "byHand=:5",
    ]
  ) {
    const [name, given] = wrong.split("=");
    expect(readLink(`fish?${wrong}`).errors[name].message).toContain(
      `“${given}”`,
    );
  }
});

Deno.test("a changed answer's decisions wait for review, and the other questions keep theirs", () => {
  const paper = paperFor("midterm");
  const decisions = {
    L1: { share: 0.5 },
    C1: { share: 0.5, note: "Too fast." },
    comment: { note: "Good." },
  };
  const changed = outdated(
    submissionFor(paper, [{}, {}, NONE, {}], decisions),
    [1],
    paper,
  );
  expect(marksOf(changed, paper)).toMatchObject({
    earned: 181.25,
    total: undefined,
    open: ["C1", "comment"],
  });
  expect(changed.decisions.C1).toEqual({
    share: 0.5,
    note: "Too fast.",
    isOutdated: true,
  });
  expect(feedbackText(feedbackFor(changed, paper))).not.toMatch(
    /Too fast|Good/,
  );
  expect(openPlaces([changed], paper).map(({ id }) => id)).toEqual([
    "C1",
    "comment",
  ]);
});

Deno.test("students who broke a rule in the same way are grouped, whatever their numbers", () => {
  const paper = paperFor("circle");
  const fault = (message, hint) => ({
    C4: { verdict: "broken", message, hint },
  });
  const answers = [
    fault("21 px past.", "Size?"),
    fault("39 px past.", "Size?"),
    fault("It sticks.", "Twice?"),
    "crashed",
    "crashed",
    {},
  ];
  const groups = groupAlike(
    answers.map((one, name) => submissionFor(paper, [one], {}, { name })),
    paper,
  );
  expect(
    groups.map((
      { kind, label, matters },
    ) => [
      kind,
      label,
      matters.map(({ submission }) => submission.student.name),
    ]),
  ).toEqual([
    ["undecided", "Bouncing circle", [3, 4]],
    ["broken", "C4", [0, 1]],
    ["broken", "C4", [2]],
  ]);
});

Deno.test("feedback repeats no accusation that the teacher has overruled", () => {
  const paper = paperFor("circle");
  const text = (decisions) =>
    feedbackText(
      feedbackFor(
        submissionFor(paper, [{ C3: "broken", C4: "broken" }], decisions),
        paper,
      ),
    );
  expect(text({})).toContain("- C3 (0 of 12.5): C3 as seen.");
  const overruled = text({
    C3: { share: 1 },
    C4: { share: 0.5, note: "Nearly." },
    comment: { note: "Well done." },
  });
  expect(overruled).toBe(
    "Bouncing circle\nYour mark: 43.75 of 50\n\nWell done.\n\nMidterm question 2: 43.75 of 50\n" +
      "- C4 (6.25 of 12.5): C4 as seen. Your teacher says: Nearly.",
  );
});

Deno.test("a later download's students are matched by id, and by name only where that is safe", () => {
  const known = [{ name: "A (1)", id: "1" }, { name: "A (2)", id: "2" }, {
    name: "Élève",
  }, { name: "C", id: "3" }];
  const arrivals = [
    { name: "A", id: "2" },
    { name: "A" },
    { name: "E\u0301LÈVE", id: "9" },
    { name: "C", id: "4" },
    { name: "D", id: "3" },
  ];
  expect(matchStudents(arrivals, known)).toEqual([1, -1, 2, -1, 3]);
});

Deno.test("a file's name suggests the one student whom it fits best", () => {
  const known = ["Sam Lee", "Béa Ray", "Sam Ray"];
  expect(suggestStudents(["lee_q2", "BeaQ1", "ray-sam", "sam", "fleet"], known))
    .toEqual(["Sam Lee", "Béa Ray", "Sam Ray", undefined, undefined]);
});

/** A midterm after each of these hand-ins, which change only this question. */
function handedIn(question, first, ...later) {
  const paper = paperFor("midterm");
  const submission = later.reduce((before, answer) => {
    const { answers } = submissionFor(paper, first.with(question, answer));
    return withAnswers(before, answers, [question], paper);
  }, submissionFor(paper, first, { R1: { share: 1 } }));
  return { submission, paper, call: callsForPerson(submission, paper) };
}

Deno.test("a hand-in that lowers a total calls for a person, with both totals", () => {
  const [full, worse] = [[{}, {}, NONE, {}], { C2: "broken" }];
  const loss =
    "Before a later hand-in, the total was 200 of 200. It is now 187.5 of 200.";
  expect(handedIn(1, full, worse).call).toBe(
    `${loss} The earlier version, App, earned 50 of 50.`,
  );
  expect(handedIn(1, [{}, NONE, {}, {}], worse).call).toContain(loss);
  expect(handedIn(1, full, worse, {}).call).toBe("");
  const choice = { programs: ["App"], isPicked: true };
  expect(handedIn(1, full, { ...worse, marked: { choice } }).call).toBe("");
});

Deno.test("a version that doesn't compile is decided in sight of what the best before it earned", () => {
  const broken = "does-not-compile";
  const { submission, paper } = handedIn(1, [{}, {}, NONE, {}], broken, broken);
  const [{ matters: [{ criteria }] }] = groupAlike([submission], paper);
  expect(criteria[0].suggestion.reason).toBe(
    "Doesn't compile. The earlier version, App, earned 50 of 50.",
  );
});

Deno.test("a hand-in is lower only if it would be with its undecided marks earned", () => {
  const paper = paperFor("circle");
  const halves = Object.fromEntries(
    paper.briefs[0].rules.map(({ id }) => [id, { share: 0.5 }]),
  );
  const before = submissionFor(paper, ["does-not-compile"], halves);
  const { answers } = submissionFor(paper, [{}]);
  const mended = withAnswers(before, answers, [0], paper);
  expect(callsForPerson(mended, paper)).toBe(
    "The work has changed since you marked it.",
  );

  const full = [{}, {}, NONE, {}];
  const { call } = handedIn(1, full, { C2: "broken", C4: "unsure" });
  expect(call).toContain("the total was 200 of 200");
});

Deno.test("a class isn't all marked while a student with a total needs a person", () => {
  const paper = paperFor("circle");
  const choice = { programs: ["App"], isPicked: false, doubt: "Which?" };
  const [done, doubted, uncompiled] = [
    {},
    { marked: { choice } },
    "does-not-compile",
  ]
    .map((answer) => submissionFor(paper, [answer]));
  expect(
    [[done], [done, doubted], [done, doubted, uncompiled]].map((some) =>
      progressOf(some, paper)
    ),
  ).toEqual([
    "all marked.",
    "all have a mark, but 1 needs a person.",
    "2 marked, 1 to finish. 2 need a person.",
  ]);
});
