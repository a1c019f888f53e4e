// Docking, anchoring, and containers that size themselves.
import type { Size } from "../../engine/shapes.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import type { Control } from "./control.ts";

export const ANCHOR = { top: 1, bottom: 2, left: 4, right: 8 };
export const DOCK = { top: 1, bottom: 2, left: 3, right: 4, fill: 5 };

const GROW_AND_SHRINK = 0;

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

export function* layOut(parent: Control): Task {
  machine.spend(parent.children.items.length);
  yield* parent.arrangeChildren?.() ?? dockChildren(parent);
  if (parent.fitsContents && parent.layoutSuspensions === 0) yield* fit(parent);
}

/** Those that are being fitted. A new size lays each out again, which must not start another fitting. */
const fitting = new WeakSet<Control>();

function* fit(parent: Control): Task {
  if (fitting.has(parent) || parent.dock === DOCK.fill) return;
  const wanted = extentOf(parent);
  const least = parent.settings.get("AutoSizeMode") === GROW_AND_SHRINK
    ? NO_LIMIT
    : parent;
  const width = Math.max(wanted.width, least.width);
  const height = Math.max(wanted.height, least.height);
  if (width === parent.width && height === parent.height) return;
  fitting.add(parent);
  try {
    yield* parent.setBounds({ width, height });
  } finally {
    fitting.delete(parent);
  }
}

/** The size that holds all of its children. One that follows the far edge asks for no room that way. */
function extentOf(parent: Control): Size {
  if (parent.contentSize) return parent.contentSize();
  const [area, { padding }] = [parent.displayArea(), parent];
  let [right, bottom] = [area.x, area.y];
  const docked = { width: 0, height: 0 };
  for (const child of parent.children.items.filter(({ isShown }) => isShown)) {
    const { dock = 0, anchor = 0 } = parent.arrangeChildren ? {} : child;
    const { x, y, width, height, margin } = child;
    if (dock === DOCK.top || dock === DOCK.bottom) docked.height += height;
    else if (dock === DOCK.left || dock === DOCK.right) docked.width += width;
    else if (dock === DOCK.fill) {
      const inner = child.fitsContents ? extentOf(child) : NO_LIMIT;
      docked.width += inner.width;
      docked.height += inner.height;
    } else {
      if (!(anchor & ANCHOR.right)) {
        right = Math.max(right, x + width + margin.right);
      }
      if (!(anchor & ANCHOR.bottom)) {
        bottom = Math.max(bottom, y + height + margin.bottom);
      }
    }
  }
  const client = parent.clientArea();
  return {
    width: Math.max(right, area.x + docked.width) + padding.right +
      parent.width - client.width,
    height: Math.max(bottom, area.y + docked.height) + padding.bottom +
      parent.height - client.height,
  };
}

/** Each docked child takes an edge of the room that is left, starting with the one at the back. */
function* dockChildren(parent: Control): Task {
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
  if (parent.arrangeChildren) return;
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
