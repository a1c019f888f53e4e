// Arrays, `List`, `Queue` and `Stack`.
import { each, harmless, type Members } from "../binder/library.ts";
import { costly } from "../common/costs.ts";
import {
  addItem,
  isRange,
  readItem,
  removeWhere,
  sortItems,
  spliceItems,
} from "../common/lists.ts";
import { callOverride } from "../common/objects.ts";
import { type Collection, Cursor, itemsOf } from "../evaluator/cursor.ts";
import { invokeInLoop, invokeNow } from "../evaluator/delegates.ts";
import { fault, machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import type { Type } from "../evaluator/types.ts";
import {
  defaultValue,
  Delegate,
  Instance,
  type Reference,
  Sequence,
  type Value,
} from "../evaluator/values.ts";
import {
  areEqual,
  box,
  compare,
  library,
  outOfRange,
  thrown,
} from "./objects.ts";

class Enumerator extends Instance {
  current: Value = null;

  constructor(readonly cursor: Cursor, readonly itemType: Type) {
    super();
  }
}

function enumeratorOf(source: Collection, itemType: Type): Enumerator {
  return new Enumerator(new Cursor(source), itemType);
}

export function defineLists(): void {
  library.define("interface System.Collections.IEnumerable");
  library.define(
    "interface System.Collections.Generic.IEnumerable<T> : IEnumerable",
    {
      "IEnumerator<T> GetEnumerator(typeof T)": enumeratorOf,
    },
  );
  library.define("interface System.Collections.IEnumerator", {
    "bool MoveNext()": (enumerator: Enumerator) => {
      const hasNext = enumerator.cursor.hasNextChecked();
      enumerator.current = hasNext ? enumerator.cursor.next() : null;
      return hasNext;
    },
    "object Current": ({ current, itemType }: Enumerator) =>
      box(current, itemType),
  }, { instances: Enumerator });
  library.define(
    "interface System.Collections.Generic.IEnumerator<T> : IEnumerator",
    {
      "T Current": ({ current, itemType }: Enumerator) =>
        own(current) ?? defaultValue(itemType),
      "void Dispose()": harmless,
    },
  );
  library.define("class $.Array<T> : IEnumerable<T>", {
    ...ARRAY,
    "IEnumerator GetEnumerator(typeof T)": enumeratorOf,
  });
  // As an interface, it makes an array that is used as an `Array` our gap and not a mistake.
  library.define("interface System.Array : IEnumerable<object>", {
    "int Length": ARRAY["int Length"],
    ...each(
      "object GetValue(int) | object GetValue(long)",
      (array: Sequence, index: number | bigint) =>
        readItem(array, checked(array, Number(index))),
    ),
    "static void ForEach<T>(T[], Action<T>)": forEach,
    ...costly(ARRAY_FUNCTIONS),
  });
  const generic = "System.Collections.Generic";
  library.define(
    `interface ${generic}.IReadOnlyCollection<T> : IEnumerable<T>`,
    {
      "int Count": ({ items }: Sequence) => items.length,
    },
  );
  library.define(
    `interface ${generic}.IReadOnlyList<T> : IReadOnlyCollection<T>`,
    {
      "T this[int]": (list: Sequence, index: number) =>
        readItem(list, checked(list, index)),
    },
  );
  // Only lists have this interface here, so a set that is used as one is our gap.
  library.define(
    `interface ${generic}.ICollection<T> : IEnumerable<T>`,
    collectionMembers("T"),
  );
  library.define(
    `interface ${generic}.IList<T> : ICollection<T>`,
    indexMembers("T"),
  );
  library.define(
    `class ${generic}.List<T> : IList<T>, IReadOnlyList<T>`,
    LIST,
    { allocate: () => new Sequence() },
  );
  library.define("class System.Collections.ArrayList : IEnumerable<object>", {
    ...each("new() | new(int)", () => new Sequence()),
    "new(IEnumerable<object>)": (source: Collection) =>
      sequenceOf(itemsOf(source)),
    ...collectionMembers("object", "int"),
    ...indexMembers("object"),
    ...costly({
      ...rangeMembers("object"),
      "void Sort()": sort,
      "void Reverse()": SEARCHES["void Reverse()"],
      "object[] ToArray()": ({ items }: Sequence) => sequenceOf(items),
    }),
  });
}

/** Each struct has one home, so one that goes from a collection to another, or to a lambda, is copied. */
export function own(item: Value): Value {
  return item instanceof Instance && item.type?.isCopied ? item.copy() : item;
}

export function sequenceOf(items: Value[]): Sequence {
  machine.reserve(items.length);
  machine.itemsRead++;
  return new Sequence(items.map(own));
}

export function callback(delegate: Delegate): (item: Value) => Value {
  machine.itemsRead++;
  return (item) => invokeNow(delegate, own(item));
}

export function checked(
  { items }: Collection,
  index: number,
  count = 1,
): number {
  if (!isRange(index, count, items.length)) throw outOfRange();
  return index;
}

export function indexOf(source: Collection, item: Value): number {
  const items = itemsOf(source);
  machine.spend(items.length);
  return items.findIndex((other) => areEqual(other, item));
}

export function clear(list: Sequence): void {
  spliceItems(list, 0, list.items.length);
}

/** `order` is a `Comparison` or an `IComparer`. */
export function sort(list: Sequence, order?: Instance): void {
  const byOrder = (a: Value, b: Value) =>
    order instanceof Delegate
      ? invokeNow(order, own(a), own(b))
      : callOverride("Compare(T, T)", order, own(a), own(b));
  sortItems(list, order ? byOrder : compare);
}

/** An item that isn't there gives the complement of where it would go. */
function binarySearch({ items }: Sequence, item: Value): number {
  let [low, high] = [0, items.length - 1];
  while (low <= high) {
    const middle = low + high >> 1;
    const order = compare(items[middle], item);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return ~low;
}

function convertAll({ items }: Sequence, convert: Delegate): Sequence {
  return sequenceOf(items.map(callback(convert)));
}

function* forEach(list: Sequence, action: Delegate): Task {
  const loop = machine.thread.beginLoop();
  for (const cursor = new Cursor(list); cursor.hasNextChecked();) {
    yield* invokeInLoop(loop, action, own(cursor.next()));
  }
}

function lengthOf({ lengths, items }: Sequence, dimension: number): number {
  const length = (lengths ?? [items.length])[dimension];
  if (length === undefined) {
    throw fault("index", `The array has no dimension ${dimension}`);
  }
  return length;
}

export function copy(
  source: Sequence,
  from: number,
  target: Sequence,
  to: number,
  count: number,
): void {
  if (
    !isRange(from, count, source.items.length) ||
    !isRange(to, count, target.items.length)
  ) {
    throw thrown("ArgumentException", "The array was not long enough.");
  }
  source.items.slice(from, from + count).forEach((item, i) =>
    target.items[to + i] = own(item)
  );
}

function blank(
  array: Sequence,
  start: number,
  count: number,
  type: Type,
): void {
  for (let i = checked(array, start, count); i < start + count; i++) {
    array.items[i] = defaultValue(type);
  }
}

const ARRAY: Members = {
  "int Length": ({ items }: Sequence) => items.length,
  "int Rank": ({ lengths }: Sequence) => lengths?.length ?? 1,
  "int GetLength(int)": lengthOf,
  "int GetLowerBound(int)": (
    array: Sequence,
    dimension: number,
  ) => (lengthOf(array, dimension), 0),
  "int GetUpperBound(int)": (array: Sequence, dimension: number) =>
    lengthOf(array, dimension) - 1,
  "object GetValue(int, typeof T)": (
    array: Sequence,
    index: number,
    type: Type,
  ) => box(own(readItem(array, checked(array, index))), type),
  "object Clone()": ({ items, type, lengths }: Sequence) =>
    Object.assign(sequenceOf(items), { type, lengths }),
  ...costly({
    "void CopyTo(T[], int)": (source: Sequence, target: Sequence, to: number) =>
      copy(source, 0, target, to, source.items.length),
  }),
};

/** Each serves as a method of a list, and as a function of `Array`. */
const SEARCHES: Members = {
  "bool Exists(Predicate<T>)": ({ items }: Sequence, test: Delegate) =>
    items.some(callback(test)),
  "bool TrueForAll(Predicate<T>)": ({ items }: Sequence, test: Delegate) =>
    items.every(callback(test)),
  "int FindIndex(Predicate<T>)": ({ items }: Sequence, test: Delegate) =>
    items.findIndex(callback(test)),
  "T Find(Predicate<T>, typeof T)": (
    { items }: Sequence,
    test: Delegate,
    type: Type,
  ) => items.find(callback(test)) ?? defaultValue(type),
  "int LastIndexOf(T)": ({ items }: Sequence, item: Value) =>
    items.findLastIndex((other) => areEqual(other, item)),
  "int FindLastIndex(Predicate<T>)": ({ items }: Sequence, test: Delegate) =>
    items.findLastIndex(callback(test)),
  "T FindLast(Predicate<T>, typeof T)": (
    { items }: Sequence,
    test: Delegate,
    type: Type,
  ) => items.findLast(callback(test)) ?? defaultValue(type),
  "void Reverse(int, int)": (list: Sequence, start: number, count: number) => {
    const part = list.items.slice(checked(list, start, count), start + count);
    part.reverse().forEach((item, i) => list.items[start + i] = item);
  },
  "int BinarySearch(T)": binarySearch,
  "void Reverse()": ({ items }: Sequence) => void items.reverse(),
  ...each(
    "void Sort() | void Sort(Comparison<T>) | void Sort(IComparer<T>)",
    sort,
  ),
  "int IndexOf(T, int)": (list: Sequence, item: Value, start: number) => {
    checked(list, start, 0);
    return list.items.findIndex((other, i) =>
      i >= start && areEqual(other, item)
    );
  },
};

const ARRAY_FUNCTIONS: Members = {
  ...Object.fromEntries(
    Object.entries(SEARCHES).map(([signature, code]) => [
      `static ${signature.replace("(", "<T>(T[], ").replace(", )", ")")}`,
      code,
    ]),
  ),
  "static T[] Empty<T>()": () => new Sequence(),
  "static int IndexOf<T>(T[], T)": indexOf,
  "static R[] ConvertAll<T, R>(T[], Func<T, R>)": convertAll,
  "static T[] FindAll<T>(T[], Predicate<T>)": (
    { items }: Sequence,
    test: Delegate,
  ) => sequenceOf(items.filter(callback(test))),
  "static void Fill<T>(T[], T)": ({ items }: Sequence, item: Value) =>
    items.forEach((_, i) => items[i] = own(item)),
  // These take an array of any number of dimensions.
  "static void Clear<T>($.Array<T>, int, int, typeof T)": blank,
  "static void Clear<T>($.Array<T>, typeof T)": (array: Sequence, type: Type) =>
    blank(array, 0, array.items.length, type),
  "static void Copy<T>($.Array<T>, $.Array<T>, int)": (
    source: Sequence,
    target: Sequence,
    count: number,
  ) => copy(source, 0, target, 0, count),
  "static void Sort<T>(T[], int, int)": (
    array: Sequence,
    start: number,
    count: number,
  ) => {
    const part = new Sequence();
    part.items.length = Math.min(Math.max(count, 0), array.items.length);
    copy(array, start, part, 0, count);
    sort(part);
    copy(part, 0, array, start, count);
  },
  "static void Copy<T>(T[], int, T[], int, int)": copy,
  "static void Resize<T>(ref T[], int, typeof T[])": (
    variable: Reference,
    length: number,
    type: Type,
  ) => {
    if (length < 0) throw outOfRange();
    machine.reserve(length);
    const old = (variable.value as Sequence | null)?.items ?? [];
    const items = Array.from(
      { length },
      (_, i) => own(old[i]) ?? defaultValue(type.typeArguments[0]),
    );
    variable.value = Object.assign(new Sequence(items), { type });
  },
};

/** `added` is what `Add` gives: nothing, or where the item went. */
export function collectionMembers(item: string, added = "void"): Members {
  return {
    "int Count": ({ items }: Sequence) => items.length,
    [`${added} Add(${item})`]: (
      list: Sequence,
      value: Value,
    ) => (addItem(list, value), list.items.length - 1),
    [`bool Remove(${item})`]: (list: Sequence, value: Value) => {
      const index = indexOf(list, value);
      return index >= 0 && spliceItems(list, index, 1).length > 0;
    },
    "void Clear()": clear,
    [`bool Contains(${item})`]: (
      list: Sequence,
      value: Value,
    ) => (machine.itemsRead++, indexOf(list, value) >= 0),
  };
}

export function indexMembers(item: string): Members {
  return {
    [`${item} this[int]`]: {
      get: (list: Sequence, index: number) =>
        readItem(list, checked(list, index)),
      set: (
        list: Sequence,
        index: number,
        value: Value,
      ) => (list.items[checked(list, index)] = value, list.version++),
    },
    [`void Insert(int, ${item})`]: (
      list: Sequence,
      index: number,
      value: Value,
    ) => spliceItems(list, checked(list, index, 0), 0, [value]),
    "void RemoveAt(int)": (list: Sequence, index: number) =>
      spliceItems(list, checked(list, index), 1),
    [`int IndexOf(${item})`]: indexOf,
  };
}

function rangeMembers(item: string): Members {
  const insert = (list: Sequence, index: number, source: Collection) =>
    void spliceItems(
      list,
      checked(list, index, 0),
      0,
      itemsOf(source).map(own),
    );
  return {
    [`void AddRange(IEnumerable<${item}>)`]: (
      list: Sequence,
      source: Collection,
    ) => insert(list, list.items.length, source),
    [`void InsertRange(int, IEnumerable<${item}>)`]: insert,
    "void RemoveRange(int, int)": (
      list: Sequence,
      index: number,
      count: number,
    ) => void spliceItems(list, checked(list, index, count), count),
    [`void CopyTo(${item}[])`]: (list: Sequence, target: Sequence) =>
      copy(list, 0, target, 0, list.items.length),
  };
}

const LIST: Members = {
  ...each("new() | new(int)", harmless),
  "new(IEnumerable<T>)": (list: Sequence, source: Collection) =>
    list.items = sequenceOf(itemsOf(source)).items,
  "IReadOnlyList<T> AsReadOnly()": (list: Sequence) => list,
  "void ForEach(Action<T>)": forEach,
  "void TrimExcess()": harmless,
  ...costly({
    ...SEARCHES,
    ...rangeMembers("T"),
    "List<R> ConvertAll<R>(Func<T, R>)": convertAll,
    "int RemoveAll(Predicate<T>)": (list: Sequence, test: Delegate) =>
      removeWhere(list, callback(test)),
    "List<T> FindAll(Predicate<T>)": ({ items }: Sequence, test: Delegate) =>
      sequenceOf(items.filter(callback(test))),
    "List<T> GetRange(int, int)": (
      list: Sequence,
      index: number,
      count: number,
    ) =>
      sequenceOf(list.items.slice(checked(list, index, count), index + count)),
  }),
};
