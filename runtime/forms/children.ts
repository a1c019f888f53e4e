// A control's `Controls` collection.
import type { Members } from "../binder/library.ts";
import { readItem } from "../common/lists.ts";
import { checked, sequenceOf } from "../csharp/lists.ts";
import { library } from "../csharp/objects.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import type { Sequence } from "../evaluator/values.ts";
import { Children, type Control } from "./control.ts";

export function moveInOrder(control: Control, index: number): void {
  const siblings = control.parent?.children.items;
  if (!siblings) return;
  machine.spend(siblings.length / 8);
  siblings.splice(siblings.indexOf(control), 1);
  siblings.splice(index, 0, control);
  control.touch();
  control.parent!.childrenChanged?.();
}

function named(controls: Control[], name: string): Control[] {
  machine.spend(controls.length);
  machine.itemsRead++;
  return controls.filter((control) =>
    control.name.toLowerCase() === name.toLowerCase()
  );
}

function indexOf({ items }: Children, child: Control): number {
  machine.spend(items.length / 8);
  return items.indexOf(child);
}

/** `item` is the type of what the collection holds, and `added` of what `Add` gives. */
export function childrenMembers(item: string, added = "void"): Members {
  return {
    "int Count": ({ items }: Children) => items.length,
    [`${item} this[int]`]: (children: Children, index: number) =>
      readItem(children, checked(children, index)),
    [`${item} this[string]`]: ({ items }: Children, name: string) =>
      named(items, name)[0] ?? null,
    *[`${added} Add(${item}?)`](
      { owner, items }: Children,
      child: Control | null,
    ): Task<number> {
      if (child) yield* owner.add(child);
      return items.length - 1;
    },
    *[`void AddRange(params ${item}[])`](
      { owner }: Children,
      { items }: Sequence<Control | null>,
    ): Task {
      for (const child of items) if (child) yield* owner.add(child);
    },
    [`void Remove(${item}?)`]: ({ owner }: Children, child: Control | null) =>
      child?.parent === owner && child.detach(),
    "void RemoveAt(int)": (children: Children, index: number) =>
      children.items[checked(children, index)].detach(),
    "void Clear()": ({ items }: Children) =>
      items.toReversed().forEach((child) => child.detach()),
    [`bool Contains(${item}?)`]: ({ owner }: Children, child: Control | null) =>
      child?.parent === owner,
    [`int IndexOf(${item}?)`]: indexOf,
    "bool ContainsKey(string)": ({ items }: Children, name: string) =>
      named(items, name).length > 0,
    "void RemoveByKey(string)": ({ items }: Children, name: string) =>
      named(items, name)[0]?.detach(),
    [`${item}[] Find(string, bool)`]: (
      { owner, items }: Children,
      name: string,
      isDeep: boolean,
    ) => sequenceOf(named(isDeep ? owner.descendants() : items, name)),
  };
}

export function defineChildren(): void {
  library.define(
    "class System.Windows.Forms.Control.ControlCollection : IEnumerable<Control>",
    {
      ...childrenMembers("Control"),
      "int GetChildIndex(Control)": indexOf,
      "void SetChildIndex(Control, int)": (
        _: Children,
        child: Control,
        index: number,
      ) => moveInOrder(child, index),
    },
    { instances: Children },
  );
}
