// Queues, stacks, linked lists, the sorted collections and `Hashtable`.
import { isOtherwise } from "../../assumptions.ts";
import { addFamily } from "./family.ts";
import { each, forNames, type Members, stored } from "../../binder/library.ts";
import type { Entry } from "../../common/hash_table.ts";
import { addItem, readItem, spliceItems } from "../../common/lists.ts";
import { Dictionary, Pair, Table } from "../../csharp/dictionaries.ts";
import {
  checked,
  clear,
  indexOf,
  own,
  sequenceOf,
} from "../../csharp/lists.ts";
import { areEqual, compare, library, thrown } from "../../csharp/objects.ts";
import { Query } from "../../csharp/queries.ts";
import { type Collection, itemsOf } from "../../evaluator/cursor.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Type } from "../../evaluator/types.ts";
import {
  defaultValue,
  Instance,
  type Reference,
  Sequence,
  type Value,
} from "../../evaluator/values.ts";

const PLAIN = "System.Collections";
const GENERIC = "System.Collections.Generic";

function requireItems({ items }: Sequence): void {
  if (items.length === 0) {
    throw thrown("InvalidOperationException", "The collection is empty.");
  }
}

function first(list: Sequence): Value {
  requireItems(list);
  return readItem(list, 0);
}

function takeFirst(list: Sequence): Value {
  const item = first(list);
  spliceItems(list, 0, 1);
  return item;
}

/** A queue and a stack both keep their next item first, which is also the order of a loop. */
function defineLine(name: "Queue" | "Stack", item: string): void {
  const isQueue = name === "Queue";
  const [put, take] = isQueue ? ["Enqueue", "Dequeue"] : ["Push", "Pop"];
  const attempt =
    (read: typeof first) => (list: Sequence, result: Reference, type: Type) => {
      const hasItem = list.items.length > 0;
      result.value = hasItem ? own(read(list)) : defaultValue(type);
      return hasItem;
    };
  const header = item === "T" ? `${GENERIC}.${name}<T>` : `${PLAIN}.${name}`;
  library.define(`class ${header} : IEnumerable<${item}>`, {
    ...each("new() | new(int)", () => new Sequence()),
    [`new(IEnumerable<${item}>)`]: (source: Collection) =>
      sequenceOf(isQueue ? itemsOf(source) : itemsOf(source).toReversed()),
    "int Count": ({ items }: Sequence) => items.length,
    [`void ${put}(${item})`]: isQueue
      ? addItem
      : (stack: Sequence, added: Value) => spliceItems(stack, 0, 0, [added]),
    [`${item} ${take}()`]: takeFirst,
    [`${item} Peek()`]: first,
    [`bool Contains(${item})`]: (list: Sequence, wanted: Value) =>
      indexOf(list, wanted) >= 0,
    [`${item}[] ToArray()`]: ({ items }: Sequence) => sequenceOf(items),
    "void Clear()": clear,
    ...item === "T" && {
      [`bool Try${take}(ref T, typeof T)`]: attempt(takeFirst),
      "bool TryPeek(ref T, typeof T)": attempt(first),
    },
  });
}

class Node extends Instance {
  constructor(public value: Value, public list: LinkedList | null) {
    super();
  }

  /** `step` is 1 for the next, and -1 for the previous. */
  neighbour(step: number): Node | null {
    return this.list?.nodes.items[this.list.placeOf(this) + step] ?? null;
  }
}

class LinkedList extends Instance implements Collection {
  readonly nodes = new Sequence<Node>();

  get items(): Value[] {
    machine.spend(this.nodes.items.length);
    return this.nodes.items.map(({ value }) => value);
  }

  get version(): number {
    return this.nodes.version;
  }

  placeOf(node: Node): number {
    if (node.list !== this) {
      throw thrown(
        "InvalidOperationException",
        "The LinkedList node does not belong to current LinkedList.",
      );
    }
    machine.spend(this.nodes.items.length / 8);
    return this.nodes.items.indexOf(node);
  }

  insert(index: number, value: Value): Node {
    const node = new Node(value, this);
    spliceItems(this.nodes, index, 0, [node]);
    return node;
  }

  remove(node: Node): void {
    spliceItems(this.nodes, this.placeOf(node), 1);
    node.list = null;
  }

  find(value: Value): Node | null {
    return this.nodes.items[indexOf(this, value)] ?? null;
  }
}

const LINKED_LIST: Members = {
  "new()": () => new LinkedList(),
  "new(IEnumerable<T>)": (source: Collection) => {
    const list = new LinkedList();
    itemsOf(source).forEach((item, i) => list.insert(i, own(item)));
    return list;
  },
  "int Count": ({ nodes }: LinkedList) => nodes.items.length,
  ...forNames("First Last", (end, isLast) => ({
    [`LinkedListNode<T> ${end}`]: (
      { nodes }: LinkedList,
    ) => (machine.itemsRead++, nodes.items.at(-isLast) ?? null),
    [`LinkedListNode<T> Add${end}(T)`]: (list: LinkedList, value: Value) =>
      list.insert(isLast * list.nodes.items.length, value),
    [`void Remove${end}()`]: (list: LinkedList) => {
      requireItems(list.nodes);
      list.remove(list.nodes.items.at(-isLast)!);
    },
  })),
  ...forNames("Before After", (side, step) => ({
    [`LinkedListNode<T> Add${side}(LinkedListNode<T>, T)`]: (
      list: LinkedList,
      node: Node,
      value: Value,
    ) => list.insert(list.placeOf(node) + step, value),
  })),
  "LinkedListNode<T> Find(T)": (list: LinkedList, value: Value) =>
    list.find(value),
  "bool Contains(T)": (list: LinkedList, value: Value) =>
    list.find(value) !== null,
  "void Remove(LinkedListNode<T>)": (list: LinkedList, node: Node) =>
    list.remove(node),
  "bool Remove(T)": (list: LinkedList, value: Value) => {
    const node = list.find(value);
    if (node) list.remove(node);
    return node !== null;
  },
  "void Clear()": (list: LinkedList) =>
    list.nodes.items.toReversed().forEach((node) => list.remove(node)),
};

function inOrder(entries: Entry[]): Entry[] {
  machine.spend(entries.length * Math.log2(entries.length + 1));
  return entries.sort((a, b) => compare(a.key, b.key));
}

class SortedSet extends Table {
  override list(): Entry[] {
    return inOrder(super.list());
  }

  protected override isStrict(): boolean {
    return true;
  }
}

class SortedDictionary extends Dictionary {
  override list(): Entry[] {
    return inOrder(super.list());
  }

  protected override isStrict(): boolean {
    return true;
  }
}

class DictionaryEntry extends Pair {}

/** The untyped dictionaries, whose loops give a `DictionaryEntry`. */
class PlainDictionary extends Dictionary {
  constructor(private readonly isSorted: boolean) {
    super();
  }

  override list(): Entry[] {
    const entries = super.list();
    if (this.isSorted) return inOrder(entries);
    return entries.length > 1 &&
        isOtherwise(
          "A Hashtable keeps its items in an order that we can't foresee.",
        )
      ? entries.reverse()
      : entries;
  }

  protected override itemOf({ key, value }: Entry): Value {
    return new DictionaryEntry(key, value);
  }

  protected override isStrict(): boolean {
    return true;
  }
}

const PLAIN_DICTIONARY: Members = {
  "int Count": ({ entries }: Table) => entries.size,
  "object this[object]": {
    get: (table: Table, key: Value) => table.find(key)?.value ?? null,
    set: (table: Dictionary, key: Value, value: Value) => table.put(key, value),
  },
  "void Add(object, object)": (table: Dictionary, key: Value, value: Value) =>
    table.addNew(key, value),
  "void Remove(object)": (table: Table, key: Value) => void table.delete(key),
  "void Clear()": (table: Table) => table.clear(),
  ...each(
    "bool Contains(object) | bool ContainsKey(object)",
    (table: Table, key: Value) => table.find(key) !== undefined,
  ),
  "bool ContainsValue(object)": (table: Table, wanted: Value) =>
    table.list().some(({ value }) => areEqual(value, wanted)),
  "View<object> Keys": (table: Table) =>
    new Query(() => table.iterate(({ key }) => key)),
  "View<object> Values": (table: Table) =>
    new Query(() => table.iterate(({ value }) => value)),
};

function entryAt(table: Table, index: number): Entry {
  const entries = new Sequence(table.list());
  return entries.items[checked(entries, index)];
}

function byIndex(key: string): Members {
  return {
    [`int IndexOfKey(${key})`]: (table: Table, wanted: Value) =>
      table.list().indexOf(table.find(wanted)!),
    "void RemoveAt(int)": (table: Table, index: number) =>
      void table.delete(entryAt(table, index).key),
  };
}

addFamily(() => {
  for (const item of ["T", "object"]) {
    defineLine("Queue", item);
    defineLine("Stack", item);
  }
  library.define(
    `class ${GENERIC}.LinkedList<T> : IEnumerable<T>`,
    LINKED_LIST,
  );
  library.define(`class ${GENERIC}.LinkedListNode<T>`, {
    "T Value": stored<Node>("value"),
    "LinkedListNode<T> Next": (node: Node) => node.neighbour(1),
    "LinkedListNode<T> Previous": (node: Node) => node.neighbour(-1),
  });
  library.define(`class ${GENERIC}.SortedSet<K> : ISet<K>`, {
    "new()": () => new SortedSet(),
    "new(IEnumerable<K>)": (keys: Collection) =>
      new SortedSet().includeAll(keys),
    ...forNames("Min Max", (name, isLast) => ({
      [`K ${name}`]: ({ items, type }: Table) =>
        items.at(-isLast) ?? defaultValue(type.typeArguments[0]),
    })),
  });
  const sorted = {
    "new()": () => new SortedDictionary(),
    "new(IDictionary<K, V>)": (source: Table) =>
      new SortedDictionary().addAll(source),
  };
  library.define(
    `class ${GENERIC}.SortedDictionary<K, V> : IDictionary<K, V>`,
    sorted,
  );
  library.define(`class ${GENERIC}.SortedList<K, V> : IDictionary<K, V>`, {
    ...sorted,
    ...byIndex("K"),
    "IList<K> Keys": (table: Table) =>
      sequenceOf(table.list().map(({ key }) => key)),
    "IList<V> Values": (table: Table) =>
      sequenceOf(table.list().map(({ value }) => value)),
  });
  library.define(`struct ${PLAIN}.DictionaryEntry`, {
    "object Key": ({ key }: Entry) => key,
    "object Value": ({ value }: Entry) => value,
  }, {
    instances: DictionaryEntry,
    allocate: () => new DictionaryEntry(null, null),
  });
  library.define(`class ${PLAIN}.Hashtable : IEnumerable<object>`, {
    ...each("new() | new(int)", () => new PlainDictionary(false)),
    ...PLAIN_DICTIONARY,
  });
  library.define(`class ${PLAIN}.SortedList : IEnumerable<object>`, {
    "new()": () => new PlainDictionary(true),
    ...PLAIN_DICTIONARY,
    ...byIndex("object"),
    "object GetKey(int)": (table: Table, index: number) =>
      entryAt(table, index).key,
    "object GetByIndex(int)": (table: Table, index: number) =>
      entryAt(table, index).value,
  });
});
