// A `DataTable` that a program fills by itself.
import { addFamily } from "./family.ts";
import { each, forNames, harmless, stored } from "../../binder/library.ts";
import { addItem, readItem, spliceItems } from "../../common/lists.ts";
import { perRun } from "../../common/per_run.ts";
import { clear, sequenceOf } from "../../csharp/lists.ts";
import { library, thrown, TypeValue } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { Type } from "../../evaluator/types.ts";
import {
  Boxed,
  Instance,
  Sequence,
  Thrown,
  type Value,
} from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import { announceChange } from "../data_sources.ts";
import { announcing, BoundList } from "./bound_lists.ts";
import { asType } from "./cell_values.ts";
import {
  DescribedItem,
  type ItemProperty,
  propertyNamed,
} from "./item_properties.ts";

class Nothing extends Instance {
  override toText(): string {
    return "";
  }
}

export const nothing = perRun(() => new Nothing());

/** Its items are its rows. */
export class DataTable extends BoundList {
  readonly columns = new Sequence<Column>();

  constructor(public name = "") {
    super();
  }

  get properties(): ItemProperty[] {
    machine.spend(this.columns.items.length);
    return this.columns.items.map((column) => ({
      name: column.name,
      type: column.held,
      get: (row) => (row as Row).cell(column),
      set: (row, value) => (row as Row).put(column, value),
    }));
  }

  columnNamed(name: string): Column | undefined {
    const { properties } = this;
    return this.columns
      .items[properties.indexOf(propertyNamed(properties, name)!)];
  }
}

class Column extends Instance {
  /** It numbers each new row by itself. */
  counts = false;
  next = 0n;
  step = 1n;

  constructor(public name = "", public held: Type = library.builtIn("string")) {
    super();
  }
}

export class Row extends DescribedItem {
  readonly #values = new Map<Column, Value>();

  constructor(readonly table: DataTable) {
    super();
    machine.spend(10 + table.columns.items.length);
    for (const column of table.columns.items.filter(({ counts }) => counts)) {
      this.put(column, new Boxed(library.builtIn("long"), column.next));
      column.next += column.step;
    }
  }

  get properties(): ItemProperty[] {
    return this.table.properties;
  }

  cell(column: Column): Value {
    return this.#values.get(column) ?? nothing();
  }

  put(column: Column, value: Value): void {
    const isEmpty = value === null || value === nothing();
    try {
      this.#values.set(column, isEmpty ? null : asType(value, column.held));
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      throw thrown(
        "ArgumentException",
        `Couldn't store the value in ${column.name} Column. Expected type is ${column.held.name}.`,
      );
    }
  }
}

function itemAt<Item>(list: Sequence<Item>, index: number): Item {
  if (index in list.items) return readItem(list, index) as Item;
  throw thrown(
    "IndexOutOfRangeException",
    `There is nothing at position ${index}.`,
  );
}

function columnOf({ table }: Row, key: number | string | Column): Column {
  if (typeof key === "number") return itemAt(table.columns, key);
  const column = typeof key === "string" ? table.columnNamed(key) : key;
  if (column) return column;
  throw thrown(
    "ArgumentException",
    `Column '${key}' does not belong to table ${table.name}.`,
  );
}

function addColumn(table: DataTable, column: Column): Column {
  column.name ||= `Column${table.columns.items.length + 1}`;
  if (table.columns.items.some(({ name }) => name === column.name)) {
    throw thrown(
      "DuplicateNameException",
      `A column named '${column.name}' already belongs to this DataTable.`,
    );
  }
  addItem(table.columns, column);
  table.version++;
  return column;
}

function newColumn(name?: string, type?: TypeValue): Column {
  return new Column(name, type?.described);
}

function addRow(table: DataTable, row: Row): Row {
  machine.spend(table.items.length / 8);
  if (row.table !== table || table.items.includes(row)) {
    throw thrown("ArgumentException", "This row already belongs to a table.");
  }
  addItem(table, row);
  return row;
}

function addValues(table: DataTable, { items }: Sequence): Row {
  const columns = table.columns.items;
  if (items.length > columns.length) {
    throw thrown(
      "ArgumentException",
      "Input array is longer than the number of columns in this table.",
    );
  }
  const row = new Row(table);
  items.forEach((value, i) => {
    if (value !== null || !columns[i].counts) row.put(columns[i], value);
  });
  return addRow(table, row);
}

function removeAt(table: DataTable, index: number): void {
  itemAt(table, index);
  spliceItems(table, index, 1);
}

/** Older books name a column's type in this way. */
function typeNamed(name: string): TypeValue {
  const [type] = name.startsWith("System.") && library.types.get(name) || [];
  if (type) return new TypeValue(type);
  throw unsupported(`finding the type "${name.slice(0, 40)}" by its name`);
}

addFamily(() => {
  const data = "class System.Data";
  library.extend(library.type("Type"), {
    "static Type GetType(string)": typeNamed,
  });
  library.define(`${data}.DataException : SystemException`);
  library.define(`${data}.DuplicateNameException : DataException`);
  library.define("class System.DBNull", { "static DBNull Value": nothing }, {
    instances: Nothing,
  });
  library.define(`${data}.DataColumn`, {
    ...each("new() | new(string) | new(string, Type)", newColumn),
    "string ColumnName": stored<Column>("name"),
    "Type DataType": {
      get: ({ held }: Column) => new TypeValue(held),
      set: (column: Column, { described }: TypeValue) =>
        column.held = described,
    },
    "bool AutoIncrement": {
      get: ({ counts }: Column) => counts,
      set: (column: Column, counts: boolean) => {
        column.counts = counts;
        if (counts && !column.held.primitive) {
          column.held = library.builtIn("int");
        }
      },
    },
    "long AutoIncrementSeed": stored<Column>("next"),
    "long AutoIncrementStep": stored<Column>("step"),
  }, { instances: Column });
  library.define(`${data}.DataRow`, {
    ...forNames("int string DataColumn", (type) => ({
      [`object this[${type}]`]: {
        get: (row: Row, key: string) => row.cell(columnOf(row, key)),
        *set(row: Row, key: string, value: Value): Task {
          row.put(columnOf(row, key), value);
          yield* announceChange(row.table);
        },
      },
    })),
    "object[] ItemArray": (row: Row) =>
      sequenceOf(row.table.columns.items.map((column) => row.cell(column))),
  }, { instances: Row });
  // Both collections are the table itself, seen as another type.
  library.define(`${data}.DataColumnCollection`, {
    "int Count": ({ columns }: DataTable) => columns.items.length,
    "bool Contains(string)": (table: DataTable, name: string) =>
      table.columnNamed(name) !== undefined,
    "DataColumn this[int]": ({ columns }: DataTable, index: number) =>
      itemAt(columns, index),
    "DataColumn this[string]": (table: DataTable, name: string) =>
      table.columnNamed(name) ?? null,
    ...announcing({
      "void Add(DataColumn)": addColumn,
      ...each(
        "DataColumn Add() | DataColumn Add(string) | DataColumn Add(string, Type)",
        (table: DataTable, name?: string, type?: TypeValue) =>
          addColumn(table, newColumn(name, type)),
      ),
      "void AddRange(DataColumn[])": (
        table: DataTable,
        { items }: Sequence<Column>,
      ) => items.forEach((column) => addColumn(table, column)),
    }),
  });
  library.define(`${data}.DataRowCollection : IEnumerable<DataRow>`, {
    "int Count": ({ items }: DataTable) => items.length,
    "DataRow this[int]": itemAt,
    ...announcing({
      "void Add(DataRow)": addRow,
      "DataRow Add(params object[])": addValues,
      "void Remove(DataRow)": (table: DataTable, row: Row) =>
        removeAt(table, table.items.indexOf(row)),
      "void RemoveAt(int)": removeAt,
      "void Clear()": clear,
    }),
  });
  library.define(`${data}.DataTable`, {
    ...each("new() | new(string)", (name?: string) => new DataTable(name)),
    "string TableName": stored<DataTable>("name"),
    ...each(
      "DataColumnCollection Columns | DataRowCollection Rows",
      (table: DataTable) => table,
    ),
    "DataRow NewRow()": (table: DataTable) => new Row(table),
    ...announcing({ "void Clear()": clear }),
    "void Dispose()": harmless,
  });
});
