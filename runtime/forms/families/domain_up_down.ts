// `DomainUpDown`, whose arrows step through a list of items.
import { addFamily, FORMS } from "./family.ts";
import { stored } from "../../binder/library.ts";
import { indexOf } from "../../csharp/lists.ts";
import { library, outOfRange, toText } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Sequence, type Value } from "../../evaluator/values.ts";
import { type EventArgs, events } from "../events.ts";
import { KEY } from "../keys.ts";
import { cosmetic } from "../properties.ts";
import { BORDERED, defineWidget } from "../widgets.ts";
import { UpDown } from "./arrows.ts";

class DomainUpDown extends UpDown {
  readonly list = Object.assign(new Sequence(), {
    type: library.type("DomainUpDownItemCollection"),
  });
  selected = -1;
  wraps = false;

  /** The down arrow goes on to the next item. */
  *step(isUp: boolean): Task {
    const { length } = this.list.items;
    const next = this.selected + (isUp ? -1 : 1);
    if (next >= 0 && next < length) yield* this.choose(next);
    else if (this.wraps && length > 0) {
      yield* this.choose(isUp ? length - 1 : 0);
    }
  }

  override *choose(index: number): Task {
    if (index < -1 || index >= this.list.items.length) throw outOfRange();
    if (index === this.selected) return;
    this.selected = index;
    if (index >= 0) yield* this.setText(toText(this.list.items[index]));
  }

  override *useKey(keyData: number): Task {
    if (keyData === KEY.up || keyData === KEY.down) {
      yield* this.step(keyData === KEY.up);
    } else yield* super.useKey(keyData);
  }

  override *raise(event: string, args?: EventArgs): Task {
    if (event === "TextChanged") yield* super.raise("SelectedItemChanged");
    yield* super.raise(event, args);
  }
}

function* select(box: DomainUpDown, index: number): Task {
  yield* box.choose(index);
}

addFamily(() => {
  defineWidget("DomainUpDown : Control", {
    "DomainUpDownItemCollection Items": ({ list }: DomainUpDown) => list,
    "int SelectedIndex": {
      get: ({ selected }: DomainUpDown) => selected,
      set: select,
    },
    "object SelectedItem": {
      get: ({ list, selected }: DomainUpDown) => list.items[selected] ?? null,
      *set(box: DomainUpDown, item: Value) {
        const index = indexOf(box.list, item);
        if (index >= 0 || item === null) yield* box.choose(index);
      },
    },
    *"void UpButton()"(box: DomainUpDown) {
      yield* box.step(true);
    },
    *"void DownButton()"(box: DomainUpDown) {
      yield* box.step(false);
    },
    "bool Wrap": stored<DomainUpDown>("wraps"),
    "bool ReadOnly": stored<DomainUpDown>("isReadOnly"),
    ...BORDERED,
    ...cosmetic("HorizontalAlignment", "TextAlign"),
    ...events("", "SelectedItemChanged"),
  }, () => new DomainUpDown());
  library.define(
    `class ${FORMS}.DomainUpDown.DomainUpDownItemCollection : ArrayList`,
  );
});
