// How the fish looks and moves, and what stops it.
import {
  best,
  type Case,
  centre,
  colourName,
  differences,
  type Fault,
  freshest,
  isAbout,
  isBlue,
  isGreen,
  isMultiple,
  isSameSize,
  type Maybe,
  onFigure,
  px,
  type RuleCheck,
  shapeName,
  type Sighting,
  spoken,
  spokenPoint,
  spokenSize,
  spread,
} from "../../../checker/kit.ts";
import { rowOffsetOf } from "./board_rules.ts";
import { eyesOf } from "./fish_sight.ts";
import { TURNS } from "./helm.ts";
import { ofFish, type Seen } from "./seen.ts";

const LAST_COLOUR =
  "A shape gets the colour that was chosen last before it is drawn.";

export const F1: RuleCheck<Seen> = {
  expected: "The body is a blue rectangle, with a green eye in its middle.",
  byHand: "Check that it is a blue rectangle with a green eye in its middle.",
  cases: ofFish(function* ({ swimming, stated }) {
    // An extra may make the fish blink or flash, so one portrait that is right is enough.
    const cases = swimming().portraits.map((fish): Case => {
      const body = fish.figure;
      const size = {
        width: stated.fishWidth ?? body.width,
        height: stated.fishHeight ?? body.height,
      };
      const flaw = body.kind !== "rect" && shapeName(body) ||
        !isBlue(body.fill) && colourName(body.fill) ||
        !isSameSize(body, size) && spokenSize(body);
      return {
        ...onFigure(fish),
        unless: body.kind === "image" &&
          "Your fish is a picture, which we can't look into.",
        fault: flaw
          ? {
            message: `Your fish's body is ${flaw}.`,
            expected: `The body is a blue rectangle of ${spokenSize(size)}.`,
            hint:
              "Look at the call that draws the body, and at the colour that was chosen last before it.",
          }
          : wrongEye(fish),
      };
    });
    yield cases.find(({ fault }) => !fault) ?? cases[0];
  }),
};

function wrongEye({ figure: body, frame }: Sighting): Maybe<Fault> {
  const middle = centre(body);
  const eyes = eyesOf(body, freshest(frame.figures));
  const green = eyes.filter(({ fill, stroke }) => isGreen(fill ?? stroke));
  const eye = green[0] ?? eyes[0];
  const [message, hint] = !eye
    ? [
      "Your fish has no eye that shows.",
      "What is drawn later covers what was drawn before. Is the eye drawn after the body, and on it?",
    ]
    : green.length === 0
    ? [`Your fish's eye is ${colourName(eye.fill ?? eye.stroke)}.`, LAST_COLOUR]
    : [
      `Your fish's eye is at ${
        spokenPoint(centre(eye))
      }, not in the middle of its body.`,
      "The body is placed by its corner. How far is its middle from there?",
    ];
  return !green.map(centre).some(({ x, y }) =>
    isAbout(x, middle.x, body.width / 6) &&
    isAbout(y, middle.y, body.height / 6)
  ) &&
    {
      message,
      hint,
      expected: `A green eye is centred on the body, at ${
        spokenPoint(middle)
      }.`,
      places: [(eye ?? body).place],
    };
}

export const F3: RuleCheck<Seen> = {
  expected:
    "The fish starts just out of sight, with its nose touching the left edge, in one of the rows.",
  byHand: "Check that its x starts at minus its width.",
  claims: { x: "where the fish starts", y: "its starting row" },
  cases: ofFish(function* ({ swimming, fish }, { boards }) {
    const { laps, step, drifts } = swimming();
    if (!step) {
      return yield fish.isThorough
        ? { missing: "This comes once the fish swims." }
        : { needs: "F4" };
    }
    // Whichever game shows the fish furthest left is nearest to showing its true start.
    const { first } = best(boards, ({ first }) => -first.figure.x)!;
    const { x, width } = first.figure;
    const lap = best(laps, (lap) => lap.at(-1)!.figure.x)!;
    const isOneMoveIn = x > -width + 1 && x <= -width + step + 1;
    const wasHidden = first.frame.tick > 2 || first.frame.screen.frame > 3;
    const mayHaveMoved = isOneMoveIn &&
      (wasHidden || !fish.paddle && !showsBeforeMoving(lap));
    yield {
      ...onFigure(lap[0].figure.x === x ? lap[0] : first),
      until: lap.at(-1)!.frame,
      claim: "x",
      unless: mayHaveMoved && !wasHidden && step > width / 2 &&
        `Your first picture has the fish at x = ${
          spoken(x)
        }, which is right only if it has already made one move.`,
      fault: !isAbout(x, -width, 1) && !mayHaveMoved && {
        message: `Your fish starts at x = ${spoken(x)}, ${
          x > -width ? "already in view" : "further out than it needs to"
        }.`,
        happened: `Its nose starts at x = ${spoken(x + width)}.`,
        hint:
          "The body is placed by its left side. Where is that when its right side is at the window's edge?",
        cause: (writes) =>
          writes.starting(
            lap[0].frame,
            lap.at(-1)!.frame,
            (was, now) =>
              isAbout(now - was, lap.at(-1)!.figure.x - lap[0].figure.x),
          ),
      },
    };
    const offset = rowOffsetOf(boards);
    for (const { first } of boards) {
      const { y, height } = first.figure;
      const isOutside = y < -0.5 || y + height / 2 >= first.frame.window.height;
      const isStray = isOutside ||
        !isMultiple(y, height) && !isMultiple(y - offset, height);
      yield {
        ...onFigure(first),
        claim: "y",
        remark: isStray &&
          "Your fish moves up and down by itself, between the rows.",
        fault: isStray && !drifts && {
          message: `Your fish can start at y = ${spoken(y)}, which is ${
            isOutside ? "outside the window" : "between two rows"
          }.`,
          expected: `It starts in a row of the window, at a multiple of ${
            spoken(height)
          } below ${spoken(first.frame.window.height)}.`,
          hint:
            "Which numbers can your random choice give? Think of choosing a whole row first, and only then its y.",
          cause: (writes) => writes.setting(first.frame, y),
        },
      };
    }
  }),
};

/** A move is followed by a whole wait, so a fish whose first wait is short had not yet moved. */
function showsBeforeMoving(lap: Sighting[]): boolean {
  if (lap[0].frame.window.kind === "form" && lap[0].frame.tick === 0) {
    return true;
  }
  const arrivals = lap.filter(({ figure }, i) =>
    figure.x !== lap[i - 1]?.figure.x
  );
  const [first, ...later] = differences(
    arrivals.map(({ frame }) => frame.tick),
  );
  return arrivals.length <= lap.length / 2 && later.length >= 3 &&
    spread(later) === 0 && first < later[0];
}

export const F4: RuleCheck<Seen> = {
  expected: "Each move forward is one body width.",
  byHand: "Check that it moves one body width at a time.",
  standard: "habit",
  cases: ofFish(function* ({ swimming, fish }) {
    const { laps, step } = swimming();
    if (!step) {
      const hint = "What changes the fish's x from one frame to the next?";
      return yield fish.isThorough && !fish.swims
        ? { missing: "Your fish doesn't move forward yet.", hint }
        : { unless: "We couldn't make your fish swim." };
    }
    for (
      const [before, after] of laps.flatMap((lap) =>
        lap.slice(1).map((one, i) => [lap[i], one])
      )
    ) {
      const { x, width } = after.figure;
      // A form may move the fish twice between two pictures, so only the usual move counts.
      if (!isAbout(x - before.figure.x, step) || x < width) continue;
      const isGliding = step < width / 2;
      yield {
        ...onFigure(after),
        fault: !isAbout(step, width) && {
          message: isGliding
            ? `Your fish glides ${
              px(step)
            } at a time, which looks nice, but the assignment asks for jumps of ${
              px(width)
            }.`
            : `Your fish moves ${px(step)} at a time, but its body is ${
              px(width)
            } wide.`,
          happened: `The fish went from x = ${spoken(before.figure.x)} to x = ${
            spoken(x)
          }.`,
          hint: isGliding
            ? "This is a very common choice, and a small change. If whole jumps are too fast, make them less often."
            : "Look at what is added to the fish's x, and at how often that line runs in one move.",
          cause: (writes) =>
            writes.changing(
              before.frame,
              after.frame,
              (was, now) => isAbout(now - was, step, 0.1),
            ),
        },
      };
    }
  }),
};

export const F5: RuleCheck<Seen> = {
  expected: "Up and Down each move the fish by its height.",
  byHand: "Check that Up and Down each move it by its own height.",
  claims: { up: "Up move your fish", down: "Down move your fish" },
  standard: "habit",
  cases: ofFish(function* ({ swimming, helm, deadPresses }) {
    if (!swimming().step) return yield { needs: "F4" };
    const { presses = deadPresses(), drops } = helm() ?? {};
    if (presses.length === 0) {
      yield {
        unless: "We couldn't find out what moves your fish up and down.",
      };
    }
    for (
      const { turn, before, after, drop } of TURNS.flatMap((turn) =>
        presses.filter((press) => press.turn === turn)
      )
    ) {
      const { y, height } = before.figure;
      const [key, due] = turn === "up" ? ["Up", -height] : ["Down", height];
      const moved = `${key} moves your fish ${px(Math.abs(drop))} ${
        drop < 0 ? "up" : "down"
      }`;
      const [message, hint] = !drops
        ? [
          "Up and Down don't move your fish, and nor does any other key or click.",
          "Does your key handler run at all? Check its name letter by letter, and what you compare with the arrow keys.",
        ]
        : drop * due < 0
        ? [`${moved}.`, "On the screen, y grows downward."]
        : [
          drop === 0
            ? `${key} doesn't move your fish.`
            : `${moved}, and its body is ${px(height)} high.`,
          `Follow what your code does to the fish's y when ${key} is pressed, and under what condition.`,
        ];
      yield {
        ...onFigure(after),
        claim: turn,
        // A press that is lost between two frames says nothing of how far the key moves the fish.
        unless: !isAbout(drop, due) &&
          (swimming().drifts && "Your fish moves up and down by itself too." ||
            !isAbout(drop, drops?.[turn] ?? 0) &&
              `${key} didn't do the same each time.`),
        fault: !isAbout(drop, due) && {
          message,
          hint,
          expected: `${key} takes it from y = ${spoken(y)} to y = ${
            spoken(y + due)
          }.`,
          happened: `It ended at y = ${spoken(after.figure.y)}.`,
          cause: (writes) =>
            writes.changing(
              before.frame,
              after.frame,
              (was, now) => isAbout(now - was, drop),
            ),
        },
      };
    }
  }),
};

export const F14: RuleCheck<Seen> = {
  expected: "The game can be paused and unpaused.",
  cases: ofFish(function* ({ pause, swimming }) {
    const { step, portraits: [{ frame }] } = swimming();
    yield step && pause()
      ? { frame }
      : { missing: "We found no pause on P, Space, a click or a button." };
  }),
};

export const F15: RuleCheck<Seen> = {
  expected: "The game lasts a set time, and then an end screen shows.",
  byHand: "Let the time run out, and check that an end screen shows.",
  cases: ofFish(function* ({ clock }) {
    if (!clock()) {
      return yield { missing: "We saw no clock that counts the game's time." };
    }
    const frame = clock()!.end;
    yield frame
      ? { frame }
      : { unless: "Your game has a clock, but we didn't see it end." };
  }),
};
