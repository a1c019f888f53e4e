// `Dictionary` and `HashSet`.
import { each, type Members } from "../binder/library.ts";
import { Entry, HashTable } from "../common/hash_table.ts";
import { type Collection, itemsOf } from "../evaluator/cursor.ts";
import { fault, machine } from "../evaluator/machine.ts";
import type { Type } from "../evaluator/types.ts";
import {
  defaultValue,
  type Reference,
  type Value,
} from "../evaluator/values.ts";
import { own, sequenceOf } from "./lists.ts";
import { areEqual, library, ownHash, thrown } from "./objects.ts";

class Pair extends Entry {}

/** A set. A loop goes through its keys. */
export class Table extends HashTable implements Collection {
  constructor() {
    super({ areEqual, ownHash });
  }

  get items(): Value[] {
    return this.list().map(({ key }) => key);
  }

  /** Returns whether the key is new. */
  include(key: Value, value: Value = null): boolean {
    if (this.find(key)) return false;
    this.add(new Pair(key, value));
    return true;
  }
}

class Dictionary extends Table {
  override get items(): Value[] {
    return this.list().map(({ key, value }) => new Pair(key, value));
  }

  override find(key: Value): Entry | undefined {
    if (key === null) throw fault("null-argument");
    machine.itemsRead++;
    return super.find(key);
  }
}

export function defineDictionaries(): void {
  const namespace = "System.Collections.Generic";
  library.define(`struct ${namespace}.KeyValuePair<K, V>`, {
    "new(K, V)": (key: Value, value: Value) => new Pair(key, value),
    "K Key": ({ key }: Pair) => key,
    "V Value": ({ value }: Pair) => value,
  }, { instances: Pair, allocate: () => new Pair(null, null) });
  library.define("class $.View<T> : IEnumerable<T>", {
    "int Count": ({ items }: Collection) => items.length,
  });
  library.define(
    `class ${namespace}.Dictionary<K, V> : IEnumerable<KeyValuePair<K, V>>`,
    DICTIONARY,
  );
  library.define(`class ${namespace}.HashSet<K> : IEnumerable<K>`, SET);
}

const TABLE: Members = {
  "int Count": ({ entries }: Table) => entries.size,
  "bool Remove(K)": (table: Table, key: Value) =>
    table.delete(key) !== undefined,
  "void Clear()": (table: Table) => table.clear(),
};

const DICTIONARY: Members = {
  ...TABLE,
  ...each("new() | new(int)", () => new Dictionary()),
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
    set: (table: Table, key: Value, value: Value) =>
      table.include(key, value) || (table.find(key)!.value = value),
  },
  "void Add(K, V)": (table: Table, key: Value, value: Value) => {
    if (!table.include(key, value)) {
      throw thrown(
        "ArgumentException",
        "An item with the same key has already been added.",
      );
    }
  },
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
    sequenceOf(table.list().map(({ key }) => key)),
  "View<V> Values": (table: Table) =>
    sequenceOf(table.list().map(({ value }) => value)),
};

const SET: Members = {
  ...TABLE,
  "new()": () => new Table(),
  "new(IEnumerable<K>)": (source: Collection) => {
    const table = new Table();
    for (const item of itemsOf(source)) table.include(own(item));
    return table;
  },
  "bool Add(K)": (table: Table, key: Value) => table.include(key),
  "bool Contains(K)": (
    table: Table,
    key: Value,
  ) => (machine.itemsRead++, table.find(key) !== undefined),
};
