// Whether each of the file's things is in the program, and what to say of one that wasn't found.
import {
  type Cases,
  contains,
  distinct,
  type Figure,
  type Found,
  type Frame,
  isOnShow,
  NO_WAY_IN,
  type Observation,
  sizeOf,
  widen,
  wrong,
} from "../../kit.ts";
import {
  boxOfSteered,
  type Cast,
  crowdOf,
  figureOf,
  figuresOf,
  isInPlace,
  membersOf,
  namedIn,
  onThing,
} from "./cast.ts";
import { type Casting, mayBeMenu } from "./casting.ts";
import { risesIn, sceneryIn } from "./counting.ts";
import { roleOf, type Thing } from "./file.ts";
import type { Game } from "./game.ts";
import { AND } from "../lists.ts";

export function spokenThing(
  { name, moves, place, shape, count, colour }: Thing,
): string {
  const signs = [
    colour && `is ${colour}`,
    moves && `moves ${moves}`,
    shape && "is a number",
    count && !moves && "is one of many",
    place && `is at the ${place}`,
  ].filter((sign) => typeof sign === "string");
  return `“${name}”, which ${AND.format(signs)}`;
}

/** Why no rule can be judged, if the program isn't known for the game. */
export function unrecognised(
  { cast, seen, isRecognised }: Casting,
  things: Thing[],
): Observation | undefined {
  if (isRecognised) return undefined;
  if (mayBeMenu(seen.last)) return NO_WAY_IN;
  const found = membersOf(cast).map(({ thing }) => thing);
  const unseen = things.find((thing) =>
    roleOf(thing) !== "number" && !found.includes(thing)
  );
  return {
    unless: unseen
      ? `We never saw ${spokenThing(unseen)}.`
      : `No key or mouse move that we tried moves the ${
        cast.steered[0].thing.name
      }.`,
  };
}

/** A thing is missing only if nothing on show could be it. */
export function absenceOf(
  thing: Thing,
  { cast, seen, isThorough }: Found<Casting>,
): Observation | undefined {
  if (
    membersOf(cast).some((one) => one.thing === thing) ||
    roleOf(thing) === "number"
  ) return undefined;
  const { width, height } = seen.last.window;
  const mayBeIt = [seen.opening, seen.last].some((frame) =>
    // A ball that waits on the paddle goes along with it, as a part of it would.
    [...sceneryIn(frame, cast), ...partsIn(frame, cast)].some((figure) =>
      sizeOf(figure) < width * height / 4 && isInPlace(figure, thing, frame) &&
      isOnShow(figure, frame) &&
      (figure.kind !== "line" ||
        figure.shape!.strokeWidth > 2 && sizeOf(figure) < 1000)
    )
  );
  const message = `We never saw ${spokenThing(thing)}.`;
  return mayBeIt || !isThorough
    ? { unless: message }
    : { missing: message, hint: "Draw it first, and then check again." };
}

function partsIn(frame: Frame, { steered }: Cast): Figure[] {
  return steered.flatMap((one) => {
    const [box, main] = [boxOfSteered(one, frame), figureOf(one, frame)];
    return frame.fresh.filter((figure) =>
      box && contains(widen(box, 4), figure) && !contains(main!, figure)
    );
  });
}

/** A number is missing only if no other could be it, and no picture keeps count. */
export function absenceOfNumber(
  thing: Thing,
  { seen }: Casting,
  { played, countings }: Game,
): Observation | undefined {
  const numbers = countings.get(thing.name)!;
  const { meetings, glimpses } = played;
  const frames = [
    seen.last,
    ...glimpses,
    ...meetings.flatMap(({ before, afters }) => [before, ...afters]),
  ];
  if (frames.some((frame) => numbers.candidatesIn(frame).length > 0)) {
    return undefined;
  }
  const message = `We never saw ${spokenThing(thing)}.`;
  const telling = meetings.filter(({ afters }) => afters.length > 0);
  return telling.length === 0 ||
      telling.some((one) => numbers.hasPictureChanged(one))
    ? { unless: message }
    : { missing: message, hint: "Show it in the window, as text." };
}

export function* existenceCases(
  thing: Thing,
  casting: Casting,
  { played, countings }: Game,
): Cases {
  const { cast, seen: { opening, last } } = casting;
  const claim = thing.name;
  if (roleOf(thing) === "number") {
    const numbers = countings.get(thing.name)!;
    const { meetings, glimpses } = played;
    for (
      const frame of [
        last,
        ...meetings.flatMap(({ afters }) => afters),
        ...glimpses,
      ]
    ) {
      // The 1 in “Player 1” is no score.
      const shown = numbers.candidatesIn(frame).find(({ name, value }) =>
        numbers.isCalledSo(name) || value === 0 ||
        meetings.some((one) => risesIn(one).get(name))
      );
      if (shown) {
        return yield {
          frame,
          mark: shown.caption,
          named: namedIn(cast, frame),
          claim,
        };
      }
    }
    return yield {
      unless: `We couldn't tell which number is the ${thing.name}.`,
    };
  }
  const member = membersOf(cast).find((one) => one.thing === thing)!;
  if ("area" in member) {
    const crowd = distinct(crowdOf(member, opening), ({ x, y }) => `${x} ${y}`);
    const isWrong = typeof thing.count === "number" &&
      crowd.length !== thing.count;
    return yield {
      ...onThing(cast, opening, crowd[0]),
      claim,
      unless: isWrong && !member.isSure &&
        `We couldn't tell which of the shapes are each a ${thing.name}.`,
      fault: isWrong && wrong(
        `We counted ${crowd.length} of “${thing.name}” in the window, and not ${thing.count}.`,
        "Look at where your loops start and end, and at whether they all fit in the window.",
      ),
    };
  }
  const [figure] = "looks" in member
    ? figuresOf(member, last)
    : [figureOf(member, last)];
  const frame = figure ? last : opening;
  yield {
    frame,
    mark: figure ?? ("model" in member ? member.model : member.looks[0].model),
    named: namedIn(cast, frame),
    claim,
  };
}
