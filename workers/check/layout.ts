// Where a program's windows lie in the picture. The painter and the page's input must agree on it.
import type { Replay } from "../../checker/result.ts";
import type { Box, Size } from "../../engine/shapes.ts";
import { holds } from "../../runtime/metrics/hits.ts";
import type { Point, Screen, WindowView } from "../../runtime/mod.ts";
import type { Marks } from "../protocol.ts";

/** The runtime's desktop. What lies beyond it can't be seen. */
const DESKTOP = { width: 1920, height: 1080 };
const MARGIN = 16;
/** It leaves room to drag two small windows apart. */
const NARROWEST_DESKTOP = 520;
const SMALLEST_TITLE_BAR = 30;
/** A wide desktop is scaled far down, and its titles must still be read. */
const TITLE_BARS_PER_WIDTH = 22;

/** Its box is the window's client area. */
export interface PlacedWindow extends Box {
  window: WindowView;
  /** A lone window has none, as the page's own frame stands for it. */
  titleBar?: Box;
}

export interface Layout extends Size {
  /** Back to front. Message boxes are left to the page. */
  windows: PlacedWindow[];
}

/** A lone window fills the picture. Several are shown on the part of the desktop that holds them. */
export function layOut(screen: Screen): Layout {
  const windows = screen.windows.filter(({ kind }) => kind !== "message-box");
  if (windows.length < 2) {
    const { width, height } = windows[0] ?? { width: 400, height: 300 };
    return {
      width: Math.max(1, width),
      height: Math.max(1, height),
      windows: windows.map((window) => ({ window, x: 0, y: 0, width, height })),
    };
  }

  // The picture would otherwise slide away under a window that is being dragged.
  const boxes = windows.map((window) => ({ ...window, ...window.draggedFrom }));
  const across = span(boxes.flatMap(({ x, width }) => [x, x + width]));
  const down = span(boxes.flatMap(({ y, height }) => [y, y + height]));
  const [left, edge] = within(across, DESKTOP.width);
  const right = Math.max(edge, left + NARROWEST_DESKTOP);
  const [top, bottom] = within(down, DESKTOP.height);
  const barHeight = Math.max(
    SMALLEST_TITLE_BAR,
    Math.round((right - left) / TITLE_BARS_PER_WIDTH),
  );
  return {
    width: right - left + 2 * MARGIN,
    height: bottom - top + barHeight + 2 * MARGIN,
    windows: windows.map((window) => {
      const { width, height } = window;
      const x = window.x - left + MARGIN;
      const y = window.y - top + MARGIN;
      const titleBar = { x, y, width, height: barHeight };
      return { window, x, y: y + barHeight, width, height, titleBar };
    }),
  };
}

export function closeButtonOf({ x, y, width, height }: Box): Box {
  return { x: x + width - height, y, width: height, height };
}

/** A box of a window's client area, as a box of the picture. */
export function inPicture({ x, y }: PlacedWindow, box: Box): Box {
  return { x: x + box.x, y: y + box.y, width: box.width, height: box.height };
}

/** Where a replay's mark and its named things lie in the picture. */
export function markIn(screen: Screen, mark: Replay["mark"]): Marks {
  const placed = layOut(screen).windows.find(({ window }) =>
    window.id === mark?.window
  );
  if (!mark || !placed) return {};
  return {
    marked: inPicture(placed, mark.box),
    named: mark.named?.map(({ name, box }) => ({
      name,
      box: inPicture(placed, box),
    })),
  };
}

/** The frontmost window whose client area or title bar is at this point of the picture. */
export function windowAt(
  { windows }: Layout,
  point: Point,
): PlacedWindow | undefined {
  return windows.findLast((placed) =>
    !placed.titleBar || holds(placed, point) || holds(placed.titleBar, point)
  );
}

function span(edges: number[]): number[] {
  return [Math.min(...edges), Math.max(...edges)];
}

function within(edges: number[], limit: number): number[] {
  return edges.map((edge) => Math.min(Math.max(edge, 0), limit));
}
