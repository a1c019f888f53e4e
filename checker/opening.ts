// The ways in which a person might get past a start screen.
import { type Robot, seconds } from "./robot.ts";
import { areaOf, centre } from "./sight/boxes.ts";
import { type Caption, captionsIn } from "./sight/readouts.ts";

export type Opening = (robot: Robot) => void;

const START =
  /\b(start|play|begin|go|new game|continue|any key|click anywhere)\b/i;
const NAMED_KEY =
  /\b(?:press|hit)\s+(?:the\s+)?\W?(space|enter|return|any|[a-z0-9]\b)/i;
const KEYS: Record<string, string> = {
  space: " ",
  enter: "Enter",
  return: "Enter",
  any: "Enter",
};
/** A title may be followed by a page of instructions, and that by a choice of level. */
const MOST_SCREENS = 3;

/** The likeliest come first. What the first screen says is tried before it is ignored. */
export const OPENINGS: Opening[] = [
  (robot) => followInstructions(robot, 1),
  (robot) => robot.dismissMessage(),
  (robot) => followInstructions(robot, MOST_SCREENS),
  pressFirstButton,
  (robot) => robot.tap(centre(areaOf(robot.window))),
  (robot) => robot.tap("Enter"),
  (robot) => robot.tap(" "),
  (robot) => robot.tap("s"),
];

function followInstructions(robot: Robot, screens: number): void {
  for (let screen = 0; screen < screens; screen++) {
    if (screen > 0) robot.wait(seconds(0.25));
    robot.dismissMessage();
    const caption = startCaption(captionsIn(robot.window));
    if (!caption) return;
    const named = NAMED_KEY.exec(caption.text)?.[1].toLowerCase();
    if (named) robot.tap(KEYS[named] ?? named);
    else robot.press(caption);
  }
}

/** A button says it best, and a short caption is likelier to be a drawn button than a long one. */
function startCaption(captions: Caption[]): Caption | undefined {
  const inviting = captions
    .filter(({ text }) => START.test(text))
    .sort((a, b) => a.text.length - b.text.length);
  return inviting.find(({ button }) => button !== undefined) ??
    inviting.find(({ text }) => NAMED_KEY.test(text)) ?? inviting[0];
}

/** For a Start button in another language. */
function pressFirstButton(robot: Robot): void {
  const [first] = captionsIn(robot.window)
    .filter(({ button }) => button !== undefined)
    .sort((a, b) => a.x + a.y - b.x - b.y);
  if (first) robot.press(first);
}
