// What is on show besides the cast, and whether some of it may be one of the things after all.
import {
  bodyOf,
  contains,
  type Figure,
  type Frame,
  isOnShow,
  newIn,
  originOf,
  overlaps,
  type Sighting,
  sizeOf,
  widen,
} from "../../kit.ts";
import { boxOfSteered, type Cast, figuresOf, isOfCrowd } from "./cast.ts";

/** A ball is at most this many times as long one way as the other. */
const OBLONG = 2.5;

/** The figures that are no words, and no part of any thing. */
export function sceneryIn(
  frame: Frame,
  { free, steered, still }: Cast,
): Figure[] {
  const flying = free.flatMap((one) => figuresOf(one, frame));
  // One line may draw a raindrop as a row of circles.
  const isPart = (figure: Figure): boolean =>
    !!figure.shape && flying.some((one) =>
      originOf(one) === originOf(figure) &&
      overlaps(widen(one, 2 * extentOf(one)), figure) &&
      sizeOf(figure) < sizeOf(one)
    );
  const boxes = [
    ...flying,
    ...steered.flatMap((one) => boxOfSteered(one, frame) ?? []),
    ...frame.fresh.filter((figure) =>
      still.some((one) => isOfCrowd(figure, one))
    ),
  ].map((box) => widen(box, 4));
  return frame.fresh.filter((figure) =>
    figure.kind !== "text" && !figure.control?.text && !isPart(figure) &&
    !boxes.some((box) => contains(box, figure))
  );
}

export function isCompact(figure: Figure): boolean {
  const { width, height } = bodyOf(figure);
  return width < OBLONG * height && height < OBLONG * width;
}

/** Its longer side. */
export function extentOf(figure: Figure): number {
  const { width, height } = bodyOf(figure);
  return Math.max(width, height);
}

/** What is new in `frame`, and may be this ball in another guise: drawn by another line, or at another size. */
export function standInsFor(
  ball: Sighting,
  frame: Frame,
  cast: Cast,
): Figure[] {
  const fresh = newIn(frame, ball.frame);
  return sceneryIn(frame, cast).filter((figure) =>
    fresh.includes(figure) && isCompact(figure) && isOnShow(figure, frame) &&
    extentOf(figure) > extentOf(ball.figure) / 2 &&
    extentOf(figure) < frame.window.height / 4
  );
}
