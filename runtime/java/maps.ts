// `HashMap` and `HashSet`, which go through their keys in the order that Java's really do.
import type { Members } from "../binder/library.ts";
import { Entry, HashTable } from "../common/hash_table.ts";
import { callOverride } from "../common/objects.ts";
import type { Collection } from "../evaluator/cursor.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance, type Value } from "../evaluator/values.ts";
import { areEqual, hashOf, library, listText, toText } from "./objects.ts";

const FIRST_CAPACITY = 16;
const LOAD_FACTOR = 0.75;

class MapEntry extends Entry {
  override toText(): string {
    return `${toText(this.key)}=${toText(this.value)}`;
  }
}

export class HashMap extends HashTable {
  #capacity = FIRST_CAPACITY;

  constructor() {
    super({ areEqual, ownHash: (key) => callOverride("hashCode()", key) });
  }

  /** Returns the value that the key had. */
  put(key: Value, value: Value): Value {
    const entry = this.find(key);
    const old = entry?.value ?? null;
    if (entry) entry.value = value;
    else this.add(new MapEntry(key, value));
    if (this.entries.size > this.#capacity * LOAD_FACTOR) this.#capacity *= 2;
    return old;
  }

  override list(): Entry[] {
    const entries = super.list();
    const buckets = new Map(entries.map((entry) => {
      const hash = hashOf(entry.key);
      return [entry, (hash ^ hash >>> 16) & this.#capacity - 1];
    }));
    machine.spend(10 * entries.length);
    return entries.sort((a, b) => buckets.get(a)! - buckets.get(b)!);
  }

  override toText(): string {
    return `{${listText(this.list()).slice(1, -1)}}`;
  }
}

/** The keys, values or entries of a map. A set is the keys of a map of its own. */
export class View extends Instance implements Collection {
  constructor(
    readonly map: HashMap,
    private readonly pick: (entry: Entry) => Value,
  ) {
    super();
  }

  get items(): Value[] {
    return this.map.list().map(this.pick);
  }

  get version(): number {
    return this.map.version;
  }

  override toText(): string {
    return listText(this.items);
  }
}

export function defineMaps(): void {
  library.define("interface java.util.Map<K, V>", MAP);
  library.define("interface java.util.Map.Entry<K, V>", {
    "K getKey()": ({ key }: Entry) => key,
    "V getValue()": ({ value }: Entry) => value,
  }, { instances: MapEntry });
  library.define("class java.util.HashMap<K, V> : Map<K, V>", {
    "new()": () => new HashMap(),
  });
  library.define("interface java.util.Set<T> : Collection<T>", SET);
  library.define("class java.util.HashSet<T> : Set<T>", {
    "new()": () => keysOf(new HashMap()),
    "new(Collection<T>)": ({ items }: Collection) => {
      const map = new HashMap();
      for (const item of items) map.put(item, true);
      return keysOf(map);
    },
  });
}

export function keysOf(map: HashMap): View {
  return new View(map, ({ key }) => key);
}

function lookUp(map: HashMap, key: Value, fallback: Value = null): Value {
  machine.itemsRead++;
  const entry = map.find(key);
  return entry ? entry.value : fallback;
}

const MAP: Members = {
  "int size()": (map: HashMap) => map.entries.size,
  "boolean isEmpty()": (map: HashMap) => map.entries.size === 0,
  "V put(K, V)": (map: HashMap, key: Value, value: Value) =>
    map.put(key, value),
  "V putIfAbsent(K, V)": (map: HashMap, key: Value, value: Value) =>
    lookUp(map, key) ?? map.put(key, value),
  "V get(Object)": lookUp,
  "V getOrDefault(Object, V)": lookUp,
  "V remove(Object)": (map: HashMap, key: Value) =>
    map.delete(key)?.value ?? null,
  "boolean containsKey(Object)": (map: HashMap, key: Value) =>
    map.find(key) !== undefined,
  "boolean containsValue(Object)": (map: HashMap, value: Value) =>
    map.list().some((entry) => areEqual(value, entry.value)),
  "void clear()": (map: HashMap) => map.clear(),
  "Set<K> keySet()": keysOf,
  "Collection<V> values()": (map: HashMap) =>
    new View(map, ({ value }) => value),
  "Set<Entry<K, V>> entrySet()": (map: HashMap) =>
    new View(map, (entry) => entry),
};

const SET: Members = {
  "int size()": ({ map }: View) => map.entries.size,
  "boolean add(T)": ({ map }: View, item: Value) =>
    map.put(item, true) === null,
  "boolean remove(Object)": ({ map }: View, item: Value) =>
    map.delete(item) !== undefined,
  "boolean contains(Object)": (
    { map }: View,
    item: Value,
  ) => (machine.itemsRead++, map.find(item) !== undefined),
  "void clear()": ({ map }: View) => map.clear(),
};
