// `Dictionary` and `HashSet`.
import { each, type Members } from "../binder/library.ts";
import { Entry, HashTable } from "../common/hash_table.ts";
import { type Collection, itemsOf } from "../evaluator/cursor.ts";
import { fault, machine } from "../evaluator/machine.ts";
import type { Type } from "../evaluator/types.ts";
import {
  defaultValue,
  type Delegate,
  type Reference,
  type Value,
} from "../evaluator/values.ts";
import { callback, own } from "./lists.ts";
import { areEqual, box, library, ownHash, thrown, toText } from "./objects.ts";
import { runsOn } from "./project.ts";
import { Query } from "./queries.ts";

export class Pair extends Entry {
  /** A pair that comes from a dictionary doesn't know its types, unless it is told them. */
  override toText(
    [k, v]: Type[] = this.type.typeArguments,
  ): string | undefined {
    return v && `[${toText(box(this.key, k))}, ${toText(box(this.value, v))}]`;
  }
}

/** A set. A loop goes through its keys. */
export class Table extends HashTable implements Collection {
  /** Removals and overwritings, which only .NET Framework forbids during a loop. */
  mildChanges = 0;
  /** In the order of a loop. A new entry takes the place that was last freed. */
  #places: (Entry | undefined)[] = [];
  #freed: number[] = [];
  #additions = 0;

  constructor() {
    super({ areEqual, ownHash });
  }

  static of(keys: Collection): Table {
    return new Table().includeAll(keys);
  }

  get items(): Value[] {
    return this.list().map((entry) => this.itemOf(entry));
  }

  protected itemOf({ key }: Entry): Value {
    return key;
  }

  *iterate(itemOf = (entry: Entry) => this.itemOf(entry)): Generator<Value> {
    const [additions, { mildChanges }] = [this.#additions, this];
    for (const entry of this.list()) {
      if (!this.entries.has(entry)) continue;
      yield itemOf(entry);
      if (
        additions !== this.#additions ||
        mildChanges !== this.mildChanges && this.isStrict()
      ) {
        throw fault("changed-in-loop");
      }
    }
  }

  protected isStrict(): boolean {
    return runsOn(
      "modern",
      ".NET Framework forbids any change to a dictionary or set during a loop through it, but later versions allow some.",
    ) === "classic";
  }

  /** Returns whether the key is new. */
  include(key: Value, value: Value = null): boolean {
    if (this.find(key)) return false;
    this.add(new Pair(key, value));
    return true;
  }

  includeAll(keys: Collection): this {
    for (const key of itemsOf(keys)) this.include(own(key));
    return this;
  }

  override add(entry: Entry): void {
    super.add(entry);
    this.#places[this.#freed.pop() ?? this.#places.length] = entry;
    this.#additions++;
  }

  override delete(key: Value): Entry | undefined {
    const entry = super.delete(key);
    if (!entry) return undefined;
    const place = this.#places.indexOf(entry);
    machine.spend(place / 64);
    this.#places[place] = undefined;
    this.#freed.push(place);
    this.mildChanges++;
    return entry;
  }

  override clear(): void {
    super.clear();
    [this.#places, this.#freed] = [[], []];
    this.mildChanges++;
  }

  override list(): Entry[] {
    machine.spend(this.#places.length);
    return this.#places.filter((entry) => entry !== undefined);
  }
}

export class Dictionary extends Table {
  protected override itemOf({ key, value }: Entry): Value {
    return new Pair(key, value);
  }

  override find(key: Value): Entry | undefined {
    if (key === null) throw fault("null-argument");
    machine.itemsRead++;
    return super.find(key);
  }

  addNew(key: Value, value: Value): void {
    if (this.include(key, value)) return;
    throw thrown(
      "ArgumentException",
      "An item with the same key has already been added.",
    );
  }

  addAll(source: Table): this {
    for (const { key, value } of source.list()) {
      this.addNew(own(key), own(value));
    }
    return this;
  }

  put(key: Value, value: Value): void {
    if (this.include(key, value)) return;
    this.find(key)!.value = value;
    this.mildChanges++;
  }
}

export function defineDictionaries(): void {
  const namespace = "System.Collections.Generic";
  library.define(`struct ${namespace}.KeyValuePair<K, V>`, {
    "new(K, V)": (key: Value, value: Value) => new Pair(key, value),
    "K Key": ({ key }: Pair) => key,
    "V Value": ({ value }: Pair) => value,
    "string ToString(typeof K, typeof V)": (pair: Pair, k: Type, v: Type) =>
      pair.toText([k, v]),
  }, { instances: Pair, allocate: () => new Pair(null, null) });
  library.define("class $.View<T> : IEnumerable<T>", {
    "int Count": ({ items }: Collection) => items.length,
  });
  library.define(
    `interface ${namespace}.IDictionary<K, V> : IEnumerable<KeyValuePair<K, V>>`,
    DICTIONARY,
  );
  library.define(`class ${namespace}.Dictionary<K, V> : IDictionary<K, V>`, {
    ...each("new() | new(int)", () => new Dictionary()),
    "new(IDictionary<K, V>)": (source: Table) =>
      new Dictionary().addAll(source),
  });
  library.define(`interface ${namespace}.ISet<K> : IEnumerable<K>`, SET);
  library.define(`class ${namespace}.HashSet<K> : ISet<K>`, {
    "new()": () => new Table(),
    "new(IEnumerable<K>)": Table.of,
  });
}

const TABLE: Members = {
  "int Count": ({ entries }: Table) => entries.size,
  "bool Remove(K)": (table: Table, key: Value) =>
    table.delete(key) !== undefined,
  "void Clear()": (table: Table) => table.clear(),
};

const DICTIONARY: Members = {
  ...TABLE,
  "V this[K]": {
    get: (table: Table, key: Value) => {
      const entry = table.find(key);
      if (!entry) {
        throw thrown(
          "KeyNotFoundException",
          "The given key was not present in the dictionary.",
        );
      }
      return entry.value;
    },
    set: (table: Dictionary, key: Value, value: Value) => table.put(key, value),
  },
  "void Add(K, V)": (table: Dictionary, key: Value, value: Value) =>
    table.addNew(key, value),
  "bool TryAdd(K, V)": (table: Table, key: Value, value: Value) =>
    table.include(key, value),
  "V GetValueOrDefault(K, typeof V)": (table: Table, key: Value, type: Type) =>
    table.find(key)?.value ?? defaultValue(type),
  "bool ContainsKey(K)": (table: Table, key: Value) =>
    table.find(key) !== undefined,
  "bool ContainsValue(V)": (table: Table, value: Value) =>
    table.list().some((entry) => areEqual(entry.value, value)),
  "bool TryGetValue(K, ref V, typeof V)": (
    table: Table,
    key: Value,
    result: Reference,
    type: Type,
  ) => {
    const entry = table.find(key);
    result.value = entry ? own(entry.value) : defaultValue(type);
    return entry !== undefined;
  },
  "View<K> Keys": (table: Table) =>
    new Query(() => table.iterate(({ key }) => own(key))),
  "View<V> Values": (table: Table) =>
    new Query(() => table.iterate(({ value }) => own(value))),
};

function includesAll(table: Table, keys: Collection): boolean {
  return itemsOf(keys).every((key) => table.find(key));
}

function removeKeys(table: Table, test: (key: Value) => Value): number {
  return table.items.filter((key) => test(key) && table.delete(key)).length;
}

const SET: Members = {
  ...TABLE,
  "void UnionWith(IEnumerable<K>)": (table: Table, keys: Collection) =>
    table.includeAll(keys),
  "void ExceptWith(IEnumerable<K>)": (table: Table, keys: Collection) =>
    itemsOf(keys).forEach((key) => table.delete(key)),
  "void IntersectWith(IEnumerable<K>)": (table: Table, keys: Collection) => {
    const others = Table.of(keys);
    removeKeys(table, (key) => !others.find(key));
  },
  "int RemoveWhere(Predicate<K>)": (table: Table, test: Delegate) =>
    removeKeys(table, callback(test)),
  "bool Overlaps(IEnumerable<K>)": (table: Table, keys: Collection) =>
    itemsOf(keys).some((key) => table.find(key)),
  "bool IsSupersetOf(IEnumerable<K>)": includesAll,
  "bool IsSubsetOf(IEnumerable<K>)": (table: Table, keys: Collection) =>
    includesAll(Table.of(keys), table),
  "bool SetEquals(IEnumerable<K>)": (table: Table, keys: Collection) =>
    includesAll(table, keys) && includesAll(Table.of(keys), table),
  "bool Add(K)": (table: Table, key: Value) => table.include(key),
  "bool Contains(K)": (
    table: Table,
    key: Value,
  ) => (machine.itemsRead++, table.find(key) !== undefined),
};
