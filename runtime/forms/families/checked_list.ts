import { addFamily, FORMS } from "./family.ts";
import { stored } from "../../binder/library.ts";
import { spliceItems } from "../../common/lists.ts";
import { checked, indexOf, sequenceOf } from "../../csharp/lists.ts";
import { library } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Sequence, type Value } from "../../evaluator/values.ts";
import type { ControlView } from "../../screen.ts";
import { defineEventKind, EventArgs, events } from "../events.ts";
import { KEY } from "../keys.ts";
import { type ItemList, ListControl } from "../lists.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

class ItemCheckEventArgs extends EventArgs {
  constructor(
    readonly index: number,
    readonly current: number,
    public next: number,
  ) {
    super();
  }
}

class CheckedListBox extends ListControl {
  /** Each item's `CheckState`. */
  readonly states = new Sequence<number>();
  checksOnClick = false;

  get checkedIndexes(): number[] {
    return this.states.items.flatMap((state, index) => state ? index : []);
  }

  override details(): Partial<ControlView> {
    const items = this.captions.items.map((caption, i) =>
      `${this.states.items[i] ? "☑" : "☐"} ${caption}`
    );
    return { ...super.details(), items };
  }

  override *splice(index: number, count: number, added: Value[]): Task {
    spliceItems(this.states, index, count, added.map(() => 0));
    yield* super.splice(index, count, added);
  }

  /** The first click on an item only selects it, unless `CheckOnClick` is set. */
  override *choose(index: number): Task {
    if (!(index in this.states.items)) return;
    if (this.checksOnClick || index === this.selected) {
      yield* this.setState(index, Number(!this.states.items[index]));
    }
    yield* super.choose(index);
  }

  override *useKey(keyData: number): Task {
    if (keyData === KEY.space) yield* this.choose(this.selected);
    else yield* super.useKey(keyData);
  }

  /** The event comes before the change, and may alter it. */
  *setState(index: number, state: number): Task {
    const args = new ItemCheckEventArgs(index, this.stateAt(index), state);
    if (args.current === state) return;
    yield* this.raise("ItemCheck", args);
    if (index in this.states.items) this.states.items[index] = args.next;
    this.touch();
  }

  stateAt(index: number): number {
    return this.states.items[checked(this.states, index)];
  }
}

function* setState(
  box: CheckedListBox,
  index: number,
  state: number | boolean,
): Task {
  yield* box.setState(index, Number(state));
}

addFamily(() => {
  defineEventKind(`${FORMS}.ItemCheck`, {
    "int Index": ({ index }: ItemCheckEventArgs) => index,
    "CheckState CurrentValue": ({ current }: ItemCheckEventArgs) => current,
    "CheckState NewValue": stored<ItemCheckEventArgs>("next"),
  }, ItemCheckEventArgs);
  defineWidget("CheckedListBox : ListBox", {
    "CheckedObjectCollection Items": ({ list }: CheckedListBox) => list,
    "CheckedItemCollection CheckedItems": (box: CheckedListBox) =>
      Object.assign(
        sequenceOf(box.checkedIndexes.map((index) => box.list.items[index])),
        { type: library.type("CheckedItemCollection") },
      ),
    "IList<int> CheckedIndices": ({ checkedIndexes }: CheckedListBox) =>
      sequenceOf(checkedIndexes),
    "bool GetItemChecked(int)": (box: CheckedListBox, index: number) =>
      box.stateAt(index) !== 0,
    "CheckState GetItemCheckState(int)": (box: CheckedListBox, index: number) =>
      box.stateAt(index),
    "void SetItemChecked(int, bool)": setState,
    "void SetItemCheckState(int, CheckState)": setState,
    "bool CheckOnClick": stored<CheckedListBox>("checksOnClick"),
    ...cosmetic("bool", "ThreeDCheckBoxes"),
    ...events("ItemCheck", "ItemCheck"),
  }, () => new CheckedListBox("list-box", 120, 96));
  library.define("class $.CheckedObjectCollection : ObjectCollection", {
    *"int Add(object, bool)"(
      { owner }: ItemList,
      item: Value,
      isChecked: boolean,
    ) {
      const index = yield* owner.append(item);
      yield* setState(owner as CheckedListBox, index, isChecked);
      return index;
    },
  });
  library.define(
    `class ${FORMS}.CheckedListBox.CheckedItemCollection : IReadOnlyList<object>`,
    {
      "bool Contains(object)": (items: Sequence, item: Value) =>
        indexOf(items, item) >= 0,
    },
  );
});
