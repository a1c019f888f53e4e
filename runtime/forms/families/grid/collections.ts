// A grid's `Rows` and `Columns`, and a row's `Cells`.
import { FORMS } from "../family.ts";
import { each, type Members } from "../../../binder/library.ts";
import { checked } from "../../../csharp/lists.ts";
import { library, thrown } from "../../../csharp/objects.ts";
import { Query } from "../../../csharp/queries.ts";
import { machine } from "../../../evaluator/machine.ts";
import type { Task } from "../../../evaluator/thread.ts";
import { Sequence, type Value } from "../../../evaluator/values.ts";
import { unsupported } from "../../../problem.ts";
import { announceChange } from "../../data_sources.ts";
import type { Grid } from "./grid.ts";
import { type Cell, Column, type Row } from "./pieces.ts";

/** It follows its owner. A loop through it goes by position, and so allows changes. */
export class Pieces<Owner> extends Query {
  constructor(
    readonly owner: Owner,
    private readonly now: () => Value[],
    typeName: string,
  ) {
    super(function* () {
      for (let i = 0; i < now().length; i++) yield now()[i];
    });
    this.type = library.type(`DataGridView${typeName}Collection`);
  }

  override get items(): Value[] {
    return this.now();
  }
}

export function itemAt<Item>(items: Item[], index: number): Item {
  machine.itemsRead++;
  return items[checked(new Sequence(items), index)];
}

function columnNamed({ columns }: Grid, wanted: string): Column | undefined {
  machine.spend(columns.items.length);
  return columns.items.find(({ name }) =>
    name.toLowerCase() === wanted.toLowerCase()
  );
}

export function cellOf(row: Row, key: number | string): Cell {
  const { grid } = row;
  if (!grid) throw unsupported("the cells of a row that isn't in a grid");
  if (typeof key === "number") {
    return row.cellIn(itemAt(grid.columns.items, key));
  }
  const column = columnNamed(grid, key);
  if (column) return row.cellIn(column);
  throw thrown("ArgumentException", `Column named ${key} cannot be found.`);
}

function requireUnbound({ dataSource }: Grid): void {
  if (!dataSource) return;
  throw thrown(
    "InvalidOperationException",
    "Rows cannot be programmatically added to the DataGridView's rows collection when the control is data-bound.",
  );
}

function* insertRow(grid: Grid, index: number, values: Value[]): Task<number> {
  requireUnbound(grid);
  const row = grid.newRow();
  row.fill(values);
  yield* grid.spliceRows(checked(grid.rows, index, 0), 0, [row]);
  return index;
}

function* addRows(grid: Grid, count: number): Task<number> {
  requireUnbound(grid);
  checked(new Sequence([]), Math.min(count - 1, 0), 0);
  machine.reserve(count);
  const rows = Array.from({ length: count }, () => grid.newRow());
  yield* grid.spliceRows(grid.rows.items.length, 0, rows);
  return grid.rows.items.length - 1;
}

function* removeRows(grid: Grid, index: number, count: number): Task {
  const { dataSource, rows } = grid;
  if (dataSource && !dataSource.watchers) {
    throw thrown(
      "InvalidOperationException",
      "Rows cannot be programmatically removed unless the DataGridView is data-bound to an IBindingList that supports change notification and allows deletion.",
    );
  }
  if (!dataSource) return yield* grid.spliceRows(index, count);
  for (const { item } of rows.items.slice(index, index + count)) {
    machine.spend(dataSource.items.length / 8);
    dataSource.items.splice(dataSource.items.indexOf(item), 1);
  }
  yield* announceChange(dataSource);
}

function* removeRow(grid: Grid, row: Row): Task {
  if (row === grid.emptyRow) {
    throw thrown(
      "InvalidOperationException",
      "Uncommitted new row cannot be deleted.",
    );
  }
  if (row.index < 0) {
    throw thrown(
      "ArgumentException",
      "Row provided does not belong to this DataGridView control.",
    );
  }
  yield* removeRows(grid, row.index, 1);
}

export function* setRowCount(grid: Grid, count: number): Task {
  requireUnbound(grid);
  if (count < Number(grid.offersEmptyRow)) {
    throw thrown(
      "ArgumentOutOfRangeException",
      `Value of '${count}' is not valid for 'RowCount'.`,
    );
  }
  if (count > 0 && grid.columns.items.length === 0) {
    yield* setColumnCount(grid, 1);
  }
  const more = count - grid.allRows.length;
  if (more > 0) yield* addRows(grid, more);
  else yield* grid.spliceRows(grid.rows.items.length + more, -more);
}

export function* setColumnCount(grid: Grid, count: number): Task {
  const { length } = grid.columns.items;
  checked(new Sequence([]), Math.min(count, 0), 0);
  machine.reserve(count);
  const added = Array.from({ length: count - length }, () => new Column());
  yield* grid.spliceColumns(
    Math.min(count, length),
    Math.max(length - count, 0),
    added,
  );
}

function* insertColumn(
  grid: Grid,
  index: number,
  column: Column,
): Task<number> {
  yield* grid.spliceColumns(checked(grid.columns, index, 0), 0, [column]);
  if (grid.dataSource) yield* grid.showSource();
  return index;
}

function* addColumn(grid: Grid, column: Column): Task<number> {
  return yield* insertColumn(grid, grid.columns.items.length, column);
}

function* removeColumn(grid: Grid, column: Column | undefined): Task {
  if (!column || column.index < 0) {
    throw thrown(
      "ArgumentException",
      "The column does not belong to this DataGridView control.",
    );
  }
  yield* grid.spliceColumns(column.index, 1);
}

/** The same methods, for a collection that stands for its grid. */
function onGrid(
  methods: Record<string, (grid: Grid, ...args: never[]) => Task<Value>>,
): Members {
  return Object.fromEntries(
    Object.entries(methods).map(([signature, run]) => [
      signature,
      function* ({ owner }: Pieces<Grid>, ...args: never[]) {
        return yield* run(owner, ...args);
      },
    ]),
  );
}

const ROWS = onGrid({
  "int Add()": (grid) => addRows(grid, 1),
  "int Add(int)": addRows,
  *"int Add(DataGridViewRow)"(grid, row: Row) {
    requireUnbound(grid);
    if (row.grid !== grid || row.index >= 0) {
      throw unsupported("adding this row to a grid");
    }
    yield* grid.spliceRows(grid.rows.items.length, 0, [row]);
    return row.index;
  },
  "int Add(params object[])": (grid, { items }: Sequence) =>
    insertRow(grid, grid.rows.items.length, items),
  "void Insert(int, params object[])": (
    grid,
    index: number,
    { items }: Sequence,
  ) => insertRow(grid, index, items),
  "void Remove(DataGridViewRow)": removeRow,
  "void RemoveAt(int)": (grid, index: number) =>
    removeRow(grid, itemAt(grid.allRows, index)),
  "void Clear()": (grid) => removeRows(grid, 0, grid.rows.items.length),
});

const COLUMNS: Members = {
  "DataGridViewColumn this[string]": ({ owner }: Pieces<Grid>, name: string) =>
    columnNamed(owner, name) ?? null,
  "bool Contains(string)": ({ owner }: Pieces<Grid>, name: string) =>
    columnNamed(owner, name) !== undefined,
  ...onGrid({
    "int Add(DataGridViewColumn)": addColumn,
    "int Add(string?, string?)": (
      grid,
      name: string | null,
      heading: string | null,
    ) =>
      addColumn(
        grid,
        Object.assign(new Column(), {
          name: name ?? "",
          heading: heading ?? "",
        }),
      ),
    *"void AddRange(params DataGridViewColumn[])"(
      grid,
      { items }: Sequence<Column>,
    ) {
      for (const column of items) yield* addColumn(grid, column);
    },
    "void Insert(int, DataGridViewColumn)": insertColumn,
    "void Remove(DataGridViewColumn)": removeColumn,
    "void Remove(string)": (grid, name: string) =>
      removeColumn(grid, columnNamed(grid, name)),
    "void RemoveAt(int)": (grid, index: number) =>
      removeColumn(grid, itemAt(grid.columns.items, index)),
    "void Clear()": (grid) => setColumnCount(grid, 0),
  }),
};

export function defineCollections(): void {
  const cells = each(
    "DataGridViewCell this[string]",
    ({ owner }: Pieces<Row>, name: string) => cellOf(owner, name),
  );
  const kinds = {
    Row: ROWS,
    Column: COLUMNS,
    Cell: cells,
    SelectedRow: {},
    SelectedCell: {},
  };
  for (const [kind, members] of Object.entries(kinds)) {
    const item = `DataGridView${kind.replace("Selected", "")}`;
    library.define(
      `class ${FORMS}.DataGridView${kind}Collection : IReadOnlyList<${item}>`,
      {
        ...members,
        [`int IndexOf(${item})`]: (
          { items }: Pieces<Value>,
          piece: Value,
        ) => (machine.spend(items.length / 8), items.indexOf(piece)),
      },
    );
  }
}
