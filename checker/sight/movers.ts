// Picks out what moves, without knowing what it should look like.
import { widen } from "../../engine/figure.ts";
import type { Box } from "../../engine/shapes.ts";
import type { Point } from "../../runtime/mod.ts";
import { best, groupsOf } from "../statistics.ts";
import { boxOf, distance, isSameBox, isSameSize, overlaps } from "./boxes.ts";
import type { Figure } from "./figures.ts";
import type { Frame } from "./frame.ts";
import type { Subject, Track } from "./tracks.ts";

/** A figure that is somewhere else in one picture than in another. */
export interface Shift extends Point {
  figure: Figure;
}

/** A shower of sparks would cost more to follow than all the rest. */
const MOST_OF_ONE_ORIGIN = 60;
/** A longer move between two frames is a jump, as a share of the window. */
const LONGEST_MOVE = 1 / 5;

/** Figures of one origin are drawn by one line, or are controls of one kind. */
export function originOf({ shape, control, place }: Figure): string {
  return shape ? `${place.file}:${place.line}` : control!.kind;
}

/** With its thickness, which is all that a line or a point has. */
export function bodyOf(figure: Figure): Box {
  return figure.kind === "line"
    ? widen(figure, figure.shape!.strokeWidth / 2)
    : boxOf(figure);
}

export function sizeOf(figure: Figure): number {
  const { width, height } = bodyOf(figure);
  return width * height;
}

/** The figures of one picture that don't stand just so in the other. Words are left out. */
export function newIn(frame: Frame, other: Frame): Figure[] {
  const keyOf = (one: Figure): string =>
    `${one.x} ${one.y} ${one.width} ${one.height}`;
  const known = new Set(other.fresh.map(keyOf));
  return frame.fresh.filter((one) =>
    one.kind !== "text" && !known.has(keyOf(one))
  );
}

/** How far each figure is from its place in the other picture. */
export function shiftsIn(frame: Frame, other: Frame): Shift[] {
  const left = newIn(other, frame);
  return newIn(frame, other).flatMap((figure) => {
    const alike = left.filter((one) => isSameSize(one, figure, 2));
    const was = best(alike, (one) => -distance(one, figure));
    return was ? { figure, x: figure.x - was.x, y: figure.y - was.y } : [];
  });
}

/** A bounce may set a thing clear of what it hit, but only a fresh start takes it much further than its stride. */
export function canMove(
  from: Figure,
  to: Figure,
  { window }: Frame,
  { stride }: Track,
): boolean {
  const { width, height } = bodyOf(from);
  const usual = stride > 0
    ? 4 * stride + Math.max(width, height) + 10
    : Infinity;
  return originOf(from) === originOf(to) &&
    distance(from, to) <
      Math.min(usual, LONGEST_MOVE * Math.min(window.width, window.height));
}

/** A subject for one run: everything, for as long as it keeps moving. */
export function allThatMoves(): Subject {
  let last: Frame | undefined;
  let moved: Figure[] = [];
  return {
    keepsPath: true,
    canBecome: canMove,
    pick(frame): Figure[] {
      const now = last ? newIn(frame, last) : [];
      last = frame;
      // A form may be painted more often than its timer moves anything.
      if (now.length > 0) moved = now;
      return groupsOf(moved, originOf)
        .filter(({ length }) => length <= MOST_OF_ONE_ORIGIN).flat();
    },
  };
}

/** Leaves out what only goes along with something larger: a stalk, a highlight or a trail. */
export function wholesAmong(tracks: Track[]): Track[] {
  const isPartOf = (part: Track, whole: Track): boolean =>
    (sizeOf(whole.figure) - sizeOf(part.figure) ||
        tracks.indexOf(whole) - tracks.indexOf(part)) > 0 &&
    [part.path[part.path.length >> 1], part.last].every(({ frame, figure }) => {
      const beside = whole.path.find((one) => one.frame === frame);
      return beside &&
        overlaps(widen(bodyOf(beside.figure), 4), bodyOf(figure));
    });
  return tracks.filter((part) => !tracks.some((one) => isPartOf(part, one)));
}

/** It is in the same place, and looks the same. */
export function isUnchanged(one: Figure, other: Figure): boolean {
  const picture = ({ shape, control }: Figure): unknown =>
    shape
      ? "image" in shape ? shape.image : "text" in shape && shape.text
      : `${control!.image} ${control!.text}`;
  return isSameBox(one, other) && one.fill === other.fill &&
    one.stroke === other.stroke && picture(one) === picture(other);
}
