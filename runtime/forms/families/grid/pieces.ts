// A grid's columns, rows and cells, and their styles.
import { formatValue } from "../../../csharp/format.ts";
import { machine } from "../../../evaluator/machine.ts";
import { Instance, Sequence, type Value } from "../../../evaluator/values.ts";
import type { ItemProperty } from "../item_properties.ts";
import type { Grid } from "./grid.ts";

export type ColumnKind =
  | "TextBox"
  | "Button"
  | "CheckBox"
  | "Link"
  | "ComboBox";

/** What has settings that a grid shows. */
export class Piece extends Instance {
  readonly settings = new Map<string, Value>();
  grid: Grid | undefined;

  constructor() {
    super();
    machine.spend(10);
  }

  invalidate(): void {
    this.grid?.invalidate();
  }
}

export class Style extends Piece {}

export class Column extends Piece {
  name = "";
  heading = "";
  width = 100;
  isShown = true;
  /** It was made for a property of the grid's source. */
  isGenerated = false;
  property: ItemProperty | undefined;
  /** What a column of combo boxes offers. */
  readonly choices = new Sequence();

  constructor(readonly kind: ColumnKind = "TextBox") {
    super();
  }

  get index(): number {
    return this.grid?.columns.items.indexOf(this) ?? -1;
  }

  setHeading(heading: string): void {
    this.settings.set("HeaderText", this.heading = heading);
  }
}

export class Row extends Piece {
  height = 22;
  isShown = true;
  /** What it shows of the grid's source. */
  item: Value = null;
  readonly #cells = new Map<Column | null, Cell>();

  get index(): number {
    const rows = this.grid?.allRows ?? [];
    machine.spend(rows.length / 8);
    return rows.indexOf(this);
  }

  get cells(): Cell[] {
    const columns = this.grid?.columns.items ?? [];
    machine.spend(columns.length);
    return columns.map((column) => this.cellIn(column));
  }

  fill(values: Value[]): void {
    this.cells.forEach((cell, i) => cell.value = values[i] ?? null);
  }

  /** Its heading is the cell without a column. */
  cellIn(column: Column | null): Cell {
    if (!this.#cells.has(column)) {
      this.#cells.set(column, new Cell(this, column));
    }
    return this.#cells.get(column)!;
  }
}

export class Cell extends Piece {
  #value: Value = null;

  constructor(readonly row: Row, readonly column: Column | null) {
    super();
    this.grid = row.grid;
  }

  get value(): Value {
    const { row: { item }, column } = this;
    machine.itemsRead++;
    return item && column?.property ? column.property.get(item) : this.#value;
  }

  set value(value: Value) {
    const { row: { item }, column } = this;
    if (item && column?.property) column.property.set?.(item, value);
    else this.#value = value;
    this.invalidate();
  }

  get text(): string {
    const { settings } = this.column ?? this;
    return settings.get("UseColumnTextForButtonValue")
      ? String(settings.get("Text") ?? "")
      : formatValue(this.value, this.style("Format") as string ?? "");
  }

  get isReadOnly(): boolean {
    const { row, column, grid } = this;
    return [this, row, column!, grid!].some(({ settings }) =>
      settings.get("ReadOnly")
    ) ||
      column!.property !== undefined && !column!.property.set;
  }

  /** The nearest style that says anything of it decides. */
  style(name: string): Value {
    const { row, column, grid } = this;
    return [
      this.settings.get("Style"),
      row.settings.get("DefaultCellStyle"),
      grid!.settings.get("RowsDefaultCellStyle"),
      column?.settings.get("DefaultCellStyle"),
      grid!.settings.get("DefaultCellStyle"),
    ].map((style) => (style as Style | undefined)?.settings.get(name))
      .find((value) => value !== undefined);
  }
}

/** It is in no row, and its value is its column's heading. */
export class ColumnHeading extends Cell {
  constructor(override readonly column: Column) {
    super(Object.assign(new Row(), { grid: column.grid }), column);
  }

  override get value(): Value {
    return this.column.heading;
  }

  override set value(value: Value) {
    this.column.setHeading(formatValue(value, ""));
    this.invalidate();
  }
}
