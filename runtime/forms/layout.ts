// Docking and anchoring.
import type { Size } from "../../engine/shapes.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import type { Control } from "./control.ts";

export const ANCHOR = { top: 1, bottom: 2, left: 4, right: 8 };
export const DOCK = { top: 1, bottom: 2, left: 3, right: 4, fill: 5 };

export const NO_LIMIT: Size = { width: 0, height: 0 };

/** A length that is wanted, within a control's `MinimumSize` and `MaximumSize`. */
export function limited(
  control: Control,
  wanted: Size,
  side: keyof Size,
): number {
  const most = control.maximumSize[side] || Infinity;
  return Math.max(Math.min(wanted[side], most), control.minimumSize[side]);
}

/** Each docked child takes an edge of the room that is left, starting with the one at the back. */
export function* layOut(parent: Control): Task {
  machine.spend(parent.children.items.length);
  if (parent.arrangeChildren) return yield* parent.arrangeChildren();
  const room = parent.displayArea();
  for (const child of parent.children.items.toReversed()) {
    if (!child.dock || !child.isShown) continue;
    const box = { ...room };
    if (child.dock === DOCK.top || child.dock === DOCK.bottom) {
      box.height = child.height;
      room.height -= child.height;
      if (child.dock === DOCK.top) room.y += child.height;
      else box.y += room.height;
    } else if (child.dock !== DOCK.fill) {
      box.width = child.width;
      room.width -= child.width;
      if (child.dock === DOCK.left) room.x += child.width;
      else box.x += room.width;
    }
    yield* child.place({
      ...box,
      width: Math.max(box.width, 0),
      height: Math.max(box.height, 0),
    });
  }
}

/** Keeps each child's distance from the edges that it is anchored to, after its parent has grown. */
export function* moveAnchored(parent: Control, growth: Size): Task {
  for (const child of [...parent.children.items]) {
    if (child.dock) continue;
    const { anchor } = child;
    const [x, width] = follow(
      child.x,
      child.width,
      growth.width,
      anchor & ANCHOR.left,
      anchor & ANCHOR.right,
    );
    const [y, height] = follow(
      child.y,
      child.height,
      growth.height,
      anchor & ANCHOR.top,
      anchor & ANCHOR.bottom,
    );
    yield* child.place({ x, y, width, height });
  }
}

function follow(
  start: number,
  length: number,
  growth: number,
  holdsStart: number,
  holdsEnd: number,
): number[] {
  if (holdsStart) {
    return [start, holdsEnd ? Math.max(length + growth, 0) : length];
  }
  return [start + (holdsEnd ? growth : Math.trunc(growth / 2)), length];
}
