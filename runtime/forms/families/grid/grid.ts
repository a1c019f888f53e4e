// A `DataGridView`'s rows and columns, and which of its cells are selected.
import { spliceItems } from "../../../common/lists.ts";
import { compare, thrown } from "../../../csharp/objects.ts";
import { machine } from "../../../evaluator/machine.ts";
import type { Task } from "../../../evaluator/thread.ts";
import { Sequence, type Value } from "../../../evaluator/values.ts";
import { namedColor } from "../../colors.ts";
import { Control } from "../../control.ts";
import type { DataSource, Watcher } from "../../data_sources.ts";
import { EventArgs, type KeyPressEventArgs } from "../../events.ts";
import { arrowStep, KEY } from "../../keys.ts";
import { allowsAdding, showSource } from "./binding.ts";
import { Editor } from "./editing.ts";
import { layOutCells } from "./layout.ts";
import { type Cell, type Column, Row } from "./pieces.ts";

export const FULL_ROW = 1;

export class CellEventArgs extends EventArgs {
  constructor(readonly column: number, readonly row: number) {
    super();
  }

  static of({ column, row }: Cell): CellEventArgs {
    return new CellEventArgs(column?.index ?? -1, row.index);
  }
}

export class Grid extends Control implements Watcher {
  override isSelectable = true;
  override border = 1;
  override ownBackColor = namedColor("AppWorkspace");
  readonly columns = new Sequence<Column>();
  /** Without the empty one at the end, in which a person may type. */
  readonly rows = new Sequence<Row>();
  readonly editor: Editor = new Editor(this);
  template: Row = Object.assign(new Row(), { grid: this });
  emptyRow: Row = this.newRow();
  dataSource: DataSource | null = null;
  current: Cell | null = null;
  /** The latest comes first. */
  selection: (Cell | Row)[] = [];
  selectionMode = 3;
  offersEmptyRow = true;
  generatesColumns = true;
  /** The first row in view. */
  top = 0;

  get hasEmptyRow(): boolean {
    return this.offersEmptyRow && this.columns.items.length > 0 &&
      (!this.dataSource || allowsAdding(this.dataSource));
  }

  get allRows(): Row[] {
    const { items } = this.rows;
    machine.spend(items.length / 64);
    return this.hasEmptyRow ? [...items, this.emptyRow] : items;
  }

  newRow(item: Value = null): Row {
    const { height } = this.template;
    return Object.assign(new Row(), { grid: this, height, item });
  }

  isSelected(piece: Cell | Row): boolean {
    return this.selection.some((other) =>
      other === piece || "row" in piece && other === piece.row
    );
  }

  *setSelection(selection: (Cell | Row)[]): Task {
    const old = this.selection;
    machine.spend(old.length + selection.length);
    this.selection = selection;
    if (
      old.length === selection.length && old.every((p, i) => p === selection[i])
    ) return;
    this.invalidate();
    if (this.form?.isOpen) yield* this.raise("SelectionChanged");
  }

  /** What selecting a cell selects. */
  unitOf(cell: Cell): Cell | Row {
    return this.selectionMode === FULL_ROW ? cell.row : cell;
  }

  *moveTo(cell: Cell | null, selected = cell && this.unitOf(cell)): Task {
    if (cell !== this.current) yield* this.editor.commit();
    const hasMoved = cell !== this.current;
    const { current: old } = this;
    if (hasMoved && old && old.row.index >= 0) {
      yield* this.raise("CellLeave", CellEventArgs.of(old));
      if (old.row !== cell?.row) {
        yield* this.raise("RowLeave", CellEventArgs.of(old));
      }
    }
    // As on Windows, the current row is still the old one.
    if (cell && cell.row !== old?.row) {
      yield* this.raise("RowEnter", CellEventArgs.of(cell));
    }
    this.current = cell;
    if (hasMoved && cell) {
      yield* this.raise("CellEnter", CellEventArgs.of(cell));
    }
    if (hasMoved && cell) this.editor.wantsInView = true;
    yield* this.setSelection(selected ? [selected] : []);
    if (hasMoved) yield* this.raise("CurrentCellChanged");
  }

  /** After rows or columns have come or gone. `place` is where the current row was. */
  *settle(place = 0): Task {
    const { current, columns: { items: columns } } = this;
    const stays = (piece: Cell | Row): boolean =>
      "row" in piece
        ? stays(piece.row) && columns.includes(piece.column!)
        : piece.index >= 0;
    this.invalidate();
    if (current && stays(current)) {
      return yield* this.setSelection(this.selection.filter(stays));
    }
    const { items: rows } = this.rows;
    const row = rows[Math.min(place, rows.length - 1)];
    const column = columns.find(({ isShown }) => isShown);
    this.editor.cancel();
    yield* this.moveTo(
      row && column && this.form?.isOpen ? row.cellIn(column) : null,
    );
  }

  *spliceRows(index: number, count: number, added: Row[] = []): Task {
    if (added.length > 0 && this.columns.items.length === 0) {
      throw thrown(
        "InvalidOperationException",
        "No row can be added to a DataGridView control that does not have columns. Columns must be added first.",
      );
    }
    spliceItems(this.rows, index, count, added);
    yield* this.settle(count > 0 ? index : 0);
  }

  *spliceColumns(index: number, count: number, added: Column[] = []): Task {
    for (const column of added) column.grid = this;
    spliceItems(this.columns, index, count, added);
    if (this.columns.items.length === 0) this.rows.items = [];
    yield* this.settle();
  }

  *sort(column: Column, isDescending: boolean): Task {
    const { items } = this.rows;
    const values = new Map(items.map((row) => [row, row.cellIn(column).value]));
    machine.spend(10 * items.length);
    items.sort((a, b) =>
      compare(values.get(a), values.get(b)) * (isDescending ? -1 : 1)
    );
    this.settings.set("sorted upwards", !isDescending && column);
    yield* this.settle();
  }

  *showSource(): Task {
    yield* showSource(this);
  }

  override *load(): Task {
    yield* super.load();
    yield* this.settle();
  }

  /** As on Windows, it reads its source's values whenever it is painted. */
  override *paint(): Task {
    layOutCells(this);
    this.touch();
    yield* super.paint();
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0 || keyData === KEY.enter ||
      keyData === KEY.escape && this.editor.isBusy;
  }

  override *useKey(keyData: number): Task {
    const { current } = this;
    if (keyData === KEY.escape) this.editor.cancel();
    const step = keyData === KEY.enter ? 1 : arrowStep(keyData);
    if (!current || step === 0) return;
    yield* this.editor.commit();
    const next = <Piece extends Row | Column>(all: Piece[], from: Piece) => {
      const shown = all.filter(({ isShown }) => isShown);
      return shown[shown.indexOf(from) + step] ?? from;
    };
    yield* this.moveTo(
      keyData === KEY.left || keyData === KEY.right
        ? current.row.cellIn(next(this.columns.items, current.column!))
        : next(this.allRows, current.row).cellIn(current.column),
    );
  }

  override *raise(event: string, args?: EventArgs): Task {
    if (event === "Leave") yield* this.editor.commit();
    yield* super.raise(event, args);
    const press = args as KeyPressEventArgs;
    if (event === "KeyPress" && !press.isHandled) {
      yield* this.editor.type(press.character);
    }
  }
}
