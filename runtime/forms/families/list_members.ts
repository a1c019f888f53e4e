// A list that shows one property of its items, and gives another as its value.
import { addFamily } from "./family.ts";
import type { Accessors } from "../../binder/library.ts";
import {
  areEqual,
  box,
  library,
  toText,
  typeOf,
} from "../../csharp/objects.ts";
import { overrideOf } from "../../evaluator/delegates.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import type { ListControl } from "../lists.ts";

function propertyOf(item: Value, name: string): Value {
  if (!name) return item;
  for (let type = typeOf(item); type && !type.isLibrary; type = type.base) {
    const [member] = type.definition.members.get(name) ?? [];
    if (member?.kind !== "property" || !member.getter) continue;
    const { key = "", code } = member.getter;
    return box(
      machine.callNow(overrideOf(item, key) ?? code!, [item]),
      member.type,
    );
  }
  throw unsupported(
    `a list that shows "${name}", which isn't a property of a class of your own`,
  );
}

function memberName(key: "displayMember" | "valueMember"): Accessors {
  return {
    get: (list: ListControl) => list[key],
    set: (list: ListControl, name: string | null) => {
      list[key] = name ?? "";
      list.captionOf = (item) =>
        toText(propertyOf(item, list.displayMember || list.valueMember));
      list.captions.items = list.list.items.map(list.captionOf);
      list.text = list.captions.items[list.selected] ?? list.text;
      list.touch();
    },
  };
}

addFamily(() => {
  library.extend(library.type("ListControl"), {
    "string? DisplayMember": memberName("displayMember"),
    "string? ValueMember": memberName("valueMember"),
    // Only a list with a data source has a value.
    "object SelectedValue": {
      get: ({ dataSource, list, selected, valueMember }: ListControl) =>
        dataSource && selected >= 0
          ? propertyOf(list.items[selected], valueMember)
          : null,
      *set(control: ListControl, value: Value) {
        const { dataSource, list: { items }, valueMember } = control;
        if (!dataSource) return;
        yield* control.select(
          items.findIndex((item) =>
            areEqual(propertyOf(item, valueMember), value)
          ),
        );
      },
    },
  });
});
