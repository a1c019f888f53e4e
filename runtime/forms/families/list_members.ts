// A list that shows one property of its items, and gives another as its value.
import { addFamily } from "./family.ts";
import type { Accessors } from "../../binder/library.ts";
import { areEqual, library, toText } from "../../csharp/objects.ts";
import type { Value } from "../../evaluator/values.ts";
import type { ListControl } from "../lists.ts";
import { propertyOf } from "./item_properties.ts";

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
