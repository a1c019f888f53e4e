import { machine } from "../evaluator/machine.ts";
import { Instance, type Value } from "../evaluator/values.ts";

export class Entry extends Instance {
  constructor(readonly key: Value, public value: Value) {
    super();
  }
}

/** How a language compares keys. */
export interface Equality {
  areEqual(a: Value, b: Value): boolean;
  /** The student's own hash code for it, if its class has one. */
  ownHash(key: Value): Value | undefined;
}

/** A map or a set. Its entries keep the order in which they were added. */
export abstract class HashTable extends Instance {
  version = 0;
  readonly entries = new Set<Entry>();
  readonly #buckets = new Map<Value, Entry[]>();

  constructor(private readonly equality: Equality) {
    super();
  }

  find(key: Value): Entry | undefined {
    const bucket = this.#buckets.get(this.#hash(key)) ?? [];
    machine.spend(bucket.length);
    return bucket.find((entry) => this.equality.areEqual(entry.key, key));
  }

  /** The key must be new. */
  add(entry: Entry): void {
    machine.spend(10);
    const hash = this.#hash(entry.key);
    this.#buckets.set(hash, [...this.#buckets.get(hash) ?? [], entry]);
    this.entries.add(entry);
    this.version++;
  }

  delete(key: Value): Entry | undefined {
    const entry = this.find(key);
    if (!entry) return undefined;
    const hash = this.#hash(key);
    const rest = (this.#buckets.get(hash) ?? []).filter((other) =>
      other !== entry
    );
    if (rest.length > 0) this.#buckets.set(hash, rest);
    else this.#buckets.delete(hash);
    this.entries.delete(entry);
    this.version++;
    return entry;
  }

  clear(): void {
    this.#buckets.clear();
    this.entries.clear();
    this.version++;
  }

  list(): Entry[] {
    machine.spend(this.entries.size);
    return [...this.entries];
  }

  #hash(key: Value): Value {
    if (typeof key === "string") machine.spend(key.length / 64);
    if (!(key instanceof Instance)) return key;
    return this.equality.ownHash(key) ?? key.contentKey() ?? key;
  }
}
