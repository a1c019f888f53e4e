// Whether each of the file's things is in the program, and what to say of one that wasn't found.
import {
  type Cases,
  contains,
  differences,
  distinct,
  type Figure,
  type Found,
  type Frame,
  isOnShow,
  isSameSize,
  movesAlong,
  NO_WAY_IN,
  type Observation,
  type Sighting,
  sizeOf,
  stepsFrom,
  WHY_STILL,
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
import { answersInput, type Casting, mayBeMenu } from "./casting.ts";
import { risesIn } from "./counting.ts";
import { roleOf, type Thing } from "./file.ts";
import type { Game } from "./game.ts";
import { axisOf } from "./inputs.ts";
import { showsNumberOf } from "./number_names.ts";
import { extentOf, sceneryIn } from "./scenery.ts";
import { hasFlown } from "./survey.ts";
import { AND } from "../lists.ts";

/** As shares of the window, a heart along its top is no larger than the one, and the ground is as wide as the other. */
const [ICON, GROUND] = [1 / 20, 0.9];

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

/** It is the game, in play, but for one thing. */
export function isBegun({ cast, seen }: Casting, things: Thing[]): boolean {
  const found = membersOf(cast).length;
  const wanted = things.filter((thing) => roleOf(thing) !== "number").length;
  const keepsCount = showsNumberOf(things, seen.last);
  // A start screen's words may be in a picture.
  const hasPicture = seen.last.fresh.some(({ kind }) => kind === "image");
  const hasMore = found >= 2 || seen.last.readouts.length > 0;
  return found === wanted - 1 && (keepsCount || hasMore && !hasPicture) &&
    found > 0 && cast.steered.every(({ steering }) => answersInput(steering)) &&
    !mayBeAsking(seen.last);
}

/** It has words that belong to no number, or that say how to start. */
function mayBeAsking(frame: Frame): boolean {
  return frame.captions.some(({ text }) =>
    /\p{L}/u.test(text) && !/\d|:\s*$/.test(text)
  ) || stepsFrom(frame).some(({ kind }) => kind === "start");
}

/** A thing is missing only if nothing on show could be it. */
export function absenceOf(
  thing: Thing,
  casting: Found<Casting>,
  things: Thing[],
): Observation | undefined {
  if (
    membersOf(casting.cast).some((one) => one.thing === thing) ||
    roleOf(thing) === "number"
  ) return undefined;
  const { seen: { opening, last }, isThorough } = casting;
  const message = `We never saw ${spokenThing(thing)}.`;
  if (roleOf(thing) === "free" && hasSceneryMoved(thing, casting)) {
    return { unless: message };
  }
  // A ball may stand and wait to be served, but what falls has nothing to wait for.
  if (isThorough && thing.moves === "down" && nothingFalls(casting)) {
    return { missing: message, hint: `Is it drawn? ${WHY_STILL}` };
  }
  const isCrowd = roleOf(thing) === "still";
  const mayBeThere = [opening, last].some((frame) =>
    candidatesFor(thing, frame, casting).length >= (isCrowd ? 2 : 1)
  );
  // A step that we left untried may serve a ball, but all else is there before that.
  const isSettled = isThorough ||
    roleOf(thing) !== "free" && isBegun(casting, things);
  return mayBeThere || !isSettled
    ? { unless: message }
    : { missing: message, hint: "Draw it first, and then check again." };
}

/** It may have come and gone between two looks. */
function hasSceneryMoved(thing: Thing, { cast, seen }: Casting): boolean {
  const paths = seen.tracks.map(({ path }) => path)
    .filter((path) => movesAlong(path, "x") || movesAlong(path, "y"));
  return paths.filter((path) => thing.moves !== "down" || !onlyRises(path))
    .flat().some(({ frame, figure }) =>
      isOnShow(figure, frame) && sceneryIn(frame, cast).includes(figure)
    );
}

function onlyRises(path: Sighting[]): boolean {
  return !movesAlong(path, "x") &&
    differences(path.map(({ figure }) => figure.y)).every((move) => move <= 0);
}

/** All is where it was, or straight above that. */
function nothingFalls({ cast, seen: { opening, last } }: Casting): boolean {
  const [was, now] = [opening, last].map((frame) => sceneryIn(frame, cast));
  return was.length === now.length &&
    now.every((one) =>
      was.some((old) =>
        isSameSize(old, one) && old.x === one.x && old.y >= one.y
      )
    );
}

function candidatesFor(
  thing: Thing,
  frame: Frame,
  { cast, seen, isRecognised }: Casting,
): Figure[] {
  const { width, height } = frame.window;
  const isIcon = (figure: Figure): boolean =>
    extentOf(figure) <= ICON * height && figure.y < 2 * ICON * height;
  // With no input answered, the paddle may be anywhere, and in small pieces.
  const mayStandThere = (figure: Figure): boolean =>
    isInPlace(figure, thing, frame) ||
    !isRecognised && !isIcon(figure);
  // A ball that waits on the paddle goes along with it, as a part of it would.
  const parts = roleOf(thing) === "free" ? partsIn(frame, cast) : [];
  return [...sceneryIn(frame, cast), ...parts].filter((figure) =>
    sizeOf(figure) < width * height / 4 && figure.width < GROUND * width &&
    mayStandThere(figure) && isOnShow(figure, frame) &&
    !(roleOf(thing) === "steered" && hasFlown(figure, seen, axisOf(thing))) &&
    (figure.kind !== "line" ||
      figure.shape!.strokeWidth > 2 && sizeOf(figure) < 1000)
  );
}

function partsIn(frame: Frame, { steered }: Cast): Figure[] {
  return steered.flatMap((one) => {
    const [box, main] = [boxOfSteered(one, frame), figureOf(one, frame)];
    return frame.fresh.filter((figure) =>
      box && contains(widen(box, 4), figure) && !contains(main!, figure)
    );
  });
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
      doubt: isWrong && !member.isSure &&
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
