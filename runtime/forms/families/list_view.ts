// A list view shows as a list box, with its columns side by side under a line of headings.
import { addFamily, FORMS } from "./family.ts";
import {
  type Accessors,
  each,
  harmless,
  type Members,
  stored,
} from "../../binder/library.ts";
import { readItem, spliceItems } from "../../common/lists.ts";
import { checked, sequenceOf } from "../../csharp/lists.ts";
import { library, thrown } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Instance, Sequence, type Value } from "../../evaluator/values.ts";
import type { ControlKind, ControlView } from "../../screen.ts";
import { namedColor } from "../colors.ts";
import { Control, type Pointing } from "../control.ts";
import { chooseByMouse } from "../drop_down.ts";
import { events } from "../events.ts";
import { arrowStep } from "../keys.ts";
import { cosmetic, shown } from "../properties.ts";
import { BORDERED, defineWidget } from "../widgets.ts";
import "./image_list.ts";

const DETAILS = 1;
const HEADING_HEIGHT = 20;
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

class Heading extends Entry {}
class Cell extends Entry {}

class Row extends Entry {
  readonly cells: Entries<Cell> = new Entries(this);
  isSelected = false;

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
    const { headings, rows, columnCount, view } = this.parent;
    const isHeading = this.kind === "label";
    const lines = isHeading ? [headings] : rows.items.map(({ cells }) => cells);
    const cells = lines.map(({ items }) =>
      items.slice(0, columnCount).map(({ text }) => text)
    );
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
    if (this.kind === "list-box") yield* chooseByMouse(this, pointing);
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
    if (step !== 0) {
      yield* this.choose(this.rows.items.indexOf(this.selectedRows[0]) + step);
    }
  }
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
  image?: number,
): Row {
  return withSetting(
    new Row(text instanceof Sequence ? text.items : [text]),
    "ImageIndex",
    image,
  );
}

addFamily(() => {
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
    ...cosmetic("HorizontalAlignment", "TextAlign"),
  }, { instances: Heading });
  library.define(`class ${FORMS}.ListViewItem`, {
    ...each(
      "new() | new(string?) | new(string?, int) | new(string[]) | new(string[], int)",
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
    ...cosmetic("int", "ImageIndex", -1),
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
  });
  defineWidget("ListView : Control", {
    ...BORDERED,
    "ListViewItemCollection Items": ({ rows }: ListView) =>
      typed(rows, "ListViewItemCollection"),
    "ColumnHeaderCollection Columns": ({ headings }: ListView) =>
      typed(headings, "ColumnHeaderCollection"),
    "IReadOnlyList<ListViewItem> SelectedItems": ({ selectedRows }: ListView) =>
      sequenceOf(selectedRows),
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
    ...cosmetic("ImageList?", "LargeImageList SmallImageList"),
    ...events("", "SelectedIndexChanged"),
  }, () => new ListView(121, 97));
  defineEntries(
    "ListView.ListViewItemCollection",
    "ListViewItem",
    each(
      "ListViewItem Add(string?) | ListViewItem Add(string?, int)",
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
