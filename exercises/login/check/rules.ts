import {
  type Case,
  controlsIn,
  dialogOver,
  type Evidence,
  type Frame,
  hasPictures,
  isLegible,
  type Maybe,
  mentions,
  MOST_DIALOGS,
  onClick,
  onControl,
  quoted,
  type RuleCheck,
  says,
  textOf,
  theOnly,
} from "../../../checker/kit.ts";
import { ACCOUNT, type Attempt, gets, type Pair } from "./attempts.ts";
import { readForm } from "./form.ts";

export interface Seen {
  opening(): Frame;
  right(): Attempt | undefined;
  wrong(): Attempt[];
  near(): Attempt[];
}

export const GRANTED = "Access Granted!";
const DENIED = "Access Denied!";
const BY_HAND = "Try the right pair and some wrong ones yourself.";

export const L1: RuleCheck<Seen> = {
  expected:
    "The form has the labels “Username:” and “Password:”, a text box for each, and a button “Login”.",
  byHand: "Look at your form.",
  claims: {
    "Username:": "“Username:”",
    "Password:": "“Password:”",
    "Login": "“Login”",
    "boxes": "both boxes",
  },
  *cases(seen) {
    const frame = seen.opening();
    const { window, username, password, button } = readForm(frame.window);
    const hint =
      "Compare each control's Text with the assignment. Has every control been added to the form?";
    for (
      const [words, found] of Object.entries({
        "Username:": username.label,
        "Password:": password.label,
        "Login": button,
      })
    ) {
      const kind = words === "Login" ? "button" : "label";
      const isThere = found && found.text.trim() !== "";
      const saysSo = isThere && `Your ${kind} says ${quoted(found.text)}`;
      yield {
        ...onControl(frame, window),
        ...isThere &&
          {
            mark: found,
            places: ["place" in found ? found.place : found.source],
          },
        claim: words,
        unless: !isThere &&
          (hasPictures(window) ||
            frame.captions.some(({ text }) => says(text, words))) &&
          `We found no ${kind} that says “${words}”, but it may be there in another shape.`,
        fault: !(isThere && mentions(found.text, words)) &&
          {
            message: saysSo
              ? `${saysSo}, not “${words}”.`
              : `We found no ${kind} that says “${words}”.`,
            hint,
          },
        remark: isThere && !says(found.text, words) &&
          `${saysSo}, where the assignment has just “${words}”.`,
      };
    }
    const label = [username, password].find(({ box }) => !box)?.label;
    yield {
      ...onControl(frame, window),
      claim: "boxes",
      unless: label
        ? window.controls.some(({ items }) => items) &&
          "Your form has a list in place of a text box."
        : misread(seen),
      fault: label &&
        {
          message: `There is no text box for ${quoted(label.text)}.`,
          hint,
          mark: label,
        },
    };
  },
};

export const L2: RuleCheck<Seen> = {
  expected: "The password is masked as it is typed.",
  byHand: "Type a password, and look at its box.",
  *cases(seen) {
    const attempt = seen.right();
    if (!attempt) return yield { needs: "L1" };
    const { window, username, password } = attempt.form;
    const box = password.box!;
    const isPlain = !box.masked &&
      box.text.toLowerCase().includes(
        attempt.password.slice(0, 4).toLowerCase(),
      );
    yield {
      ...onControl(attempt.typed, window, box),
      unless: misread(seen),
      remark: isPlain && "The password is hidden by its colour, not by a mask.",
      fault: isPlain && isLegible(box, window) && {
        message: "The password can be read as it is typed.",
        happened: `The password box showed ${quoted(box.text)}.`,
        hint: username.box!.masked
          ? "Your other box is masked. Which box did you set that on?"
          : "A text box has a property for hiding what is typed. Look through the password box's properties.",
      },
    };
  },
};

export const L3: RuleCheck<Seen> = {
  expected:
    `The right pair gets “${GRANTED}” in a message box, and no other answer.`,
  byHand: BY_HAND,
  *cases(seen) {
    const attempt = seen.right();
    if (!attempt) return yield { needs: "L1" };
    if (attempt.dialogs.length === 0 && !attempt.form.button!.clickSource) {
      return yield {
        missing: "Clicking Login does nothing yet.",
        hint: "Is a handler attached to the button's Click event?",
      };
    }
    yield {
      ...answerCase(attempt, GRANTED, DENIED),
      unless: misread(seen) || asksForMore(attempt),
    };
  },
};

export const L4: RuleCheck<Seen> = {
  expected:
    `Each wrong pair gets “${DENIED}” in a message box, and no other answer.`,
  byHand: BY_HAND,
  *cases(seen) {
    const [right, wrong] = [seen.right(), seen.wrong()];
    if (!right) return yield { needs: "L1" };
    const letIn = wrong.filter((attempt) => gets(attempt, GRANTED));
    // No message box at all, a test the wrong way round, or swapped boxes: each is one mistake.
    const failsAlike =
      [right, ...wrong].every(({ dialogs }) => dialogs.length === 0) ||
      gets(right, DENIED) && !gets(right, GRANTED) &&
        (isSwapped(wrong) || letIn.length === wrong.length);
    if (failsAlike) yield { needs: "L3" };
    for (const attempt of new Set([...letIn, ...wrong])) {
      yield attempt.form.button!.enabled
        ? {
          ...answerCase(attempt, DENIED, GRANTED),
          unless: misread(seen) || asksForMore(right),
        }
        : {
          frame: attempt.typed,
          remark:
            "Login can't be pressed for some wrong pairs, so they get no message.",
        };
    }
  },
};

export const L5: RuleCheck<Seen> = {
  expected: "Case and spaces count in your form, as in ours.",
  *cases({ near }) {
    yield* [{ needs: "L3" }, { needs: "L4" }];
    for (const attempt of near()) {
      yield {
        ...answerTo(attempt, GRANTED),
        remark: gets(attempt, GRANTED) &&
          `Your form lets in ${
            spokenPair(attempt)
          }; ours wants an exact match.`,
      };
    }
  },
};

/** We may have taken each box for the other. */
function misread({ right, wrong }: Seen): Maybe<string> {
  const { username, password } = right()?.form ?? {};
  return username?.box?.masked && !password?.box?.masked &&
    !gets(right()!, GRANTED) && isSwapped(wrong()) &&
    "Your labels seem to stand by the wrong boxes.";
}

/** Only the password as the name, with the name as the password, gets in. */
function isSwapped(wrong: Attempt[]): boolean {
  return theOnly(
    wrong.filter((attempt) => gets(attempt, GRANTED)).map(({ username }) =>
      username
    ),
  ) === ACCOUNT.password;
}

function asksForMore(right: Attempt): Maybe<string> {
  const inputs = controlsIn(
    right.form.window,
    "text-box",
    "combo-box",
    "list-box",
    "radio-button",
    "check-box",
  )
    .filter(({ text, enabled, items }) =>
      enabled && items?.length !== 0 && !/show|hide|remember/i.test(text)
    );
  return inputs.length > 2 && !gets(right, GRANTED) &&
    "Your form asks for more than a username and a password.";
}

function answerCase(attempt: Attempt, due: string, other: string): Case {
  const { dialogs, answered, end, form } = attempt;
  const boxes = dialogs.filter(({ window }) => window.kind === "message-box")
    .map(({ window }) => textOf(window));
  const said = dialogs.slice(0, 2).map(({ window }) => quoted(textOf(window)))
    .join(" and then ");
  const isEndless = dialogs.length >= MOST_DIALOGS &&
    dialogOver(form.window, end) && boxes.length === dialogs.length;
  const [got, hint] = isEndless
    ? [
      `${quoted(boxes[0])} again and again`,
      "Nobody can type while your handler runs. What could ever end its loop?",
    ]
    : gets(attempt, other)
    ? [
      said,
      gets(attempt, due)
        ? "Both messages showed. What should stop the second from running after the first?"
        : "Work through your condition by hand with this pair. What must be true of each box?",
    ]
    : said
    ? [
      !gets(attempt, due) && said,
      "Compare your message with the assignment's, word for word.",
    ]
    : answered.screen.windows.some((window) => mentions(textOf(window), due))
    ? [
      `“${due}” on a form, but no message box`,
      "The words are right. Where does the assignment want them shown?",
    ]
    : [
      "no message box",
      "Does your handler run when Login is clicked, and which branch does this pair take?",
    ];
  return {
    ...answerTo(attempt, other),
    until: dialogs.at(-1)?.frame ?? answered,
    fault: got &&
      {
        message: `With ${spokenPair(attempt)}, we got ${got}.`,
        happened: `We got ${got}.`,
        hint,
      },
    remark: !boxes.some((text) => says(text, due)) &&
      (boxes.length > 0
        ? `Your message box says ${
          quoted(boxes[0])
        }, where the assignment has just “${due}”.`
        : `You show “${due}” in a form of your own, not in a message box.`),
  };
}

/** The dialog with these words, or else the first, or else the button that brought none. */
function answerTo(
  { dialogs, answered, typed, form }: Attempt,
  words: string,
): Evidence {
  const dialog =
    dialogs.find(({ window }) => mentions(textOf(window), words)) ?? dialogs[0];
  if (dialog) return onControl(dialog.frame, dialog.window);
  const front = answered.screen.windows.at(-1);
  return front && front.id !== form.window.id
    ? onControl(answered, front)
    : onClick(front ? answered : typed, form.window, form.button);
}

function spokenPair({ username, password }: Pair): string {
  if (!username && !password) return "both boxes empty";
  return `${username ? `the username “${username}”` : "no username"} and ${
    password ? `the password “${password}”` : "no password"
  }`;
}
