// A list view shows as a list box, with its columns side by side under a line of headings.
import { addFamily, FORMS } from "./family.ts";
import {
  type Accessors,
  each,
  harmless,
  type Members,
  stored,
} from "../../binder/library.ts";
import { readItem, sortItems, spliceItems } from "../../common/lists.ts";
import { callOverride } from "../../common/objects.ts";
import { checked, sequenceOf } from "../../csharp/lists.ts";
import { compareTexts, library, thrown } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Instance, Sequence, type Value } from "../../evaluator/values.ts";
import { rowAt } from "../../metrics/contents.ts";
import { holds } from "../../metrics/hits.ts";
import type { ControlKind, ControlView } from "../../screen.ts";
import { namedColor } from "../colors.ts";
import { Control, type Pointing } from "../control.ts";
import { chooseByMouse } from "../drop_down.ts";
import { defineEventKind, EventArgs, events } from "../events.ts";
import { arrowStep, KEY } from "../keys.ts";
import { cosmetic, shown } from "../properties.ts";
import { BORDERED, defineWidget } from "../widgets.ts";
import "./collection_extras.ts";
import "./image_list.ts";

const DETAILS = 1;
const HEADING_HEIGHT = 20;
const ASCENDING = 1;
const CHECK_BOX_WIDTH = 18;
const COLUMN_WIDTH = 60;
const BETWEEN_COLUMNS = "    ";

/** A column's heading, a row, or one of a row's cells. */
class Entry extends Instance {
  readonly settings = new Map<string, Value>();
  list: Entries | undefined;

  constructor(public text = "") {
    super();
    machine.spend(10);
  }

  touch(): void {
    this.list?.owner.touch();
  }
}

/** It serves each of a list view's own events. */
class RowEventArgs extends EventArgs {
  constructor(kind: string, readonly index: number, readonly row?: Row) {
    super();
    this.type = library.type(`${kind}EventArgs`);
  }
}

class Heading extends Entry {}
class Cell extends Entry {}

class Row extends Entry {
  readonly cells: Entries<Cell> = new Entries(this);
  isSelected = false;
  isChecked = false;

  /** A row's own text is that of its first cell. */
  constructor(texts: (string | null)[]) {
    super();
    for (const text of texts.length > 0 ? texts : [""]) {
      this.cells.insert(new Cell(text ?? ""));
    }
  }

  get view(): ListView | undefined {
    return this.list?.owner as ListView | undefined;
  }
}

class Entries<Item extends Entry = Entry> extends Sequence<Item> {
  constructor(readonly owner: { touch(): void }) {
    super();
  }

  /** A loop goes through a copy, so it may remove what it meets. */
  iterate(): Iterator<Item> {
    machine.spend(this.items.length / 8);
    return [...this.items].values();
  }

  insert(item: Item, index = this.items.length): Item {
    if (item.list && !(item instanceof Cell)) {
      throw thrown(
        "ArgumentException",
        "Cannot add or insert the item in more than one place.",
      );
    }
    spliceItems(this, checked(this, index, 0), 0, [item]);
    item.list = this;
    item.touch();
    if (item instanceof Row) item.view?.sort();
    return item;
  }

  *remove(item: Item | undefined): Task {
    if (item?.list !== this) return;
    const view = item instanceof Row && item.isSelected && item.view;
    spliceItems(this, this.items.indexOf(item), 1);
    item.touch();
    item.list = undefined;
    if (view) yield* view.announceSelection();
  }

  *clear(): Task {
    for (const item of this.items.toReversed()) yield* this.remove(item);
  }
}

/** One of the two parts of a list view. */
class Pane extends Control {
  constructor(override parent: ListView, override kind: ControlKind) {
    super();
  }

  override details(): Partial<ControlView> {
    const { headings, rows, columnCount, view, hasCheckBoxes } = this.parent;
    const isHeading = this.kind === "label";
    const lines = isHeading ? [headings] : rows.items.map(({ cells }) => cells);
    const cells = lines.map(({ items }) =>
      items.slice(0, columnCount).map(({ text }) => text)
    );
    if (hasCheckBoxes && !isHeading) {
      rows.items.forEach(({ isChecked }, i) =>
        cells[i][0] = `${isChecked ? "☑" : "☐"} ${cells[i][0] ?? ""}`
      );
    }
    const texts = cells.map((line) => line.join(BETWEEN_COLUMNS));
    const widths = headings.items.map(({ settings }) => {
      const width = settings.get("Width") as number | undefined ?? COLUMN_WIDTH;
      // A negative width asks for one that fits.
      return width < 0 ? this.width / columnCount : width;
    });
    const table = view === DETAILS ? { cells, widths } : undefined;
    if (isHeading) return { text: texts[0], table };
    return {
      table,
      items: columnCount > 0 ? texts : [],
      selected: rows.items.findIndex(({ isSelected }) => isSelected),
    };
  }

  override *usePointer(pointing: Pointing): Task {
    yield* this.form?.focus(this.parent, "mouse") ?? [];
    const { phase, view, point, isDouble } = pointing;
    const [list, x] = [this.parent, point.x - view.x];
    if (this.kind === "list-box") yield* chooseByMouse(this, pointing);
    if (phase !== "up" || !holds(view, point)) return;
    if (this.kind === "label") return yield* this.#clickHeading(view, x);
    const row = list.rows.items[rowAt(view, point.y)];
    if (row && list.hasCheckBoxes && x < CHECK_BOX_WIDTH) {
      yield* setChecked(row, !row.isChecked);
    } else if (row && isDouble) {
      for (const event of ["ItemActivate", "DoubleClick"]) {
        yield* list.raise(event);
      }
    }
  }

  *#clickHeading({ table }: ControlView, x: number): Task {
    const column = table?.widths.findIndex((width) => (x -= width) < 0) ?? -1;
    if (column >= 0) {
      yield* this.parent.raise(
        "ColumnClick",
        new RowEventArgs("ColumnClick", column),
      );
    }
  }

  override *choose(index: number): Task {
    yield* this.parent.choose(index);
    yield* this.parent.raise("Click");
  }
}

class ListView extends Control {
  override isSelectable = true;
  override ownBackColor = namedColor("Window");
  override parts = [new Pane(this, "label"), new Pane(this, "list-box")];
  readonly headings: Entries<Heading> = new Entries(this);
  readonly rows: Entries<Row> = new Entries(this);
  view = 0;
  allowsSeveral = true;
  hasCheckBoxes = false;
  /** Its `SortOrder`. */
  order = 0;
  sorter: Value = null;

  /** In the details view, nothing shows without a column for it. */
  get columnCount(): number {
    return this.view === DETAILS ? this.headings.items.length : 1;
  }

  get selectedRows(): Row[] {
    machine.spend(this.rows.items.length);
    return this.rows.items.filter(({ isSelected }) => isSelected);
  }

  override touch(): void {
    const { width, height } = this;
    const top = this.view === DETAILS ? HEADING_HEIGHT : 0;
    Object.assign(this.parts[0], { width, height: top, isShown: top > 0 });
    Object.assign(this.parts[1], {
      y: top,
      width,
      height: Math.max(height - top, 0),
    });
    super.touch();
  }

  sort(): void {
    const { sorter, order, rows } = this;
    const textOf = ({ cells }: Row) => cells.items[0]?.text ?? "";
    if (sorter) {
      sortItems(
        rows,
        (a, b) => callOverride("Compare(object, object)", sorter, a, b),
      );
    } else if (order) {
      sortItems(
        rows,
        (a, b) =>
          compareTexts(textOf(a), textOf(b)) * (order === ASCENDING ? 1 : -1),
      );
    }
    this.touch();
  }

  /** The old row's going and the new one's coming are each announced. */
  override *choose(index: number): Task {
    const row = this.rows.items[index];
    if (row) yield* this.setSelected(row, true, true);
  }

  *setSelected(
    row: Row,
    isSelected: boolean,
    isAlone = !this.allowsSeveral,
  ): Task {
    for (const other of isSelected && isAlone ? this.selectedRows : []) {
      if (other !== row) yield* this.setSelected(other, false);
    }
    if (row.isSelected === isSelected) return;
    row.isSelected = isSelected;
    if (this.form?.isOpen) {
      yield* this.raise(
        "ItemSelectionChanged",
        new RowEventArgs("ListViewItemSelectionChanged", indexOf(row), row),
      );
    }
    yield* this.announceSelection();
  }

  *announceSelection(): Task {
    this.touch();
    if (this.form?.isOpen) yield* this.raise("SelectedIndexChanged");
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0;
  }

  override *useKey(keyData: number): Task {
    const step = arrowStep(keyData);
    const [row] = this.selectedRows;
    if (row && keyData === KEY.enter) yield* this.raise("ItemActivate");
    if (row && keyData === KEY.space && this.hasCheckBoxes) {
      yield* setChecked(row, !row.isChecked);
    }
    if (step !== 0) {
      yield* this.choose(this.rows.items.indexOf(row) + step);
    }
  }
}

function* setChecked(row: Row, isChecked: boolean): Task {
  if (isChecked === row.isChecked) return;
  row.isChecked = isChecked;
  row.touch();
  if (!row.view?.form?.isOpen) return;
  yield* row.view.raise(
    "ItemChecked",
    new RowEventArgs("ItemChecked", indexOf(row), row),
  );
}

function sorting(key: "order" | "sorter"): Accessors {
  return {
    get: (list: ListView) => list[key],
    set: (list: ListView, value: number) => (list[key] = value, list.sort()),
  };
}

function defineEvents(): void {
  const place = ({ index }: RowEventArgs) => index;
  const item = { "ListViewItem Item": ({ row }: RowEventArgs) => row };
  defineEventKind(`${FORMS}.ColumnClick`, { "int Column": place });
  defineEventKind(`${FORMS}.ItemChecked`, item);
  defineEventKind(`${FORMS}.ListViewItemSelectionChanged`, {
    ...item,
    "int ItemIndex": place,
    "bool IsSelected": ({ row }: RowEventArgs) => row!.isSelected,
  });
}

function textOf(entryOf: (owner: never) => Entry): Accessors {
  return {
    get: (owner: never) => entryOf(owner).text,
    set: (owner: never, text: string | null) => {
      entryOf(owner).text = text ?? "";
      entryOf(owner).touch();
    },
  };
}

const ENTRY: Members = {
  "string? Text": textOf((entry: Entry) => entry),
  ...cosmetic("string?", "Name", ""),
  ...cosmetic("object", "Tag"),
};
const STYLED: Members = {
  ...cosmetic("Color", "ForeColor BackColor"),
  ...cosmetic("Font?", "Font"),
};

function indexOf(entry: Entry): number {
  machine.spend((entry.list?.items.length ?? 0) / 8);
  return entry.list?.items.indexOf(entry) ?? -1;
}

function defineEntries(name: string, item: string, more: Members): void {
  library.define(`class ${FORMS}.${name} : IEnumerable<${item}>`, {
    "int Count": ({ items }: Entries) => items.length,
    [`${item} this[int]`]: (list: Entries, index: number) =>
      readItem(list, checked(list, index)),
    [`${item} Add(${item})`]: (list: Entries, entry: Entry) =>
      list.insert(entry),
    [`void AddRange(params ${item}[])`]: (
      list: Entries,
      { items }: Sequence<Entry | null>,
    ) => items.forEach((entry) => entry && list.insert(entry)),
    [`${item} Insert(int, ${item})`]: (
      list: Entries,
      index: number,
      entry: Entry,
    ) => list.insert(entry, index),
    [`bool Contains(${item})`]: (list: Entries, entry: Entry) =>
      entry.list === list,
    [`int IndexOf(${item})`]: (list: Entries, entry: Entry) =>
      entry.list === list ? indexOf(entry) : -1,
    *[`void Remove(${item})`](list: Entries, entry: Entry): Task {
      yield* list.remove(entry);
    },
    *"void RemoveAt(int)"(list: Entries, index: number) {
      yield* list.remove(list.items[checked(list, index)]);
    },
    *"void Clear()"(list: Entries) {
      yield* list.clear();
    },
    ...more,
  });
}

/** The three collections share one class, which can't tell them their types. */
function typed(collection: Instance, typeName: string): Instance {
  return Object.assign(collection, { type: library.type(typeName) });
}

function withSetting<Item extends Entry>(
  entry: Item,
  name: string,
  value: Value,
): Item {
  entry.settings.set(name, value);
  return entry;
}

function rowOf(
  text: string | null | Sequence<string> = "",
  image?: number | string | null,
): Row {
  return withSetting(
    new Row(text instanceof Sequence ? text.items : [text]),
    typeof image === "number" ? "ImageIndex" : "ImageKey",
    image,
  );
}

addFamily(() => {
  defineEvents();
  library.defineEnum(`${FORMS}.SortOrder`, "None Ascending Descending");
  library.defineEnum(
    `${FORMS}.ListViewAlignment`,
    "Default Left Top SnapToGrid=5",
  );
  library.defineEnum(`${FORMS}.View`, "LargeIcon Details SmallIcon List Tile");
  library.defineEnum(
    `${FORMS}.ColumnHeaderStyle`,
    "None Nonclickable Clickable",
  );
  library.defineEnum(
    `${FORMS}.ColumnHeaderAutoResizeStyle`,
    "None HeaderSize ColumnContent",
  );
  library.define(`class ${FORMS}.ColumnHeader`, {
    "new()": () => new Heading("ColumnHeader"),
    ...ENTRY,
    "int Index": indexOf,
    ...cosmetic("int", "Width", COLUMN_WIDTH),
    ...cosmetic("int", "DisplayIndex"),
    ...cosmetic("int", "ImageIndex", -1),
    ...cosmetic("HorizontalAlignment", "TextAlign"),
  }, { instances: Heading });
  library.define(`class ${FORMS}.ListViewItem`, {
    ...each(
      "new() | new(string?) | new(string?, int) | new(string[]) | new(string[], int) | new(string?, string?) | new(string[], string?) | new(string[], int, Color, Color, Font?)",
      rowOf,
    ),
    ...ENTRY,
    ...STYLED,
    "string? Text": textOf(({ cells }: Row) =>
      cells.items[0] ?? cells.insert(new Cell())
    ),
    "ListViewSubItemCollection SubItems": ({ cells }: Row) =>
      typed(cells, "ListViewSubItemCollection"),
    "int Index": indexOf,
    "ListView ListView": ({ view }: Row) => view ?? null,
    "bool Selected": {
      get: ({ isSelected }: Row) => isSelected,
      *set(row: Row, isSelected: boolean) {
        if (row.view) yield* row.view.setSelected(row, isSelected);
        else row.isSelected = isSelected;
      },
    },
    *"void Remove()"(row: Row) {
      yield* row.list?.remove(row) ?? [];
    },
    "void EnsureVisible()": harmless,
    "bool Checked": { get: ({ isChecked }: Row) => isChecked, set: setChecked },
    ...cosmetic("int", "ImageIndex StateImageIndex", -1),
    ...cosmetic("string?", "ImageKey ToolTipText", ""),
    ...cosmetic("bool", "UseItemStyleForSubItems", true),
  }, { instances: Row });
  library.define(`class ${FORMS}.ListViewItem.ListViewSubItem`, {
    ...each(
      "new() | new(ListViewItem?, string?)",
      (_?: Row, text?: string) => new Cell(text ?? ""),
    ),
    ...ENTRY,
    ...STYLED,
  }, { instances: Cell });
  defineEntries("ListViewItem.ListViewSubItemCollection", "ListViewSubItem", {
    "ListViewSubItem Add(string?)": (cells: Entries, text: string | null) =>
      cells.insert(new Cell(text ?? "")),
    "void AddRange(string[])": (
      cells: Entries,
      { items }: Sequence<string | null>,
    ) => items.forEach((text) => text === null || cells.insert(new Cell(text))),
  });
  defineWidget("ListView : Control", {
    ...BORDERED,
    "ListViewItemCollection Items": ({ rows }: ListView) =>
      typed(rows, "ListViewItemCollection"),
    "ColumnHeaderCollection Columns": ({ headings }: ListView) =>
      typed(headings, "ColumnHeaderCollection"),
    "SelectedListViewItemCollection SelectedItems": (list: ListView) =>
      typed(
        Object.assign(sequenceOf(list.selectedRows), { list }),
        "SelectedListViewItemCollection",
      ),
    "IReadOnlyList<ListViewItem> CheckedItems": ({ rows }: ListView) =>
      sequenceOf(rows.items.filter(({ isChecked }) => isChecked)),
    "bool CheckBoxes": shown<ListView>("hasCheckBoxes"),
    "SortOrder Sorting": sorting("order"),
    "IComparer? ListViewItemSorter": sorting("sorter"),
    "void Sort()": (list: ListView) => list.sort(),
    "ListViewItem FindItemWithText(string)": (
      { rows }: ListView,
      start: string,
    ) => {
      machine.spend(10 * rows.items.length);
      return rows.items.find(({ cells }) =>
        cells.items.some(({ text }) =>
          text.toLowerCase().startsWith(start.toLowerCase())
        )
      ) ?? null;
    },
    ...cosmetic("ListViewAlignment", "Alignment", 2),
    "IReadOnlyList<int> SelectedIndices": ({ selectedRows }: ListView) =>
      sequenceOf(selectedRows.map(indexOf)),
    "ListViewItem FocusedItem": ({ selectedRows }: ListView) =>
      selectedRows[0] ?? null,
    "View View": shown<ListView>("view"),
    "bool MultiSelect": stored<ListView>("allowsSeveral"),
    *"void Clear()"({ rows, headings }: ListView) {
      yield* rows.clear();
      yield* headings.clear();
    },
    ...each(
      `void BeginUpdate() | void EndUpdate() | void EnsureVisible(int) |
      void AutoResizeColumns(ColumnHeaderAutoResizeStyle) | void AutoResizeColumn(int, ColumnHeaderAutoResizeStyle)`,
      harmless,
    ),
    ...cosmetic(
      "bool",
      "FullRowSelect GridLines HideSelection LabelEdit AllowColumnReorder ShowItemToolTips UseCompatibleStateImageBehavior",
    ),
    ...cosmetic("bool", "Scrollable", true),
    ...cosmetic("ColumnHeaderStyle", "HeaderStyle", 2),
    ...cosmetic("ImageList?", "LargeImageList SmallImageList StateImageList"),
    ...events("", "SelectedIndexChanged ItemActivate"),
    ...events("ColumnClick", "ColumnClick"),
    ...events("ItemChecked", "ItemChecked"),
    ...events("ListViewItemSelectionChanged", "ItemSelectionChanged"),
  }, () => new ListView(121, 97));
  library.define(
    `class ${FORMS}.ListView.SelectedListViewItemCollection : IReadOnlyList<ListViewItem>`,
    {
      *"void Clear()"({ list }: { list: ListView }): Task {
        for (const row of list.selectedRows) {
          yield* list.setSelected(row, false);
        }
      },
    },
  );
  defineEntries(
    "ListView.ListViewItemCollection",
    "ListViewItem",
    each(
      "ListViewItem Add(string?) | ListViewItem Add(string?, int) | ListViewItem Add(string?, string?)",
      (rows: Entries, text: string, image?: number) =>
        rows.insert(rowOf(text, image)),
    ),
  );
  defineEntries(
    "ListView.ColumnHeaderCollection",
    "ColumnHeader",
    each(
      "ColumnHeader Add(string) | ColumnHeader Add(string, int) | ColumnHeader Add(string, int, HorizontalAlignment)",
      (headings: Entries, text: string, width?: number) =>
        headings.insert(withSetting(new Heading(text), "Width", width)),
    ),
  );
});
