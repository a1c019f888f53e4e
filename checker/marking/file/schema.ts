// What a marking file of format 1 must hold. It may come from anywhere, so none of it is taken on trust.
import * as z from "zod/mini";

const text = z.string();
const maybeText = z.optional(text);
const flag = z.optional(z.boolean());
const amount = z.number().check(z.minimum(0));
const slug = text.check(z.regex(/^[a-z][a-z-]*$/));
const part = z.object({ title: text, required: z.array(text) });
const settings = z.record(text, z.union([text, z.number(), z.boolean()]));

const named = {
  slug,
  title: text,
  question: z.optional(z.object({ number: z.number(), isChoice: z.boolean() })),
};

const brief = z.object({
  ...named,
  stated: settings,
  seed: z.number(),
  rules: z.array(
    z.object({
      id: text,
      text,
      source: z.enum(["required", "optional", "ruling"]),
      excuse: maybeText,
      isByHand: flag,
    }),
  ),
  parts: z.array(part),
  others: z.array(z.object(named)),
  file: maybeText,
});

const scheme = z.array(z.object({
  id: text,
  title: text,
  marks: amount,
  exercise: z.optional(slug),
  criteria: z.array(z.object({
    id: text,
    weight: amount,
    isByHand: flag,
    condition: z.optional(z.object({ text, costs: z.enum(["rule", "part"]) })),
  })),
}));

const paper = z.object({
  slug,
  title: text,
  briefs: z.array(brief).check(z.minLength(1)),
  choose: z.optional(amount),
  scheme,
  usualScheme: scheme,
  query: text,
  fragment: maybeText,
});

const box = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});

const replay = z.object({
  recording: z.object({
    seed: z.number(),
    settings,
    inputs: z.array(
      z.object({ step: amount, input: z.looseObject({ type: text }) }),
    ),
    length: amount,
    position: amount,
  }),
  mark: z.optional(z.object({
    window: z.number(),
    box,
    named: z.optional(z.array(z.object({ name: text, box }))),
  })),
});

const trouble = z.optional(z.object({
  message: text,
  file: maybeText,
  line: z.optional(z.number()),
  replay: z.optional(replay),
  lookalike: maybeText,
}));

const rule = z.object({
  id: text,
  importance: z.number(),
  verdict: z.enum(["kept", "broken", "differs", "unsure", "skipped"]),
  message: text,
  notStarted: flag,
  missesCondition: flag,
  waitsFor: maybeText,
  isByHand: flag,
  unfound: z.optional(
    z.object({
      name: text,
      candidates: z.array(z.object({ caption: text, replay })),
    }),
  ),
  expected: maybeText,
  happened: maybeText,
  hint: maybeText,
  places: z.optional(
    z.array(z.object({ file: text, line: z.number(), isOnlyDrawn: flag })),
  ),
  replay: z.optional(replay),
});

const tally = z.object({ earned: amount, undecided: amount, outOf: amount });

const result = z.object({
  name: text,
  status: z.enum([
    "checked",
    "does-not-compile",
    "crashed",
    "unsupported",
    "other-exercise",
    "no-source",
    "not-answered",
  ]),
  problem: trouble,
  oddCrash: trouble,
  rules: z.array(rule),
  parts: z.optional(z.array(part)),
});

const answer = z.object({
  result,
  choice: z.optional(
    z.object({
      programs: z.array(text),
      isPicked: z.boolean(),
      isNamed: z.boolean(),
      doubt: maybeText,
    }),
  ),
  isCompulsory: flag,
  unopened: z.optional(z.array(text)),
  unreadLater: z.optional(z.array(text)),
  rival: z.optional(result),
  earlier: z.optional(z.object({ name: text, marks: tally, total: tally })),
  givenBytes: z.optional(amount),
  isCarriedOver: flag,
  isUnfinished: flag,
});

const program = z.object({
  name: text,
  path: maybeText,
  language: z.enum(["processing", "csharp"]),
  sources: z.array(z.object({ path: text, text })),
  otherFiles: z.array(text),
  /** `file` is an entry of the marking file's zip. */
  media: z.array(z.object({ path: text, file: text })),
  order: z.optional(z.number()),
});

const submission = z.object({
  student: z.object({
    name: text,
    id: maybeText,
    isLate: flag,
    hasEarlierAttempt: flag,
    mayAlsoBe: z.optional(z.array(text)),
  }),
  answers: z.optional(z.array(answer)),
  decisions: z.record(
    text,
    z.object({
      share: z.optional(amount.check(z.maximum(1))),
      note: maybeText,
      isOutdated: flag,
    }),
  ),
  programs: z.array(program),
});

export const MARKING = z.object({
  name: text,
  paper,
  strays: z.array(text),
  submissions: z.array(submission),
}).check(
  z.refine(({ paper, submissions }) =>
    new Set(submissions.map(({ student }) => student.name)).size ===
      submissions.length &&
    submissions.every(({ answers = paper.briefs }) =>
      answers.length === paper.briefs.length
    )
  ),
);
