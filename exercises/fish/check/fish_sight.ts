// Picks the fish out of a picture, even if it is drawn wrongly.
import {
  best,
  centre,
  containsPoint,
  cornersOf,
  type Figure,
  type Frame,
  freshest,
  isAbout,
  isBlue,
  isGreen,
  isRed,
  isSameSize,
  type Sighting,
  widen,
} from "../../../checker/kit.ts";

/** Two signs of a fish are enough in something that swims. What stands still needs three. */
export const LIKENESS = { swimming: 4, still: 6 };
const SMALLEST_BODY = 8;

/** `model` is the body as it looked in some other frame. It may be outside the window. */
export function bodyIn({ figures }: Frame, model: Figure): Figure[] {
  const alike = freshest(figures.filter((figure) => looksAlike(figure, model)));
  // A fish that restarts may be drawn again in the same frame. The next frame will show that.
  return alike.length > 1
    ? [best(alike, (figure) => likeness(figure, figures))!]
    : alike;
}

/** A fish may change its colour, as long as it doesn't take a barrier's. */
function looksAlike(figure: Figure, model: Figure): boolean {
  return figure.kind === model.kind && isSameSize(figure, model) &&
    (figure.fill === model.fill ||
      isBlue(model.fill) && figure.place.line === model.place.line &&
        !isRed(figure.fill) && !isGreen(figure.fill));
}

/** The figure that is most like a fish's body, and how like one it is. */
export function likeliestBody(
  frame: Frame,
): { body: Figure; likeness: number } | undefined {
  const { window } = frame;
  const figures = freshest(frame.figures);
  const candidates = figures.filter(({ kind, width, height, control, shape }) =>
    kind !== "line" && kind !== "text" &&
    (shape || control?.kind !== "button") &&
    Math.min(width, height) >= SMALLEST_BODY &&
    width <= window.width / 3 && height <= window.height / 2
  ).map((body) => ({ body, likeness: likeness(body, figures) }));
  // A tile that the fish is over shares its signs, so the one on top wins a tie.
  return best(candidates.reverse(), ({ likeness }) => likeness);
}

function likeness(body: Figure, figures: Figure[]): number {
  const isBarrierSized = figures.some((other) =>
    other !== body && isRed(other.fill) && isSameSize(other, body)
  );
  const signs: [isPresent: boolean, weight: number][] = [
    [body.kind === "image", 4],
    [isBlue(body.fill), 3],
    [tailOf(body, figures).length > 1, 3],
    [eyesOf(body, figures).length > 0, 2],
    [body.kind === "rect", 1],
    [isBarrierSized, 0.5],
  ];
  return signs.reduce((sum, [is, weight]) => is ? sum + weight : sum, 0);
}

/** The small figures that are drawn on top of the body. */
export function eyesOf(body: Figure, figures: Figure[]): Figure[] {
  return figures.slice(figures.indexOf(body) + 1).filter((figure) =>
    figure.kind !== "text" &&
    (figure.kind !== "line" || figure.width + figure.height === 0) &&
    figure.width * figure.height < body.width * body.height &&
    figure.width <= body.width && figure.height <= body.height &&
    containsPoint(body, centre(figure))
  );
}

/** The lines and polygons that start on the body and reach out to its left. */
export function tailOf(body: Figure, figures: Figure[]): Figure[] {
  return figures.filter((figure) =>
    figure.x < body.x - 1 && figure.width <= 3 * body.width &&
    figure.height <= 3 * body.height &&
    cornersOf(figure.shape).some((corner) =>
      containsPoint(widen(body, 2), corner)
    )
  );
}

/** A move to the left is a restart. */
export function hasRestarted(before: Sighting, after: Sighting): boolean {
  return after.figure.x < before.figure.x - 0.5;
}

export function isSameRow(a: Sighting, b: Sighting): boolean {
  return isAbout(a.figure.y, b.figure.y);
}
