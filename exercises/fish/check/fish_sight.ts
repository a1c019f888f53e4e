// Picks the fish out of a picture, even if it is drawn wrongly.
import {
  best,
  centre,
  contains,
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

/** How many signs of a fish it has. Each of the plainer ones counts 2 or 3. */
export function likeness(body: Figure, figures: Figure[]): number {
  const isBarrierSized = figures.some((other) =>
    other !== body && isSameSize(other, body) && isRed(other.fill)
  );
  return (body.kind === "image" ? 4 : body.kind === "rect" ? 1 : 0) +
    (isBlue(body.fill) ? 3 : 0) + (tailOf(body, figures).length > 1 ? 3 : 0) +
    (eyesOf(body, figures).length > 0 ? 2 : 0) + (isBarrierSized ? 0.5 : 0);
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
  return figures.filter(({ x, width, height, shape }) =>
    x < body.x - 1 && width <= 3 * body.width && height <= 3 * body.height &&
    cornersOf(shape).some((corner) => containsPoint(widen(body, 2), corner))
  );
}

/** The figures of about a barrier's size, apart from the fish's own and any trail of those. */
export function thingsIn({ frame, figure: body }: Sighting): Figure[] {
  const surroundings = widen(body, body.width, 2);
  const near = frame.figures.filter((figure) => contains(surroundings, figure));
  const eyes = eyesOf(body, near).filter((eye) =>
    eye.width <= body.width * 0.6
  );
  const own = [body, ...tailOf(body, near), ...eyes];
  return frame.figures.filter((figure) =>
    figure.kind !== "text" && figure.kind !== "line" &&
    figure.width <= 4 * body.width && figure.height <= 4 * body.height &&
    !own.some((part) => part === figure || isTrailOf(part, figure))
  );
}

/** The other is an earlier drawing of this part, which was never cleared away. */
export function isTrailOf(part: Figure, other: Figure): boolean {
  return other.shape?.origin.frame! < part.shape?.origin.frame! &&
    other.place.line === part.place.line && other.fill === part.fill;
}

/** A move to the left is a restart. */
export function hasRestarted(before: Sighting, after: Sighting): boolean {
  return after.figure.x < before.figure.x - 0.5;
}

export function hasRunAway({ figure, frame }: Sighting): boolean {
  return figure.x > 2 * frame.window.width;
}

export function isSameRow(a: Sighting, b: Sighting): boolean {
  return isAbout(a.figure.y, b.figure.y);
}
