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
import { own } from "./lists.ts";
import { areEqual, library, ownHash, thrown } from "./objects.ts";
import { project } from "./project.ts";
import { Query } from "./queries.ts";

export class Pair extends Entry {}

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
    const table = new Table();
    for (const key of itemsOf(keys)) table.include(own(key));
    return table;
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
        mildChanges !== this.mildChanges && isStrict()
      ) {
        throw fault("changed-in-loop");
      }
    }
  }

  /** Returns whether the key is new. */
  include(key: Value, value: Value = null): boolean {
    if (this.find(key)) return false;
    this.add(new Pair(key, value));
    return true;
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

function isStrict(): boolean {
  return project().runsOn(
    "modern",
    ".NET Framework forbids any change to a dictionary or set during a loop through it, but later versions allow some.",
  ) === "classic";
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
    set: (table: Dictionary, key: Value, value: Value) => table.put(key, value),
  },
  "void Add(K, V)": (table: Dictionary, key: Value, value: Value) =>
    table.addNew(key, value),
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

const SET: Members = {
  ...TABLE,
  "new()": () => new Table(),
  "new(IEnumerable<K>)": Table.of,
  "bool Add(K)": (table: Table, key: Value) => table.include(key),
  "bool Contains(K)": (
    table: Table,
    key: Value,
  ) => (machine.itemsRead++, table.find(key) !== undefined),
};
