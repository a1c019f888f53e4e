// A grid that shows the items of its `DataSource`.
import { spliceItems } from "../../../common/lists.ts";
import { typeOf } from "../../../csharp/objects.ts";
import type { Task } from "../../../evaluator/thread.ts";
import type { Method, Type } from "../../../evaluator/types.ts";
import { allocate, type Value } from "../../../evaluator/values.ts";
import { unsupported } from "../../../problem.ts";
import { type DataSource, objectsIn } from "../../data_sources.ts";
import { BindingSource } from "../bound_lists.ts";
import { DataTable, Row as TableRow } from "../data_table.ts";
import {
  type ItemProperty,
  propertiesOf,
  propertyNamed,
} from "../item_properties.ts";
import type { Grid } from "./grid.ts";
import { Column } from "./pieces.ts";

function innermost(source: DataSource): DataSource {
  return source instanceof BindingSource && source.source || source;
}

function itemTypeOf(source: DataSource): Type | undefined {
  const list = innermost(source);
  const declared = list instanceof BindingSource
    ? list.itemType
    : typeOf(list)?.typeArguments[0];
  const isTelling = declared && declared.keyword !== "object" &&
    declared.kind !== "parameter";
  return isTelling ? declared : typeOf(list.items[0] ?? null);
}

function plainConstructorOf(source: DataSource): Method | undefined {
  const constructors = itemTypeOf(source)?.members.get("new") as Method[] ?? [];
  return constructors.find(({ parameters, visibility }) =>
    parameters.length === 0 && visibility === "public"
  );
}

export function allowsAdding(source: DataSource): boolean {
  return innermost(source) instanceof DataTable ||
    source.watchers !== undefined && plainConstructorOf(source) !== undefined;
}

export function* newItemFor(source: DataSource): Task<Value> {
  const list = innermost(source);
  if (list instanceof DataTable) return new TableRow(list);
  const item = allocate(itemTypeOf(source)!);
  yield { target: plainConstructorOf(source)!.code!, args: [item] };
  return item;
}

function propertiesIn(source: DataSource | null): ItemProperty[] {
  if (!source) return [];
  const list = innermost(source);
  if (list instanceof DataTable) return list.properties;
  const type = itemTypeOf(source);
  // A list gets no column.
  return (type ? propertiesOf(type) : []).filter(({ type }) =>
    type.kind !== "array" && type.name !== "List"
  );
}

function columnFor({ name, type }: ItemProperty): Column {
  if (["Image", "Bitmap"].includes(type.name)) {
    throw unsupported("pictures in a DataGridView");
  }
  const column = new Column(type.primitive === "bool" ? "CheckBox" : "TextBox");
  column.settings.set("DataPropertyName", name);
  return Object.assign(column, { name, heading: name, isGenerated: true });
}

/** Its own columns stay, and each property that none of them shows gets one. */
export function* showSource(grid: Grid): Task {
  const { columns, rows, dataSource } = grid;
  const properties = propertiesIn(dataSource);
  const propertyOf = ({ settings }: Column) =>
    propertyNamed(properties, String(settings.get("DataPropertyName")));
  const kept = columns.items.filter((column) =>
    !column.isGenerated || propertyOf(column)
  );
  const lacking = properties.filter((property) =>
    grid.generatesColumns &&
    !kept.some((column) => propertyOf(column) === property)
  );
  columns.items = [...kept, ...lacking.map(columnFor)];
  for (const column of columns.items) {
    Object.assign(column, { grid, property: propertyOf(column) });
  }
  const place = Math.max(grid.current?.row.index ?? 0, 0);
  const old = new Map(rows.items.map((row) => [row.item, row]));
  const shown = (columns.items.length > 0 ? objectsIn(dataSource) : [])
    .map((item) => {
      const row = old.get(item) ?? grid.newRow(item);
      old.delete(item);
      return row;
    });
  spliceItems(rows, 0, rows.items.length, shown);
  yield* grid.settle(place);
}
