// Which figures play which of the file's things, in any frame of one student's program.
import {
  along,
  areaOf,
  best,
  blendsIn,
  bodyOf,
  bottom,
  type Box,
  boxAround,
  centre,
  colourName,
  contains,
  type Evidence,
  type Figure,
  type Frame,
  frontOf,
  groupsOf,
  HEADINGS,
  isOnShow,
  isSameColour,
  isSameSize,
  lengthOn,
  originOf,
  otherAxis,
  overlaps,
  right,
  type Sighting,
  sizeOf,
  type Steering,
} from "../../kit.ts";
import type { Named } from "../../result.ts";
import type { Thing } from "./file.ts";

/** Figures that are of one kind. */
export interface Look {
  model: Figure;
  /** Other things have its origin too, so its size must match. */
  isSized: boolean;
}

/** Such as a ball. It has more than one look if the way that each moves doesn't say which is meant. */
export interface Free {
  thing: Thing;
  looks: Look[];
}

/** Such as a paddle. */
export interface Steered {
  thing: Thing;
  model: Figure;
  /** The box round all its parts, while the model is where it is. */
  whole: Box;
  steering: Steering;
}

/** Such as the bricks. */
export interface Still {
  thing: Thing;
  looks: Look[];
  /** Where they stood at first. A paddle may look just like them. */
  area: Box;
  /** No other crowd is on show. */
  isSure: boolean;
}

export interface Cast {
  free: Free[];
  steered: Steered[];
  still: Still[];
}

/** A thing's place reaches this far in from its side of the window. */
const PLACE = 0.4;
/** More outlines would hide the picture. */
const MOST_NAMED = 6;

export function membersOf(cast: Cast): (Free | Steered | Still)[] {
  return [...cast.free, ...cast.steered, ...cast.still];
}

export function isInPlace(box: Box, { place }: Thing, frame: Frame): boolean {
  if (!place) return true;
  const [heading, area] = [HEADINGS[place], areaOf(frame.window)];
  return frontOf(area, heading) - along(box, heading) <=
    PLACE * lengthOn(area, heading.axis);
}

/** A picture's colour isn't known. */
export function hasColour(
  { fill, stroke }: Figure,
  { colour }: Thing,
): boolean {
  const own = fill ?? stroke;
  return !colour || own !== undefined && colourName(own) === colour;
}

/** It may have grown or shrunk, as an extra. */
function isAlike(figure: Figure, model: Figure): boolean {
  const [own, usual] = [bodyOf(figure), bodyOf(model)];
  return figure.kind !== "text" && originOf(figure) === originOf(model) &&
    (["width", "height"] as const).every((side) =>
      own[side] <= 3 * usual[side] + 1 && usual[side] <= 3 * own[side] + 1
    );
}

export function hasLook(figure: Figure, { model, isSized }: Look): boolean {
  return (!isSized || isSameSize(figure, model, 1)) && isAlike(figure, model);
}

/** It has the colour of its background, and no words of its own. */
export function isInvisible({ frame, figure }: Sighting): boolean {
  return !figure.control?.text && blendsIn(figure, frame);
}

/** They may be outside the window. */
export function figuresOf({ thing, looks }: Free, frame: Frame): Figure[] {
  const layers = frame.fresh.filter((figure) =>
    looks.some((look) => hasLook(figure, look)) && hasColour(figure, thing) &&
    (!blendsIn(figure, frame) || isCrossing(figure, frame))
  );
  if (layers.length < 2) return layers;
  // One thing may be drawn several times over, and a ball both before and after its move.
  const figures = groupsOf(layers, spotOf).map((own) => best(own, sizeOf)!);
  return thing.moves === "down"
    ? figures
    : figures.filter((one, i) =>
      !figures.slice(i + 1).some((later) =>
        originOf(later) === originOf(one) && overlaps(later, one)
      )
    );
}

function spotOf(figure: Figure): string {
  const { x, y } = centre(figure);
  return `${originOf(figure)} ${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** A white ball is still there while it crosses a white paddle, and so is a green one in the grass. */
function isCrossing(figure: Figure, { fresh, window }: Frame): boolean {
  return fresh.some((other) =>
    isSameColour(other.fill, figure.fill) && contains(other, figure) &&
    !isSameColour(other.fill, window.background) &&
    sizeOf(other) > sizeOf(figure) &&
    sizeOf(other) < window.width * window.height / 6
  );
}

/** It keeps to its own line of travel, which tells it from the other paddle. */
export function figureOf(
  { model, steering }: Steered,
  frame: Frame,
): Figure | undefined {
  const axis = otherAxis(steering.axis);
  const reach = lengthOn(areaOf(frame.window), axis) / 8;
  return best(frame.fresh, (figure) => {
    const off = Math.abs(centre(figure)[axis] - centre(model)[axis]);
    if (off > reach) return -Infinity;
    const signs = Number(isSameSize(figure, model, 1)) +
      Number(isAlike(figure, model));
    return signs > 0 ? signs * reach - off : -Infinity;
  });
}

export function boxOfSteered(steered: Steered, frame: Frame): Box | undefined {
  const figure = figureOf(steered, frame);
  if (!figure) return undefined;
  const { model, whole } = steered;
  return {
    x: whole.x + figure.x - model.x,
    y: whole.y + figure.y - model.y,
    width: whole.width + figure.width - model.width,
    height: whole.height + figure.height - model.height,
  };
}

export function isOfCrowd(figure: Figure, { looks, area }: Still): boolean {
  return overlaps(figure, area) && looks.some((look) => hasLook(figure, look));
}

/** Those that are on show, within `area` if that is given. */
export function crowdOf(
  still: Still,
  frame: Frame,
  area: Box = areaOf(frame.window),
): Figure[] {
  return frame.figures.filter((figure) =>
    overlaps(figure, area) && isOfCrowd(figure, still) &&
    hasColour(figure, still.thing) && isOnShow(figure, frame)
  );
}

export function boxRound(boxes: Box[]): Box {
  return boxAround(
    boxes.flatMap((box) => [box, { x: right(box), y: bottom(box) }]),
  );
}

/** Marks a figure with all the things named, and cites the line that drew it. */
export function onThing(cast: Cast, frame: Frame, figure: Figure): Evidence {
  return {
    frame,
    mark: bodyOf(figure),
    places: [figure.place],
    cause: () => [],
    named: namedIn(cast, frame),
  };
}

export function namedIn({ free, steered, still }: Cast, frame: Frame): Named[] {
  const named = ({ name }: Thing, boxes: (Box | undefined)[]): Named[] =>
    boxes.flatMap((box) => box ? { name, box } : []).slice(0, MOST_NAMED);
  return [
    ...free.flatMap((one) =>
      named(one.thing, figuresOf(one, frame).map(bodyOf))
    ),
    ...steered.flatMap((one) => named(one.thing, [boxOfSteered(one, frame)])),
    ...still.flatMap((one) => {
      const crowd = crowdOf(one, frame);
      return named(one.thing, crowd.length > 0 ? [boxRound(crowd)] : []);
    }),
  ];
}
