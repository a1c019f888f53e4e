// How a TableLayoutPanel gives each child a cell, and each row and column its size.
import type { Box, Size } from "../../../engine/shapes.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Instance, Sequence } from "../../evaluator/values.ts";
import { Control } from "../control.ts";
import { ANCHOR, DOCK } from "../layout.ts";

export const SIZE_TYPES = ["AutoSize", "Absolute", "Percent"];
const [ABSOLUTE, PERCENT] = [1, 2];

/** A row's or a column's. */
export class Style extends Instance {
  /** Known once it is added to a table. */
  table: TablePanel | undefined;

  constructor(public sizeType = 0, public size = 0) {
    super();
  }
}

export class Styles extends Sequence<Style> {
  constructor(readonly table: TablePanel) {
    super();
  }
}

/** With a column or a row of −1, a child takes the next cell that is free. */
export interface Cell {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

const ACROSS = {
  start: "x",
  length: "width",
  index: "column",
  span: "columns",
  margin: "horizontal",
  anchors: [ANCHOR.left, ANCHOR.right],
  docks: [DOCK.left, DOCK.right],
} as const;
const DOWN = {
  start: "y",
  length: "height",
  index: "row",
  span: "rows",
  margin: "vertical",
  anchors: [ANCHOR.top, ANCHOR.bottom],
  docks: [DOCK.top, DOCK.bottom],
} as const;
type Axis = typeof ACROSS | typeof DOWN;

export class TablePanel extends Control {
  readonly columnStyles: Styles = new Styles(this);
  readonly rowStyles: Styles = new Styles(this);
  columnCount = 0;
  rowCount = 0;
  readonly #asked = new WeakMap<Control, Cell>();
  /** The size that a child would have, and the one that its cell last gave it. */
  readonly #sizes = new WeakMap<Control, Record<"own" | "given", Size>>();

  /** The cell that the program has asked for. */
  askedFor(child: Control): Cell {
    const cell = this.#asked.get(child) ??
      { column: -1, row: -1, columns: 1, rows: 1 };
    this.#asked.set(child, cell);
    return cell;
  }

  /** Where each child that shows really is. The table gains as many rows as they need. */
  cells(): Map<Control, Cell> {
    const children = this.children.items.filter(({ isShown }) => isShown);
    machine.spend(10 * children.length);
    const isFixed = (child: Control): boolean =>
      Math.min(this.askedFor(child).column, this.askedFor(child).row) >= 0;
    const fixed = children.filter(isFixed);
    const across = this.columnCount > 0 ? this.columnCount : Math.max(
      1,
      ...fixed.map((child) => endOf(this.askedFor(child), ACROSS)),
    );
    const [cells, taken] = [new Map<Control, Cell>(), new Set<number>()];
    const take = (child: Control, from: number): number => {
      const { rows, columns: span } = this.askedFor(child);
      const columns = Math.min(span, across);
      machine.reserve(rows * columns);
      const covered = (at: number): number[] =>
        Array.from(
          { length: rows * columns },
          (_, i) => at + i % columns + across * Math.floor(i / columns),
        );
      let at = from;
      while (
        at % across + columns > across || covered(at).some((i) => taken.has(i))
      ) machine.spend(rows * columns), at++;
      for (const index of covered(at)) taken.add(index);
      const [column, row] = [at % across, Math.floor(at / across)];
      cells.set(child, { column, row, columns, rows });
      return at + columns;
    };
    for (const child of fixed) {
      const { column, row } = this.askedFor(child);
      take(child, row * across + Math.min(column, across));
    }
    let next = 0;
    for (const child of children) if (!isFixed(child)) next = take(child, next);
    return cells;
  }

  override contentSize(): Size {
    const [cells, area] = [this.cells(), this.displayArea()];
    const [width, height] = [ACROSS, DOWN].map((axis) =>
      sum(this.#lengths(cells, axis)) + this[axis.length] - area[axis.length]
    );
    return { width, height };
  }

  override *arrangeChildren(): Task {
    const [cells, area] = [this.cells(), this.displayArea()];
    const [widths, heights] = [ACROSS, DOWN].map((axis) =>
      this.#lengths(cells, axis, area[axis.length])
    );
    const edge = (lengths: number[], index: number): number =>
      Math.floor(sum(lengths.slice(0, index)));
    for (const [child, cell] of cells) {
      const [x, y] = [edge(widths, cell.column), edge(heights, cell.row)];
      const room = child.margin.inside({
        x: area.x + x,
        y: area.y + y,
        width: edge(widths, endOf(cell, ACROSS)) - x,
        height: edge(heights, endOf(cell, DOWN)) - y,
      });
      const own = this.#ownSize(child);
      const given = {
        ...room,
        ...aligned(child, own, room, ACROSS),
        ...aligned(child, own, room, DOWN),
      };
      this.#sizes.set(child, { own, given });
      yield* child.place(given);
    }
  }

  /** A length that isn't what its cell gave it has been set since. */
  #ownSize(child: Control): Size {
    const { own, given } = this.#sizes.get(child) ?? {};
    const [width, height] = [ACROSS, DOWN].map(({ length }) =>
      child[length] === given?.[length] ? own![length] : child[length]
    );
    return { width, height };
  }

  /** Of each column or row, in this much `room`. Without that, they are as small as their contents allow. */
  #lengths(cells: Map<Control, Cell>, axis: Axis, room?: number): number[] {
    const [{ items }, stated] = axis === ACROSS
      ? [this.columnStyles, this.columnCount]
      : [this.rowStyles, this.rowCount];
    const ends = [...cells.values()].map((cell) => endOf(cell, axis));
    const count = Math.max(stated, 1, ...ends);
    machine.reserve(count);
    machine.spend(count * (cells.size + 1) / 8);
    const styles = Array.from({ length: count }, (_, i) => items[i] ?? AUTO);
    const lengths = styles.map((it) => it.sizeType === ABSOLUTE ? it.size : 0);
    const shares = styles.map((it) => it.sizeType === PERCENT ? it.size : 0);
    const bySpan = [...cells].sort((a, b) => a[1][axis.span] - b[1][axis.span]);
    let forShares = 0;
    for (const [child, cell] of bySpan) {
      const [first, end] = [cell[axis.index], endOf(cell, axis)];
      const lack = this.#ownSize(child)[axis.length] +
        child.margin[axis.margin] - sum(lengths.slice(first, end));
      const share = sum(shares.slice(first, end)) / sum(shares);
      const last = styles.slice(first, end).findLastIndex((it) => !it.sizeType);
      if (share > 0) forShares = Math.max(forShares, Math.ceil(lack / share));
      else if (lack > 0 && last >= 0) lengths[first + last] += lack;
    }
    const rest = room === undefined ? forShares : room - sum(lengths);
    // With no percentages, the last one takes all that is left.
    if (sum(shares) === 0) shares[count - 1] = 1;
    const unit = Math.max(rest, 0) / sum(shares);
    return lengths.map((length, i) => length + unit * shares[i]);
  }
}

const AUTO = { sizeType: 0, size: 0 };

function sum(lengths: number[]): number {
  return lengths.reduce((total, length) => total + length, 0);
}

function endOf(cell: Cell, { index, span }: Axis): number {
  return cell[index] + cell[span];
}

/** A child holds to the sides of its cell that it is anchored or docked to. With neither, it is in the middle. */
function aligned(
  { dock, anchor, autoSize }: Control,
  own: Size,
  room: Box,
  { start, length, anchors, docks }: Axis,
): Partial<Box> {
  const [holdsStart, holdsEnd] = [0, 1].map((side) =>
    dock ? dock !== docks[1 - side] : anchor & anchors[side]
  );
  // We only estimate how large words are, so they aren't cut short.
  const fitted = autoSize ? own[length] : Math.min(own[length], room[length]);
  const size = holdsStart && holdsEnd ? room[length] : fitted;
  const spare = Math.max(room[length] - size, 0);
  const offset = holdsStart ? 0 : holdsEnd ? spare : spare >> 1;
  return { [start]: room[start] + offset, [length]: size };
}
