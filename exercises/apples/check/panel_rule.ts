// The suggested panel. It is optional, so what it does wrong is only a note.
import {
  type Case,
  isAbout,
  mentions,
  onFigure,
  quoted,
  says,
  seconds,
} from "../../../checker/kit.ts";
import type { Game } from "./game.ts";
import type { Rule } from "./seen.ts";

const BUTTONS = ["Start", "Pause", "Clear", "Exit"];
const COUNTERS = ["Apples caught", "Apples missed", "Success ratio"];

export const A9: Rule = {
  expected: "The panel has all of the suggested buttons and counters.",
  *cases({ opening, panel, orchard: { frame, isPlain } }) {
    // A button may change its words once the game starts.
    const captions = [...opening().captions, ...frame.captions];
    const text = captions.map(({ text }) => text).join("\n");
    const lacking = [...BUTTONS, ...COUNTERS]
      .filter((words) => !mentions(text, words)).map(quoted).join(", ");
    const remark = lacking && `The suggested panel also has ${lacking}.`;
    yield { frame, remark };
    if (isPlain && !lacking) yield* panel();
  },
};

/** In this `game`, one apple has been missed and one clicked. */
export function* tryPanel(game: Game): Iterable<Case> {
  const { robot, apples } = game;
  // A counter may be redrawn only when the next apple is under way.
  if (!game.until(() => apples.some(({ gone }) => !gone))) return;
  const frame = robot.look();
  const [caught, missed, ratio] = COUNTERS.map((words) =>
    frame.readouts.find(({ name }) => mentions(name, words))
  );
  if (caught?.value && missed?.value && ratio) {
    const due = caught.value / (caught.value + missed.value);
    const isRight = [1, 100].some((scale) =>
      isAbout(ratio.value / scale, due, 0.05)
    );
    const remark = !isRight &&
      `With ${caught.value} caught and ${missed.value} missed, your ratio shows ${
        quoted(ratio.caption.text)
      }. Ours is the share that were caught.`;
    yield { ...onFigure({ frame, figure: ratio.caption }), remark };
  }
  const pause = frame.captions.find(({ text }) => says(text, "Pause"));
  if (!pause) return;
  robot.press(pause);
  game.wait(seconds(0.2));
  const paused = robot.ticks;
  game.wait(seconds(0.5));
  const remark = apples.some(({ last }) => last.frame.tick > paused) &&
    "Your apples go on falling after a click on “Pause”, and ours stop.";
  yield { ...onFigure({ frame: robot.look(), figure: pause }), remark };
}
