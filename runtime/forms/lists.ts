// Combo boxes and list boxes.
import {
  each,
  forNames,
  harmless,
  type Members,
  stored,
} from "../binder/library.ts";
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
import { rowAt } from "../metrics/contents.ts";
import { holds } from "../metrics/hits.ts";
import { unsupported } from "../problem.ts";
import type { ControlKind, ControlView, Point } from "../screen.ts";
import { namedColor } from "./colors.ts";
import { Control, type Pointing } from "./control.ts";
import {
  type DataSource,
  objectsIn,
  watch,
  type Watcher,
} from "./data_sources.ts";
import { desktop } from "./desktop.ts";
import { chooseByMouse, toggleDropDown } from "./drop_down.ts";
import { events } from "./events.ts";
import { ALT, arrowStep, KEY } from "./keys.ts";
import { cosmetic } from "./properties.ts";
import { currentView } from "./views.ts";
import { BORDERED, defineWidget } from "./widgets.ts";

/** The values of `SelectionMode`. */
const [NONE, ONE, SEVERAL] = [0, 1, 2];
/** `ComboBoxStyle.DropDownList`. */
const ONLY_LIST = 2;

export class ItemList extends Sequence {
  constructor(readonly owner: ListControl) {
    super();
  }
}

export class ListControl extends Control implements Watcher {
  override isSelectable = true;
  override canBeTransparent = false;
  override ownBackColor = namedColor("Window");
  readonly list: ItemList = new ItemList(this);
  /** How each item read when it was added. */
  readonly captions = new Sequence<string>();
  dataSource: DataSource | null = null;
  displayMember = "";
  valueMember = "";
  captionOf = (item: Value): string => toText(item);
  selected = -1;
  isSorted = false;
  isDroppedDown = false;
  selectionMode = ONE;
  /** Those after `selected`, in a list box that selects several. */
  alsoSelected: number[] = [];

  constructor(override kind: ControlKind, width: number, height: number) {
    super(width, height);
  }

  get selection(): number[] {
    return this.selected < 0 ? [] : [this.selected, ...this.alsoSelected];
  }

  override details(): Partial<ControlView> {
    return {
      // A list box draws only its items.
      text: this.kind === "list-box" && this.selected < 0 ? "" : this.text,
      items: [...this.captions.items],
      selected: this.selected,
      ...this.alsoSelected.length > 0 && { alsoSelected: this.alsoSelected },
    };
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0;
  }

  override *useKey(keyData: number): Task {
    if (
      this.kind === "combo-box" &&
      [KEY.f4, ALT | KEY.down, ALT | KEY.up].includes(keyData)
    ) return yield* toggleDropDown(this);
    const index = keyData === KEY.home
      ? 0
      : keyData === KEY.end
      ? this.list.items.length - 1
      : this.selected + arrowStep(keyData);
    const picks = this.selectionMode !== NONE && this.selectionMode !== SEVERAL;
    if (picks && index !== this.selected && index in this.list.items) {
      yield* this.select(index, true);
    }
  }

  override *usePointer(pointing: Pointing): Task {
    if (this.kind === "list-box") yield* chooseByMouse(this, pointing);
    else if (pointing.phase === "down") yield* toggleDropDown(this);
  }

  override *choose(index: number): Task {
    // A person must open a combo box to pick from it.
    yield* this.setDroppedDown(true);
    yield* this.#pick(index);
    yield* this.setDroppedDown(false);
  }

  *setDroppedDown(isDown: boolean): Task {
    if (this.kind !== "combo-box" || isDown === this.isDroppedDown) return;
    this.isDroppedDown = isDown;
    yield* this.raise(isDown ? "DropDown" : "DropDownClosed");
  }

  *#pick(index: number): Task {
    if (this.selectionMode === NONE || !(index in this.list.items)) return;
    const isAdding = this.selectionMode === SEVERAL ||
      this.selectionMode > SEVERAL && desktop().input.modifiers !== 0;
    if (isAdding) yield* this.mark(index, !this.selection.includes(index));
    else yield* this.select(index, true);
  }

  /** Selects an item or lets it go. The others stay as they are if it may select several. */
  *mark(index: number, isOn: boolean): Task {
    const others = this.selection.filter((other) => other !== index);
    machine.spend(others.length);
    if (!isOn) yield* this.#setSelection(others);
    else if (this.selectionMode <= ONE || index < 0) yield* this.select(index);
    else {
      yield* this.#setSelection(
        [...others, checked(this.list, index)].sort((a, b) => a - b),
      );
    }
  }

  /** The selection keeps its place. */
  *showSource(): Task {
    const items = objectsIn(this.dataSource);
    const { length } = this.list.items;
    spliceItems(this.captions, 0, length, items.map(this.captionOf));
    spliceItems(this.list, 0, length, items);
    this.source = machine.source();
    this.touch();
    yield* this.select(Math.min(Math.max(this.selected, 0), items.length - 1));
    yield* super.setText(this.captions.items[this.selected] ?? "");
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
    yield* this.#setSelection([index], isByUser);
  }

  *#setSelection([index = -1, ...others]: number[], isByUser = false): Task {
    if (
      index === this.selected && String(others) === String(this.alsoSelected)
    ) return;
    this.selected = index;
    this.alsoSelected = others;
    this.touch();
    if (isByUser) yield* this.raise("SelectionChangeCommitted");
    yield* super.setText(this.captions.items[index] ?? "");
    if (isByUser && this.form?.parts[0]?.opener !== this) {
      yield* this.setDroppedDown(false);
    }
    yield* this.raise("SelectedValueChanged");
    yield* this.raise("SelectedIndexChanged");
  }

  *splice(index: number, count: number, added: Value[]): Task {
    spliceItems(this.captions, index, count, added.map(this.captionOf));
    spliceItems(this.list, index, count, added);
    this.source = machine.source();
    this.touch();
    const { selection } = this;
    const kept = selection.filter((at) => at < index || at >= index + count)
      .map((at) => at < index ? at : at + added.length - count);
    if (kept.length < selection.length) yield* this.#setSelection(kept);
    else [this.selected = -1, ...this.alsoSelected] = kept;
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
      yield* control.mark(index, true);
    },
  },
  "object SelectedItem": {
    get: ({ list, selected }: ListControl) => list.items[selected] ?? null,
    *set(control: ListControl, item: Value) {
      const index = indexOf(control.list, item);
      if (index >= 0 || item === null) yield* control.select(index);
    },
  },
  // Giving it the same source again changes nothing, which is why programs give it null first.
  "object DataSource": {
    get: ({ dataSource }: ListControl) => dataSource,
    *set(control: ListControl, source: Value) {
      if (source === control.dataSource) return;
      control.dataSource = watch(control, control.dataSource, source);
      if (!source) control.displayMember = "";
      yield* control.splice(0, control.list.items.length, []);
      yield* control.showSource();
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
  ...forNames("FindString FindStringExact", (name, isExact) =>
    each(
      `int ${name}(string?) | int ${name}(string?, int)`,
      (
        { captions: { items } }: ListControl,
        wanted: string | null,
        after = -1,
      ) => {
        if (wanted === null) return -1;
        machine.spend(items.length);
        const fits = items.map((caption) =>
          caption.slice(0, isExact ? undefined : wanted.length)
            .toLowerCase() ===
            wanted.toLowerCase()
        );
        // The search goes round to the start.
        return fits.indexOf(
          true,
          fits.includes(true, after + 1) ? after + 1 : 0,
        );
      },
    )),
  "void BeginUpdate()": harmless,
  "void EndUpdate()": harmless,
  ...cosmetic("bool", "FormattingEnabled IntegralHeight"),
  ...cosmetic("int", "ItemHeight"),
  ...events("", "SelectedIndexChanged SelectedValueChanged"),
};

interface Selection extends Collection {
  owner: ListControl;
}

/** It follows the list box, as a loop that removes what is selected relies on. */
function selection(
  kind: string,
  control: ListControl,
  itemAt: (index: number) => Value,
): Selection {
  const query = new Query(function* () {
    for (let i = 0; i < control.selection.length; i++) {
      yield itemAt(control.selection[i]);
    }
  });
  return Object.assign(query, {
    owner: control,
    type: library.type(`Selected${kind}Collection`),
  });
}

function indexAt(list: ListControl, { x, y }: Point): number {
  const view = currentView(list);
  const point = view && { x: view.x + x, y: view.y + y };
  const index = point && holds(view, point) ? rowAt(view, point.y) : -1;
  return index in list.list.items ? index : -1;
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
    // Picking an item selects all of its text, for as long as the box has the focus.
    "string? SelectedText": {
      get: (box: ListControl) =>
        box.form?.focused === box &&
          box.settings.get("DropDownStyle") !== ONLY_LIST
          ? box.text
          : "",
      *set(box: ListControl, text: string | null) {
        if (box.text) {
          throw unsupported("replacing a part of a combo box's text");
        }
        if (box.settings.get("DropDownStyle") !== ONLY_LIST) {
          yield* box.setText(text ?? "");
        }
      },
    },
    ...each("void SelectAll() | void Select(int, int)", harmless),
    ...each("int SelectionStart | int SelectionLength", { set: harmless }),
    "bool DroppedDown": {
      get: ({ isDroppedDown }: ListControl) => isDroppedDown,
      *set(box: ListControl, isDown: boolean) {
        if (isDown !== box.isDroppedDown) yield* toggleDropDown(box);
      },
    },
    // It can't be typed in, so `TextUpdate` is never raised.
    ...events(
      "",
      "SelectionChangeCommitted DropDown DropDownClosed TextUpdate",
    ),
  }, () => new ListControl("combo-box", 121, 21));
  library.defineEnum(
    "System.Windows.Forms.SelectionMode",
    "None One MultiSimple MultiExtended",
  );
  defineWidget("ListBox : ListControl", {
    ...BORDERED,
    ...cosmetic("int", "TopIndex ColumnWidth"),
    ...cosmetic("bool", "MultiColumn HorizontalScrollbar ScrollAlwaysVisible"),
    "const int NoMatches": -1,
    "int IndexFromPoint(Point)": indexAt,
    "int IndexFromPoint(int, int)": (list: ListControl, x: number, y: number) =>
      indexAt(list, { x, y }),
    "SelectionMode SelectionMode": stored<ListControl>("selectionMode"),
    "SelectedObjectCollection SelectedItems": (control: ListControl) =>
      selection("Object", control, (index) => control.list.items[index]),
    "SelectedIndexCollection SelectedIndices": (control: ListControl) =>
      selection("Index", control, (index) => index),
    "bool GetSelected(int)": (
      { list, selection }: ListControl,
      index: number,
    ) => selection.includes(checked(list, index)),
    *"void SetSelected(int, bool)"(
      control: ListControl,
      index: number,
      isOn: boolean,
    ) {
      yield* control.mark(checked(control.list, index), isOn);
    },
    *"void ClearSelected()"(control: ListControl) {
      yield* control.select(-1);
    },
  }, () => new ListControl("list-box", 120, 96));
  for (const [kind, item] of [["Object", "object"], ["Index", "int"]]) {
    library.define(
      `class System.Windows.Forms.ListBox.Selected${kind}Collection : IReadOnlyList<${item}>`,
      {
        *"void Clear()"({ owner }: Selection) {
          yield* owner.select(-1);
        },
        [`int IndexOf(${item})`]: indexOf,
      },
    );
  }
}
