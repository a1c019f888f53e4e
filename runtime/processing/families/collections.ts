// The rarer members of Java's collections, and the rarer collections.
import {
  each,
  forNames,
  harmless,
  type Members,
} from "../../binder/library.ts";
import { costly } from "../../common/costs.ts";
import type { Entry } from "../../common/hash_table.ts";
import { addItem, removeWhere, spliceItems } from "../../common/lists.ts";
import { type Collection, Cursor } from "../../evaluator/cursor.ts";
import { machine } from "../../evaluator/machine.ts";
import { Delegate, Sequence, type Value } from "../../evaluator/values.ts";
import {
  checked,
  indexOf,
  ITEM_TYPES,
  itemText,
  Iterator,
  List,
  listOf,
  resized,
} from "../../java/lists.ts";
import { HashMap, keysOf, type View } from "../../java/maps.ts";
import {
  areEqual,
  compare,
  library,
  listText,
  thrown,
  toText,
} from "../../java/objects.ts";
import { unsupported } from "../../problem.ts";
import { addFamily } from "./family.ts";

class LinkedMap extends HashMap {
  override list(): Entry[] {
    machine.spend(this.entries.size);
    return [...this.entries];
  }
}

class TreeMap extends HashMap {
  override list(): Entry[] {
    return super.list().sort((a, b) => compare(a.key, b.key));
  }
}

function includeAll({ map }: View, { items }: Collection): boolean {
  return [...items].filter((item) => map.put(item, true) === null).length > 0;
}

function defineOrdered(
  name: string,
  base: string,
  create: () => HashMap,
): void {
  library.define(`class java.util.${name}Map<K, V> : ${base}Map<K, V>`, {
    "new()": create,
  });
  library.define(
    `class java.util.${name}Set<T> : ${base}Set<T>`,
    each("new() | new(Collection<T>)", (source: Collection = new List()) => {
      const set = keysOf(create());
      includeAll(set, source);
      return set;
    }),
  );
}

function toArray({ items }: Collection, array: Sequence): Sequence {
  const filled = array.items.length < items.length
    ? resized(array, items.length)
    : array;
  items.forEach((item, i) => filled.items[i] = item);
  if (filled.items.length > items.length) filled.items[items.length] = null;
  return filled;
}

function deepText(item: Value): string {
  if (!(item instanceof Sequence) || item.type?.kind !== "array") {
    return toText(item);
  }
  return listText(
    item.items,
    item.type.typeArguments[0].primitive ? itemText(item) : deepText,
  );
}

const LIST_ITERATOR: Members = {
  "int nextIndex()": ({ cursor }: Iterator) => cursor.index,
  "int previousIndex()": ({ cursor }: Iterator) => cursor.index - 1,
  "void set(T)": ({ cursor, mayRemove }: Iterator, item: Value) => {
    if (!mayRemove) throw thrown("IllegalStateException");
    (cursor.source as List).items[cursor.index - 1] = item;
  },
};

/** The real one passes changes on to its list. */
function subList(list: List, start: number, end: number): List {
  if (start > end) {
    throw thrown(
      "IllegalArgumentException",
      `fromIndex(${start}) > toIndex(${end})`,
    );
  }
  const refuse = () => {
    throw unsupported("changing a subList()");
  };
  const items = list.items.slice(
    checked(list, start, 1),
    checked(list, end, 1),
  );
  return new List(new Proxy(items, { set: refuse, deleteProperty: refuse }));
}

const LIST: Members = costly({
  "List<T> subList(int, int)": subList,
  "ListIterator<T> listIterator()": (list: List) =>
    new Iterator(new Cursor(list)),
  "int lastIndexOf(Object)": ({ items }: List, item: Value) =>
    items.findLastIndex((other) => areEqual(item, other)),
  "boolean retainAll(Collection<T>)": (list: List, others: Collection) =>
    removeWhere(list, (item) => indexOf(others, item) < 0) > 0,
  "boolean addAll(int, Collection<T>)": (
    list: List,
    index: number,
    { items }: Collection,
  ) => (spliceItems(list, checked(list, index, 1), 0, items), items.length > 0),
  ...each("void trimToSize() | void ensureCapacity(int)", harmless),
});

const COLLECTIONS: Members = costly({
  "static int frequency<T>(Collection<T>, Object)": (
    { items }: Collection,
    item: Value,
  ) => items.filter((other) => areEqual(item, other)).length,
  "static boolean addAll<T>(List<T>, params T[])": (
    list: List,
    { items }: Sequence,
  ) => (items.forEach((item) => addItem(list, item)), items.length > 0),
  "static List<T> nCopies<T>(int, T)": (count: number, item: Value) => {
    if (count < 0) {
      throw thrown("IllegalArgumentException", `List length = ${count}`);
    }
    machine.reserve(count);
    return listOf(Array(count).fill(item));
  },
  "static Comparator<T> reverseOrder<T>()": () =>
    new Delegate([{
      target: (a: Value, b: Value) => compare(b, a),
      bound: [],
    }]),
});

const ARRAYS: Members = costly({
  "static String deepToString(Object[])": deepText,
  ...forNames(ITEM_TYPES, (item) => ({
    [
      `static ${item}[] copyOfRange${
        item === "T" ? "<T>" : ""
      }(${item}[], int, int)`
    ]: (
      array: Sequence,
      start: number,
      end: number,
    ) => {
      if (start > end) {
        throw thrown("IllegalArgumentException", `${start} > ${end}`);
      }
      const items = array.items.slice(checked(array, start, 1));
      return resized(
        Object.assign(new Sequence(items), { type: array.type }),
        end - start,
      );
    },
  })),
});

addFamily(() => {
  const extend = (name: string, members: Members) =>
    library.extend(library.types.get(`java.util.${name}`)![0], members);
  extend(
    "Collection",
    costly({
      "Object[] toArray()": ({ items }: Collection) => new Sequence([...items]),
      "T[] toArray(T[])": toArray,
      "boolean containsAll(Collection<T>)": (
        source: Collection,
        { items }: Collection,
      ) => items.every((item) => indexOf(source, item) >= 0),
    }),
  );
  library.define(
    "interface java.util.ListIterator<T> : Iterator<T>",
    LIST_ITERATOR,
  );
  extend("List", LIST);
  extend("Set", { "boolean addAll(Collection<T>)": includeAll });
  extend("Map", {
    "void putAll(Map<K, V>)": (map: HashMap, other: HashMap) =>
      other.list().forEach(({ key, value }) => map.put(key, value)),
    "V replace(K, V)": (map: HashMap, key: Value, value: Value) =>
      map.find(key) ? map.put(key, value) : null,
  });
  extend("Collections", COLLECTIONS);
  extend("Arrays", ARRAYS);
  defineOrdered("LinkedHash", "Hash", () => new LinkedMap());
  defineOrdered("Tree", "", () => new TreeMap());
  library.define(
    "class java.util.ArrayDeque<T> : Deque<T>",
    each("new() | new(int)", () => new List()),
  );
});
