// `IntList`, `FloatList` and `StringList`.
import { each, forNames, type Members } from "../binder/library.ts";
import { costly } from "../common/costs.ts";
import { addItem, readItem, sortItems, spliceItems } from "../common/lists.ts";
import type { Native } from "../evaluator/code.ts";
import { machine, outOfBounds } from "../evaluator/machine.ts";
import { Sequence, type Value } from "../evaluator/values.ts";
import { keeping } from "../java/identity.ts";
import { indexOf, shuffle } from "../java/lists.ts";
import { areEqual, compare, library, thrown } from "../java/objects.ts";

export function defineValueLists(): void {
  for (
    const [name, item, blank] of [["IntList", "int", 0], [
      "FloatList",
      "float",
      0,
    ], ["StringList", "String", null]] as const
  ) {
    library.define(
      `class processing.data.${name} : Iterable<${item}>`,
      membersOf(name, item, blank),
    );
  }
}

function checked({ items }: Sequence, index: number): number {
  if (index >= 0 && index < items.length) return index;
  throw outOfBounds(index, items.length);
}

function numberMembers(item: string): Members {
  const fit = item === "int" ? (value: number) => value | 0 : Math.fround;
  const change = (list: Sequence<number>, index: number, amount: number) =>
    list.items[checked(list, index)] = fit(list.items[index] + amount);
  return {
    "void sort()": (list: Sequence) => sortItems(list, compare),
    "void sortReverse()": (list: Sequence) =>
      sortItems(list, (a, b) => compare(b, a)),
    [`void add(int, ${item})`]: change,
    [`void sub(int, ${item})`]: (
      list: Sequence<number>,
      index: number,
      amount: number,
    ) => change(list, index, -amount),
    [`${item} sum()`]: ({ items }: Sequence<number>) =>
      fit(items.reduce((sum, value) => sum + value, 0)),
    ...forNames("min max", (name) => ({
      [`${item} ${name}()`]: ({ items }: Sequence<number>) => {
        if (items.length === 0) {
          throw thrown(
            "RuntimeException",
            `Cannot use ${name}() on an empty list.`,
          );
        }
        return items.reduce((a, b) => Math[name as "min"](a, b));
      },
    })),
  };
}

function membersOf(name: string, item: string, blank: Value): Members {
  const members: Members = {
    ...each("new() | new(int)", () => new Sequence()),
    ...each(
      `new(params ${item}[]) | ${name} copy()`,
      (
        { items, type }: Sequence,
      ) => (machine.reserve(items.length),
        Object.assign(new Sequence([...items]), { type })),
    ),
    [`void insert(int, ${item})`]: (
      list: Sequence,
      index: number,
      value: Value,
    ) => {
      if (index < 0 || index > list.items.length) {
        throw thrown(
          "IllegalArgumentException",
          `insert() index ${index} is out of range`,
        );
      }
      spliceItems(list, index, 0, [value]);
    },
    [`${item} pop()`]: (list: Sequence) => {
      if (list.items.length === 0) {
        throw thrown("RuntimeException", "Can't call pop() on an empty list");
      }
      return spliceItems(list, list.items.length - 1, 1)[0];
    },
    [`int index(${item})`]: indexOf,
    [`int removeValue(${item})`]: (list: Sequence, value: Value) => {
      const index = indexOf(list, value);
      if (index >= 0) spliceItems(list, index, 1);
      return index;
    },
    "int size()": ({ items }: Sequence) => items.length,
    [`${item} get(int)`]: (list: Sequence, index: number) =>
      readItem(list, checked(list, index)),
    [`void set(int, ${item})`]: (
      list: Sequence,
      index: number,
      value: Value,
    ) => {
      machine.reserve(Math.max(index - list.items.length, 0));
      while (list.items.length <= index) addItem(list, blank);
      list.items[checked(list, index)] = value;
    },
    ...each(`void append(${item}) | void push(${item})`, addItem),
    [`${item} remove(int)`]: (list: Sequence, index: number) =>
      spliceItems(list, checked(list, index), 1)[0],
    "void clear()": (list: Sequence) => spliceItems(list, 0, list.items.length),
    ...costly({
      [`boolean hasValue(${item})`]: ({ items }: Sequence, value: Value) =>
        items.some((item) => areEqual(item, value)),
      ...each(
        `${item}[] array() | ${item}[] toArray()`,
        ({ items }: Sequence) => new Sequence([...items]),
      ),
      "void reverse()": ({ items }: Sequence) => void items.reverse(),
      "void shuffle()": (list: Sequence) => shuffle(list),
      ...item === "String" ? {} : numberMembers(item),
    }),
  };
  for (const run of Object.values(members)) keeping(run as Native);
  return members;
}
