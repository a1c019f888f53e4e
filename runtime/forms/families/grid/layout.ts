// Shows the cells and headings that are in view, each as a part of its grid.
import type { Box } from "../../../../engine/shapes.ts";
import { toText } from "../../../csharp/objects.ts";
import { machine } from "../../../evaluator/machine.ts";
import type { Task } from "../../../evaluator/thread.ts";
import { unsupported } from "../../../problem.ts";
import type { ControlKind, ControlView } from "../../../screen.ts";
import { type ColorValue, type Font, namedColor } from "../../colors.ts";
import { Control } from "../../control.ts";
import { type EventArgs, MouseEventArgs } from "../../events.ts";
import { measure } from "../../graphics.ts";
import { DataTable } from "../data_table.ts";
import { isTicked } from "./editing.ts";
import { CellEventArgs, type Grid } from "./grid.ts";
import type { Cell, Column, ColumnKind, Row } from "./pieces.ts";

export const HEADINGS = { width: 41, height: 23 };
const MIDDLE_LEFT = 16;
const [NO_SIZING, FILL] = [1, 16];
const PADDING = 24;
const KINDS: Record<ColumnKind, ControlKind> = {
  TextBox: "label",
  Link: "label",
  Button: "button",
  CheckBox: "check-box",
  ComboBox: "combo-box",
};

/** A heading lacks its row or its column, and the corner between the headings lacks both. */
class CellPart extends Control {
  override border = 1;
  row: Row | undefined;
  column: Column | undefined;
  isChecked: boolean | undefined;

  constructor(override parent: Grid) {
    super();
  }

  override details(): Partial<ControlView> {
    if (this.kind !== "combo-box") return { checked: this.isChecked };
    const items = this.column!.choices.items.map(toText);
    return { items, selected: items.indexOf(this.text) };
  }

  override *choose(index: number): Task {
    const { parent: grid, row, column } = this;
    if (!row || !column || !(index in column.choices.items)) return;
    yield* grid.form?.focus(grid, "mouse") ?? [];
    yield* grid.moveTo(row.cellIn(column));
    yield* grid.editor.change(column.choices.items[index]);
  }

  override *click(args?: EventArgs): Task {
    const { parent: grid, row, column } = this;
    const place = this.#place();
    if (this.kind === "combo-box" && grid.current === row!.cellIn(column!)) {
      throw unsupported("opening a grid's combo box with the mouse");
    }
    yield* grid.form?.focus(grid, "mouse") ?? [];
    const first = grid.columns.items.find(({ isShown }) => isShown);
    if (row && column) yield* grid.moveTo(row.cellIn(column));
    else if (row && first) yield* grid.moveTo(row.cellIn(first), row);
    else if (column) yield* sortByHeading(grid, column);
    yield* grid.click(args);
    yield* grid.raise("CellClick", place);
    if (!row || !column) return;
    if (column.kind === "CheckBox") yield* grid.editor.toggle();
    if (this.#hasContent) yield* grid.raise("CellContentClick", place);
  }

  /** A click on an empty cell misses its content. */
  get #hasContent(): boolean {
    return this.text !== "" || this.kind !== "label";
  }

  /** The program knows only the grid. */
  override *raise(event: string, args?: EventArgs): Task {
    if (!(args instanceof MouseEventArgs)) return;
    const { button, clicks, x, y } = args;
    const place = Object.assign(this.#place(), { button, clicks, x, y });
    yield* this.parent.raise(
      event,
      new MouseEventArgs(button, clicks, x + this.x, y + this.y),
    );
    yield* this.parent.raise(`Cell${event}`, place);
    if (!this.row && !this.column) return;
    if (!this.row) yield* this.parent.raise(`ColumnHeader${event}`, place);
    else if (!this.column) yield* this.parent.raise(`RowHeader${event}`, place);
    else if (event === "DoubleClick" && this.#hasContent) {
      yield* this.parent.raise("CellContentDoubleClick", place);
    }
  }

  #place(): CellEventArgs {
    return new CellEventArgs(this.column?.index ?? -1, this.row?.index ?? -1);
  }
}

function* sortByHeading(grid: Grid, column: Column): Task {
  const { dataSource, settings } = grid;
  const canSort = !dataSource || dataSource instanceof DataTable;
  const mode = column.settings.get("SortMode") ??
    Number(column.kind === "TextBox");
  if (!canSort || mode !== 1) return;
  yield* grid.sort(column, settings.get("sorted upwards") === column);
}

function widthsOf(grid: Grid, columns: Column[], room: number): number[] {
  const modeOf = ({ settings }: Column) =>
    settings.get("AutoSizeMode") || grid.settings.get("AutoSizeColumnsMode") ||
    NO_SIZING;
  const widths = columns.map((column) => {
    if (modeOf(column) === FILL) return 0;
    if (modeOf(column) === NO_SIZING) return column.width;
    return grid.rows.items.map((row) => row.cellIn(column).text)
          .concat(column.heading)
          .reduce(
            (most, text) => Math.max(most, measure(text, grid.font).width),
            0,
          ) + PADDING | 0;
  });
  const left = widths.reduce((rest, width) => rest - width, room);
  const share = left / widths.filter((width) => width === 0).length | 0;
  return widths.map((width) => width || Math.max(share, 0));
}

/** It scrolls only as far as it must to show the current cell. */
function firstRowInView(grid: Grid, rows: Row[], room: number): number {
  const wanted = rows.indexOf(grid.current?.row as Row);
  if (grid.editor.wantsInView && wanted >= 0) {
    const fitting = Math.max(room / rows[wanted].height | 0, 1);
    grid.top = Math.max(Math.min(grid.top, wanted), wanted - fitting + 1);
  }
  grid.editor.wantsInView = false;
  return Math.max(Math.min(grid.top, rows.length - 1), 0);
}

function looksOf(grid: Grid, cell: Cell): Partial<CellPart> {
  const { kind } = cell.column!;
  const draft = cell === grid.current ? grid.editor.draft : undefined;
  const prefix = grid.isSelected(cell) ? "Selection" : "";
  const color = (name: string, plain: string, selected: string) =>
    cell.style(prefix + name) as ColorValue ??
      namedColor(prefix ? selected : plain);
  const isBox = kind === "CheckBox";
  return {
    kind: KINDS[kind],
    text: isBox ? "" : draft === undefined ? cell.text : toText(draft),
    isChecked: isBox ? isTicked(draft ?? cell.value) : undefined,
    ownBackColor: color("BackColor", "Window", "Highlight"),
    ownForeColor: color("ForeColor", "ControlText", "HighlightText"),
    ownFont: cell.style("Font") as Font,
    textAlign: cell.style("Alignment") as number || MIDDLE_LEFT,
  };
}

function headingLooks(text: string): Partial<CellPart> {
  return {
    kind: "label",
    text,
    isChecked: undefined,
    ownBackColor: namedColor("Control"),
    ownForeColor: namedColor("ControlText"),
    ownFont: undefined,
    textAlign: MIDDLE_LEFT,
  };
}

export function layOutCells(grid: Grid): void {
  const { settings, handlers, source } = grid;
  const parts: CellPart[] = [];
  const handlerOf = (events: string) =>
    events.split(" ").map((event) => handlers.get(event)).find(Boolean) ?? null;
  const show = (
    box: Box,
    looks: Partial<CellPart>,
    row?: Row,
    column?: Column,
  ) => {
    if (box.width <= 0 || box.height <= 0 || box.x >= grid.width) return;
    machine.spend(20);
    const part = grid.parts[parts.length] as CellPart ?? new CellPart(grid);
    parts.push(Object.assign(part, box, looks, { row, column, source }));
    // A label would take a lone & for a shortcut.
    part.text = part.text.replaceAll("&", "&&");
    part.handlers.set(
      "Click",
      handlerOf("CellClick CellContentClick"),
    );
    part.handlers.set(
      "DoubleClick",
      handlerOf(
        "CellDoubleClick CellContentDoubleClick CellMouseDoubleClick RowHeaderMouseDoubleClick ColumnHeaderMouseDoubleClick DoubleClick",
      ),
    );
  };
  const lengthOf = (name: string, side: "Width" | "Height", usual: number) =>
    settings.get(`${name}HeadersVisible`) === false
      ? 0
      : settings.get(`${name}Headers${side}`) as number ?? usual;
  const left = lengthOf("Row", "Width", HEADINGS.width);
  let y = lengthOf("Column", "Height", HEADINGS.height);
  const columns = grid.columns.items.filter(({ isShown }) => isShown);
  const widths = widthsOf(grid, columns, grid.width - left);
  const across = (y: number, height: number, row?: Row) => {
    let x = left;
    columns.forEach((column, i) => {
      const looks = row
        ? looksOf(grid, row.cellIn(column))
        : headingLooks(column.heading);
      show({ x, y, width: widths[i], height }, looks, row, column);
      x += widths[i];
    });
  };
  if (columns.length > 0) {
    show({ x: 0, y: 0, width: left, height: y }, headingLooks(""));
  }
  across(0, y);
  const rows = grid.allRows.filter(({ isShown }) => isShown);
  for (const row of rows.slice(firstRowInView(grid, rows, grid.height - y))) {
    if (y >= grid.height) break;
    const { height } = row;
    show(
      { x: 0, y, width: left, height },
      headingLooks(toText(row.cellIn(null).value)),
      row,
    );
    across(y, height, row);
    y += height;
  }
  grid.parts = parts;
}
