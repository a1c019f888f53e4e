import {
  captionOf,
  type Case,
  type Cases,
  claimEach,
  type ControlKind,
  controlsIn,
  type Evidence,
  hasPictures,
  isLegible,
  type Maybe,
  mentions,
  onClick,
  onControl,
  onFigure,
  quoted,
  type RuleCheck,
  says,
  textOf,
  theOnly,
  unwired,
  wording,
  wrong,
} from "../../../checker/kit.ts";
import {
  ACCOUNT,
  type Attempt,
  DENIED,
  gets,
  GRANTED,
  type Pair,
} from "./attempts.ts";
import { readForm } from "./form.ts";
import type { Seen } from "./judge.ts";

type Rule = RuleCheck<Seen>;

export const L1: Rule = {
  expected:
    "The form has the labels “Username:” and “Password:”, a text box for each, and a button “Login”.",
  claims: claimEach(["Username:", "Password:", "Login", "boxes"], quoted),
  *cases(seen) {
    const frame = seen.opening();
    const { window } = frame;
    const { labels, username, password, button } = readForm(window);
    const captions = { ...labels, Login: button && captionOf(button) };
    for (const [words, caption] of Object.entries(captions)) {
      const thing = words === "Login" ? "button" : "label";
      const figure = caption?.text.trim() ? caption : undefined;
      const mayBeThere = hasPictures(window) ||
        frame.captions.some(({ text }) => says(text, words));
      yield {
        ...figure ? onFigure({ frame, figure }) : onControl(frame, window),
        ...wording(thing, words, figure?.text),
        claim: words,
        unless: !figure && mayBeThere &&
          `We found no ${thing} that says “${words}”, but it may be there in another shape.`,
      };
    }
    const label = username
      ? !password && labels["Password:"]
      : labels["Username:"];
    yield {
      ...onControl(frame, window),
      claim: "boxes",
      unless: !label
        ? misread(seen)
        : window.controls.some(({ items }) => items) &&
          "Your form has a list in place of a text box.",
      fault: label && wrong(
        `There is no text box for ${quoted(label.text)}.`,
        "Has each text box been added to the form?",
        { mark: label },
      ),
    };
  },
};

/** The other rules can't be tried until the form can be filled in. */
function onceFilled(
  cases: (right: Attempt, seen: Seen) => Cases,
): Rule["cases"] {
  return (seen) => {
    const [right, unless] = [seen.right(), misread(seen)];
    if (!right) return [{ needs: "L1" }];
    return unless ? [{ unless }] : cases(right, seen);
  };
}

export const L2: Rule = {
  expected: "The password is masked as it is typed.",
  cases: onceFilled(function* ({ typed, form }) {
    const { window, username, password } = form;
    const beginning = ACCOUNT.password.slice(0, 4).toLowerCase();
    const isPlain = !password.masked &&
      password.text.toLowerCase().includes(beginning);
    yield {
      ...onControl(typed, window, password),
      remark: isPlain &&
        "The password is hidden by its colour, not by a mask.",
      fault: isPlain && isLegible(password, window) && wrong(
        "The password can be read as it is typed.",
        username.masked
          ? "Your other box is masked. Which box did you set that on?"
          : "A text box has a property for hiding what is typed. Look through the password box's properties.",
        { happened: `The password box showed ${quoted(password.text)}.` },
      ),
    };
  }),
};

export const L3: Rule = {
  expected:
    `The right pair gets “${GRANTED}” in a message box, and no other answer.`,
  cases: onceFilled(function* (right, seen) {
    const unless = asksForMore(right, seen);
    if (right.dialogs.length === 0 && !right.form.button.clickSource) {
      yield unwired("Login");
    }
    if (isIgnored(right) && !unless && seen.others().every(isIgnored)) {
      const hint = "In its handler, test both boxes, and show a message box.";
      yield { missing: "Clicking Login does nothing yet.", hint };
    }
    yield { ...answerCase(right, GRANTED, DENIED), unless };
  }),
};

export const L4: Rule = {
  expected:
    `Each wrong pair gets “${DENIED}” in a message box, and no other answer.`,
  cases: onceFilled(function* (right, seen) {
    const others = seen.others();
    const letIn = others.filter((attempt) => gets(attempt, GRANTED));
    // No message box at all, a test the wrong way round, or swapped boxes: each is one mistake.
    const isMute = [right, ...others].every(({ dialogs }) => !dialogs.length);
    const isTurnedRound = gets(right, DENIED) && !gets(right, GRANTED) &&
      (isSwapped(others) || letIn.length === others.length);
    if (isMute || isTurnedRound) yield { needs: "L3" };
    const remark =
      "Login can't be pressed for some wrong pairs, so they get no message.";
    const unless = asksForMore(right, seen);
    for (const attempt of new Set([...letIn, ...others])) {
      yield attempt.form.button.enabled
        ? { ...answerCase(attempt, DENIED, GRANTED), unless }
        : { frame: attempt.typed, remark };
    }
  }),
};

export const L5: Rule = {
  expected: "Case and spaces count in your form, as in ours.",
  *cases({ near }) {
    yield* [{ needs: "L3" }, { needs: "L4" }];
    for (const attempt of near()) {
      const remark = gets(attempt, GRANTED) &&
        `Your form lets in ${spokenPair(attempt)}; ours wants an exact match.`;
      yield { ...answerTo(attempt, GRANTED), remark };
    }
  },
};

function isIgnored({ typed, answered, dialogs }: Attempt): boolean {
  const [before, after] = [typed, answered].map(({ screen }) =>
    String(screen.windows.map((window) => window.title + textOf(window)))
  );
  return dialogs.length === 0 && before === after;
}

/** We may have taken each box for the other. */
function misread({ right, others }: Seen): Maybe<string> {
  const { username, password } = right()?.form ?? {};
  return username?.masked && !password?.masked && !gets(right()!, GRANTED) &&
    isSwapped(others()) && "Your labels seem to stand by the wrong boxes.";
}

/** Only the password as the name, with the name as the password, gets in. */
function isSwapped(others: Attempt[]): boolean {
  const letIn = others.filter((attempt) => gets(attempt, GRANTED));
  return theOnly(letIn.map(({ username }) => username)) === ACCOUNT.password;
}

const INPUTS: ControlKind[] = [
  "text-box",
  "combo-box",
  "list-box",
  "radio-button",
];

/** A check box is only an extra if the answer is the same with it and without. */
function asksForMore(right: Attempt, { ticked }: Seen): Maybe<string> {
  if (gets(right, GRANTED)) return;
  const inputs = controlsIn(right.form.window, ...INPUTS)
    .filter(({ enabled, items }) => enabled && items?.length !== 0);
  const answerOf = ({ dialogs }: Attempt): string =>
    String(dialogs.map(({ window }) => textOf(window)));
  const needsTick = controlsIn(right.form.window, "check-box").length > 0 &&
    theOnly(ticked().map(answerOf)) !== answerOf(right);
  return (inputs.length > 2 || needsTick) &&
    "Your form asks for more than a username and a password.";
}

/** Compares what the form answered with what is due. */
function answerCase(attempt: Attempt, due: string, other: string): Case {
  const { dialogs, answered } = attempt;
  const boxes = dialogs.filter(({ window }) => window.kind === "message-box")
    .map(({ window }) => textOf(window));
  const [got, hint = ""] = wrongAnswer(attempt, due, other);
  const said = quoted(boxes[0] ?? "");
  const remark = boxes.length > 0
    ? `Your message box says ${said}, where the assignment has just “${due}”.`
    : `You show “${due}” in a form of your own, not in a message box.`;
  return {
    ...answerTo(attempt, other),
    until: dialogs.at(-1)?.frame ?? answered,
    fault: got && wrong(`With ${spokenPair(attempt)}, we got ${got}.`, hint),
    remark: !boxes.some((text) => says(text, due)) && remark,
  };
}

/** What we got, with a hint. It is empty if the answer is right. */
function wrongAnswer(attempt: Attempt, due: string, other: string): string[] {
  const { dialogs, answered, isEndless } = attempt;
  const texts = dialogs.map(({ window }) => quoted(textOf(window)));
  const said = texts.slice(0, 2).join(" and then ");
  if (isEndless && dialogs.every(({ window }) => window.kind !== "form")) {
    return [`${texts[0]} again and again`, HINTS.endless];
  }
  const isGiven = gets(attempt, due);
  if (gets(attempt, other)) return [said, isGiven ? HINTS.both : HINTS.other];
  if (said) return isGiven ? [] : [said, HINTS.wording];
  return answered.screen.windows.some((form) => mentions(textOf(form), due))
    ? [`“${due}” on a form, but no message box`, HINTS.place]
    : ["no message box", HINTS.none];
}

const HINTS = {
  endless:
    "Nobody can type while your handler runs. What could ever end its loop?",
  both:
    "Both messages showed. What should stop the second from running after the first?",
  other:
    "Work through your condition by hand with this pair. What must be true of each box?",
  wording: "Compare your message with the assignment's, word for word.",
  place: "The words are right. Where does the assignment want them shown?",
  none:
    "Does your handler run when Login is clicked, and which branch does this pair take?",
};

/** The dialog with these words, or else the first, or else the button that brought none. */
function answerTo(attempt: Attempt, words: string): Evidence {
  const { dialogs, answered, typed, form } = attempt;
  const { frame = answered, window = answered.screen.windows.at(-1) } =
    dialogs.find(({ window }) => mentions(textOf(window), words)) ??
      dialogs[0] ?? {};
  return window && window.id !== form.window.id
    ? onControl(frame, window)
    : onClick(window ? answered : typed, form.window, form.button);
}

function spokenPair({ username, password }: Pair): string {
  if (!username && !password) return "both boxes empty";
  return Object.entries({ username, password })
    .map(([box, text]) => text ? `the ${box} “${text}”` : `no ${box}`)
    .join(" and ");
}
