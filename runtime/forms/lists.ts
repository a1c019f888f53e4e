// Combo boxes and list boxes.
import { forNames, harmless, type Members } from "../binder/library.ts";
import { readItem, spliceItems } from "../common/lists.ts";
import { checked, indexOf } from "../csharp/lists.ts";
import {
  compareTexts,
  library,
  outOfRange,
  toText,
} from "../csharp/objects.ts";
import { Query } from "../csharp/queries.ts";
import type { Collection } from "../evaluator/cursor.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import { Sequence, type Value } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import type { ControlKind, ControlView } from "../screen.ts";
import { namedColor } from "./colors.ts";
import { Control, type Pointing } from "./control.ts";
import { chooseByMouse, toggleDropDown } from "./drop_down.ts";
import { events } from "./events.ts";
import { ALT, arrowStep, KEY } from "./keys.ts";
import { cosmetic } from "./properties.ts";
import { BORDERED, defineWidget } from "./widgets.ts";

export class ItemList extends Sequence {
  constructor(readonly owner: ListControl) {
    super();
  }
}

export class ListControl extends Control {
  override isSelectable = true;
  override canBeTransparent = false;
  override ownBackColor = namedColor("Window");
  readonly list: ItemList = new ItemList(this);
  /** How each item read when it was added. */
  readonly captions = new Sequence<string>();
  dataSource: Collection | null = null;
  displayMember = "";
  valueMember = "";
  captionOf = (item: Value): string => toText(item);
  selected = -1;
  isSorted = false;
  allowsSelection = true;

  constructor(override kind: ControlKind, width: number, height: number) {
    super(width, height);
  }

  override details(): Partial<ControlView> {
    return {
      // A list box draws only its items.
      text: this.kind === "list-box" && this.selected < 0 ? "" : this.text,
      items: [...this.captions.items],
      selected: this.selected,
    };
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0;
  }

  override *useKey(keyData: number): Task {
    if (
      this.kind === "combo-box" &&
      [KEY.f4, ALT | KEY.down, ALT | KEY.up].includes(keyData)
    ) return toggleDropDown(this);
    const index = keyData === KEY.home
      ? 0
      : keyData === KEY.end
      ? this.list.items.length - 1
      : this.selected + arrowStep(keyData);
    if (this.allowsSelection && index in this.list.items) {
      yield* this.select(index, true);
    }
  }

  override *usePointer(pointing: Pointing): Task {
    if (this.kind === "list-box") yield* chooseByMouse(this, pointing);
    else if (pointing.phase === "down") toggleDropDown(this);
  }

  override *choose(index: number): Task {
    if (this.allowsSelection && index in this.list.items) {
      yield* this.select(index, true);
    }
  }

  /** Returns where it has gone. */
  *append(item: Value): Task<number> {
    const { items } = this.captions;
    machine.spend(this.isSorted ? items.length : 0);
    const caption = this.captionOf(item);
    const later = this.isSorted
      ? items.findIndex((other) => compareTexts(other, caption) > 0)
      : -1;
    const index = later < 0 ? items.length : later;
    yield* this.splice(index, 0, [item]);
    return index;
  }

  /** Setting the text picks the item that reads the same. */
  override *setText(text: string): Task {
    const index = this.captions.items.indexOf(text);
    if (index >= 0 && index !== this.selected) yield* this.select(index);
    else yield* super.setText(text);
  }

  *select(index: number, isByUser = false): Task {
    if (index < -1 || index >= this.list.items.length) throw outOfRange();
    if (index === this.selected) return;
    this.selected = index;
    this.touch();
    if (isByUser) yield* this.raise("SelectionChangeCommitted");
    yield* super.setText(this.captions.items[index] ?? "");
    yield* this.raise("SelectedValueChanged");
    yield* this.raise("SelectedIndexChanged");
  }

  *splice(index: number, count: number, added: Value[]): Task {
    spliceItems(this.captions, index, count, added.map(this.captionOf));
    spliceItems(this.list, index, count, added);
    this.touch();
    if (this.selected >= index + count) this.selected += added.length - count;
    else if (this.selected >= index) yield* this.select(-1);
  }
}

const ITEMS: Members = {
  "int Count": ({ items }: ItemList) => items.length,
  "object this[int]": {
    get: (list: ItemList, index: number) =>
      readItem(list, checked(list, index)),
    *set(list: ItemList, index: number, item: Value) {
      yield* list.owner.splice(checked(list, index), 1, [item]);
    },
  },
  *"int Add(object)"({ owner }: ItemList, item: Value) {
    return yield* owner.append(item);
  },
  *"void AddRange(params object[])"(
    { owner }: ItemList,
    { items }: Collection,
  ) {
    for (const item of items) yield* owner.append(item);
  },
  *"void Insert(int, object)"(list: ItemList, index: number, item: Value) {
    yield* list.owner.splice(checked(list, index, 0), 0, [item]);
  },
  *"void RemoveAt(int)"(list: ItemList, index: number) {
    yield* list.owner.splice(checked(list, index), 1, []);
  },
  *"void Remove(object)"(list: ItemList, item: Value) {
    const index = indexOf(list, item);
    if (index >= 0) yield* list.owner.splice(index, 1, []);
  },
  *"void Clear()"({ owner, items }: ItemList) {
    yield* owner.splice(0, items.length, []);
  },
  "int IndexOf(object)": indexOf,
  "bool Contains(object)": (list: ItemList, item: Value) =>
    indexOf(list, item) >= 0,
};

const LIST_CONTROL: Members = {
  "ObjectCollection Items": ({ list }: ListControl) => list,
  "int SelectedIndex": {
    get: ({ selected }: ListControl) => selected,
    *set(control: ListControl, index: number) {
      yield* control.select(index);
    },
  },
  "object SelectedItem": {
    get: ({ list, selected }: ListControl) => list.items[selected] ?? null,
    *set(control: ListControl, item: Value) {
      const index = indexOf(control.list, item);
      if (index >= 0 || item === null) yield* control.select(index);
    },
  },
  // The list shows the items as they are now, and doesn't follow later changes to them.
  // Giving it the same source again changes nothing, which is why programs give it null first.
  "IEnumerable<object>? DataSource": {
    get: ({ dataSource }: ListControl) => dataSource,
    *set(control: ListControl, source: Collection | null) {
      if (source === control.dataSource) return;
      control.dataSource = source;
      if (!source) control.displayMember = "";
      const items = source?.items ?? [];
      yield* control.splice(0, control.list.items.length, items);
      if (items.length > 0) yield* control.select(0);
    },
  },
  "string GetItemText(object)": (control: ListControl, item: Value) =>
    control.captionOf(item),
  "bool Sorted": {
    get: ({ isSorted }: ListControl) => isSorted,
    *set(control: ListControl, isSorted: boolean) {
      const items = [...control.list.items];
      control.isSorted = isSorted;
      if (!isSorted) return;
      yield* control.splice(0, items.length, []);
      for (const item of items) yield* control.append(item);
    },
  },
  ...forNames("FindString FindStringExact", (name, isExact) => ({
    [`int ${name}(string)`]: (
      { captions: { items } }: ListControl,
      wanted: string,
    ) => {
      machine.spend(items.length);
      return items.findIndex((caption) =>
        caption.slice(0, isExact ? undefined : wanted.length).toLowerCase() ===
          wanted.toLowerCase()
      );
    },
  })),
  "void BeginUpdate()": harmless,
  "void EndUpdate()": harmless,
  ...cosmetic("bool", "FormattingEnabled IntegralHeight"),
  ...cosmetic("int", "ItemHeight"),
  ...events("", "SelectedIndexChanged SelectedValueChanged"),
};

/** It follows the list box, as a loop that removes what is selected relies on. */
function selection(
  kind: string,
  control: ListControl,
  itemAt: (index: number) => Value,
): Collection {
  const query = new Query(function* () {
    if (control.selected >= 0) yield itemAt(control.selected);
  });
  return Object.assign(query, {
    type: library.type(`Selected${kind}Collection`),
  });
}

export function defineListControls(): void {
  library.define(
    "class System.Windows.Forms.ListControl : Control",
    LIST_CONTROL,
  );
  library.define(
    "class System.Windows.Forms.ListControl.ObjectCollection : IEnumerable<object>",
    ITEMS,
    { instances: ItemList },
  );
  defineWidget("ComboBox : ListControl", {
    ...cosmetic("ComboBoxStyle", "DropDownStyle"),
    ...cosmetic("FlatStyle", "FlatStyle"),
    ...cosmetic(
      "int",
      "DropDownWidth DropDownHeight MaxDropDownItems MaxLength",
    ),
    // They only help with typing, and an item is always picked from the list.
    ...cosmetic("AutoCompleteMode", "AutoCompleteMode"),
    ...cosmetic("AutoCompleteSource", "AutoCompleteSource", 128),
    ...events("", "SelectionChangeCommitted"),
  }, () => new ListControl("combo-box", 121, 21));
  library.defineEnum(
    "System.Windows.Forms.SelectionMode",
    "None One MultiSimple MultiExtended",
  );
  defineWidget("ListBox : ListControl", {
    ...BORDERED,
    ...cosmetic("int", "TopIndex ColumnWidth"),
    ...cosmetic("bool", "MultiColumn HorizontalScrollbar ScrollAlwaysVisible"),
    "SelectionMode SelectionMode": {
      get: ({ allowsSelection }: ListControl) => Number(allowsSelection),
      set: (control: ListControl, mode: number) => {
        if (mode > 1) {
          throw unsupported("a list box that selects several items");
        }
        control.allowsSelection = mode === 1;
      },
    },
    "SelectedObjectCollection SelectedItems": (control: ListControl) =>
      selection("Object", control, (index) => control.list.items[index]),
    "SelectedIndexCollection SelectedIndices": (control: ListControl) =>
      selection("Index", control, (index) => index),
    "bool GetSelected(int)": ({ list, selected }: ListControl, index: number) =>
      checked(list, index) === selected,
    *"void SetSelected(int, bool)"(
      control: ListControl,
      index: number,
      isOn: boolean,
    ) {
      if (checked(control.list, index) === control.selected || isOn) {
        yield* control.select(isOn ? index : -1);
      }
    },
    *"void ClearSelected()"(control: ListControl) {
      yield* control.select(-1);
    },
  }, () => new ListControl("list-box", 120, 96));
  for (const [kind, item] of [["Object", "object"], ["Index", "int"]]) {
    library.define(
      `class System.Windows.Forms.ListBox.Selected${kind}Collection : IReadOnlyList<${item}>`,
    );
  }
}
