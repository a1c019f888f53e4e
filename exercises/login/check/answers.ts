// Compares what the form answered with what is due.
import {
  type Case,
  type Evidence,
  mentions,
  onClick,
  onControl,
  quoted,
  says,
  textOf,
  wrong,
} from "../../../checker/kit.ts";
import { type Attempt, gets, type Pair } from "./attempts.ts";

export function answerCase(attempt: Attempt, due: string, other: string): Case {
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
export function answerTo(attempt: Attempt, words: string): Evidence {
  const { dialogs, answered, typed, form } = attempt;
  const { frame = answered, window = answered.screen.windows.at(-1) } =
    dialogs.find(({ window }) => mentions(textOf(window), words)) ??
      dialogs[0] ?? {};
  return window && window.id !== form.window.id
    ? onControl(frame, window)
    : onClick(window ? answered : typed, form.window, form.button);
}

export function spokenPair({ username, password }: Pair): string {
  if (!username && !password) return "both boxes empty";
  return Object.entries({ username, password })
    .map(([box, text]) => text ? `the ${box} “${text}”` : `no ${box}`)
    .join(" and ");
}
