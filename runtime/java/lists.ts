// Java's lists, and the helpers in `Collections` and `Arrays`.
import { each, forNames, type Members } from "../binder/library.ts";
import { costly } from "../common/costs.ts";
import {
  addItem,
  readItem,
  removeWhere,
  sortItems,
  spliceItems,
} from "../common/lists.ts";
import { type Collection, Cursor } from "../evaluator/cursor.ts";
import { invokeInLoop } from "../evaluator/delegates.ts";
import { fault, machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import {
  defaultValue,
  Delegate,
  Instance,
  Sequence,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { JavaRandom } from "./numbers.ts";
import {
  areEqual,
  callFunction,
  compare,
  library,
  listText,
  primitiveText,
  thrown,
  toText,
} from "./objects.ts";

export class List extends Sequence {
  override toText(): string {
    return listText(this.items);
  }
}

export class Iterator extends Instance {
  mayRemove = false;

  constructor(readonly cursor: Cursor) {
    super();
  }
}

function top({ items }: List): number {
  if (items.length === 0) throw thrown("EmptyStackException");
  return items.length - 1;
}

const STACK: Members = {
  "new()": () => new List(),
  "T push(T)": (stack: List, item: Value) => (addItem(stack, item), item),
  "T pop()": (stack: List) => removeAt(stack, top(stack)),
  "T peek()": (stack: List) => readItem(stack, top(stack)),
  "boolean empty()": ({ items }: List) => items.length === 0,
};

export function defineLists(): void {
  library.define("interface java.util.Comparator<T>", {
    "virtual int compare(T, T)": null,
  });
  library.define("interface java.util.function.Predicate<T>", {
    "virtual boolean test(T)": null,
  });
  library.define("interface java.util.function.Consumer<T>", {
    "virtual void accept(T)": null,
  });
  library.define("interface java.lang.Iterable<T>", {
    "Iterator<T> iterator()": (source: Collection) =>
      new Iterator(new Cursor(source)),
    "void forEach(Consumer<T>)": forEach,
  });
  library.define("interface java.util.Iterator<T>", ITERATOR);
  library.define("interface java.util.Collection<T> : Iterable<T>", {
    "int size()": ({ items }: Collection) => items.length,
    "boolean isEmpty()": ({ items }: Collection) => items.length === 0,
    "boolean contains(Object)": (source: Collection, item: Value) =>
      indexOf(source, item) >= 0,
  });
  library.define("interface java.util.List<T> : Collection<T>", LIST);
  library.define("interface java.util.Queue<T> : Collection<T>", QUEUE);
  library.define("interface java.util.Deque<T> : Queue<T>", ENDS);
  const constructors = {
    ...each("new() | new(int)", () => new List()),
    "new(Collection<T>)": (source: Collection) => listOf(source.items),
  };
  library.define("class java.util.ArrayList<T> : List<T>", {
    ...constructors,
    "Object clone()": ({ items, type }: List) =>
      Object.assign(listOf(items), { type }),
  });
  library.define("class java.util.Stack<T> : List<T>", STACK);
  library.define(
    "class java.util.LinkedList<T> : List<T>, Deque<T>",
    constructors,
  );
  library.define("class java.util.Collections", COLLECTIONS);
  library.define("class java.util.Arrays", costly(ARRAYS));
}

export function listOf(items: Value[]): List {
  machine.reserve(items.length);
  return new List([...items]);
}

export function checked({ items }: Sequence, index: number, extra = 0): number {
  if (index >= 0 && index < items.length + extra) return index;
  throw thrown(
    "IndexOutOfBoundsException",
    `Index ${index} out of bounds for length ${items.length}`,
    "index",
  );
}

function nonEmpty<Items extends Collection>(source: Items): Items {
  if (source.items.length === 0) throw thrown("NoSuchElementException");
  return source;
}

export function indexOf({ items }: Collection, item: Value): number {
  machine.spend(items.length);
  return items.findIndex((other) => areEqual(item, other));
}

function removeAt(list: Sequence, index: number): Value {
  machine.itemsRead++;
  return spliceItems(list, checked(list, index), 1)[0];
}

function* forEach(source: Collection, action: Value): Task {
  if (!(action instanceof Delegate)) {
    throw unsupported("forEach without a lambda");
  }
  const loop = machine.thread.beginLoop();
  for (const cursor = new Cursor(source); cursor.hasNextChecked();) {
    yield* invokeInLoop(loop, action, cursor.next());
  }
}

function sort(list: Sequence, comparator: Value = null): void {
  sortItems(
    list,
    comparator
      ? (a, b) => callFunction("compare(T, T)", comparator, a, b)
      : compare,
  );
}

/** As `Collections.shuffle` does it. */
export function shuffle({ items }: Sequence, random = new JavaRandom()): void {
  machine.spend(items.length);
  for (let i = items.length - 1; i > 0; i--) {
    const other = random.nextInt(i + 1);
    [items[i], items[other]] = [items[other], items[i]];
  }
}

const ITERATOR: Members = {
  "boolean hasNext()": ({ cursor }: Iterator) => cursor.hasNext(),
  "T next()": (iterator: Iterator) => {
    if (!iterator.cursor.hasNext()) throw thrown("NoSuchElementException");
    iterator.mayRemove = true;
    return iterator.cursor.next();
  },
  "void remove()": (iterator: Iterator) => {
    const { cursor } = iterator;
    if (!(cursor.source instanceof List)) {
      throw unsupported("removing from a map or set through an iterator");
    }
    if (!iterator.mayRemove) throw thrown("IllegalStateException");
    iterator.mayRemove = false;
    removeAt(cursor.source, cursor.index - 1);
    cursor.acceptRemoval();
  },
};

const ADDING: Members = {
  "boolean add(T)": (list: List, item: Value) => (addItem(list, item), true),
  "void clear()": (list: List) => spliceItems(list, 0, list.items.length),
};

const LIST: Members = {
  ...ADDING,
  "T get(int)": (list: List, index: number) =>
    readItem(list, checked(list, index)),
  "T set(int, T)": (list: List, index: number, item: Value) =>
    list.items.splice(checked(list, index), 1, item)[0],
  "void add(int, T)": (list: List, index: number, item: Value) =>
    spliceItems(list, checked(list, index, 1), 0, [item]),
  "boolean addAll(Collection<T>)": (
    list: List,
    { items }: Collection,
  ) => (spliceItems(list, list.items.length, 0, items), items.length > 0),
  "T remove(int)": removeAt,
  "boolean remove(Object)": (list: List, item: Value) => {
    const index = indexOf(list, item);
    if (index >= 0) removeAt(list, index);
    return index >= 0;
  },
  "boolean removeAll(Collection<T>)": (list: List, others: Collection) =>
    removeWhere(list, (item) => indexOf(others, item) >= 0) > 0,
  "boolean removeIf(Predicate<T>)": (list: List, test: Value) =>
    removeWhere(list, (item) => callFunction("test(T)", test, item)) > 0,
  "int indexOf(Object)": indexOf,
  "void sort(Comparator<T>?)": sort,
};

const QUEUE: Members = {
  ...ADDING,
  "boolean offer(T)": ADDING["boolean add(T)"],
  "T remove()": (list: List) => removeAt(nonEmpty(list), 0),
  "T peek()": (list: List) => readItem(list, 0) ?? null,
  "T poll()": (list: List) => list.items.length > 0 ? removeAt(list, 0) : null,
};

const ENDS: Members = {
  ...each(
    "void addFirst(T) | void push(T)",
    (list: List, item: Value) => spliceItems(list, 0, 0, [item]),
  ),
  "void addLast(T)": addItem,
  "T peekFirst()": QUEUE["T peek()"],
  "T pollFirst()": QUEUE["T poll()"],
  "T peekLast()": (list: List) => readItem(list, list.items.length - 1) ?? null,
  "T pollLast()": (list: List) =>
    list.items.length > 0 ? removeAt(list, list.items.length - 1) : null,
  "T getFirst()": (list: List) => readItem(nonEmpty(list), 0),
  "T getLast()": (list: List) =>
    readItem(nonEmpty(list), list.items.length - 1),
  ...each(
    "T removeFirst() | T pop()",
    (list: List) => removeAt(nonEmpty(list), 0),
  ),
  "T removeLast()": (list: List) =>
    removeAt(nonEmpty(list), list.items.length - 1),
};

const COLLECTIONS: Members = costly({
  ...each(
    "static void sort<T>(List<T>) | static void sort<T>(List<T>, Comparator<T>?)",
    sort,
  ),
  ...each(
    "static void shuffle<T>(List<T>) | static void shuffle<T>(List<T>, Random)",
    shuffle,
  ),
  "static void reverse<T>(List<T>)": ({ items }: List) => void items.reverse(),
  "static void swap<T>(List<T>, int, int)": (
    list: List,
    i: number,
    j: number,
  ) => {
    const { items } = list;
    [items[i], items[j]] = [items[checked(list, j)], items[checked(list, i)]];
  },
  "static T max<T>(Collection<T>)": (source: Collection) =>
    nonEmpty(source).items.reduce((a, b) => compare(b, a) > 0 ? b : a),
  "static T min<T>(Collection<T>)": (source: Collection) =>
    nonEmpty(source).items.reduce((a, b) => compare(b, a) < 0 ? b : a),
});

/** An array of each of these has its own overload, as Java's generics take only objects. */
export const ITEM_TYPES = "boolean byte char int long float double T";

export function itemText({ type }: Sequence): (item: Value) => string {
  const { primitive } = type.typeArguments[0];
  return primitive ? (item) => primitiveText(primitive, item) : toText;
}

/** A copy that is cut short, or filled out with zeros or nulls. */
export function resized({ items, type }: Sequence, length: number): Sequence {
  if (length < 0) throw fault("negative-size", String(length));
  machine.reserve(length);
  const blank = defaultValue(type.typeArguments[0]);
  return Object.assign(
    new Sequence(Array.from({ length }, (_, i) => items[i] ?? blank)),
    { type },
  );
}

const ARRAYS: Members = {
  ...forNames(ITEM_TYPES, (item) => {
    const generic = item === "T" ? "<T>" : "";
    return {
      [`static String toString${generic}(${item}[]?)`]: (
        array: Sequence | null,
      ) => array ? listText(array.items, itemText(array)) : "null",
      [`static void fill${generic}(${item}[], ${item})`]: (
        { items }: Sequence,
        value: Value,
      ) => void items.fill(value),
      [`static void sort${generic}(${item}[])`]: sort,
      [`static ${item}[] copyOf${generic}(${item}[], int)`]: resized,
      [`static boolean equals${generic}(${item}[], ${item}[])`]: (
        a: Sequence,
        b: Sequence,
      ) =>
        a.items.length === b.items.length &&
        a.items.every((item, i) => areEqual(item, b.items[i])),
    };
  }),
  "static void sort<T>(T[], Comparator<T>?)": sort,
  "static List<T> asList<T>(params T[])": ({ items }: Sequence) =>
    listOf(items),
};
