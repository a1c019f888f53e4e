import { fault, machine } from "./machine.ts";
import type { Value } from "./values.ts";

/** What a `for` loop can go through, besides a string. */
export interface Collection {
  readonly items: Value[];
  readonly version: number;
  /** Only one that works out each item when it is asked for has this. */
  iterate?(): Iterator<Value>;
}

export function itemsOf(source: Collection | string): Value[] {
  if (typeof source !== "string") return source.items;
  machine.spend(source.length);
  return Array.from({ length: source.length }, (_, i) => source.charCodeAt(i));
}

/** A position in a collection, for a loop or an iterator. */
export class Cursor {
  index = 0;
  #items: Value[];
  #version: number;
  readonly #iterator: Iterator<Value> | undefined;
  #current: Value;

  constructor(readonly source: Collection | string) {
    this.#iterator = (source as Collection).iterate?.();
    this.#items = this.#iterator ? [] : itemsOf(source);
    this.#version = this.#currentVersion();
  }

  /** Java doesn't look for changes here, so it misses the removal of the last item but one. */
  hasNext(): boolean {
    return this.index < this.#items.length ||
      this.index > this.#items.length && this.#hasChanged();
  }

  /** C# does look. Ask only once for each item. */
  hasNextChecked(): boolean {
    if (this.#iterator) {
      const { done, value } = this.#iterator.next();
      this.#current = value;
      return !done;
    }
    if (this.#hasChanged()) throw fault("changed-in-loop");
    return this.hasNext();
  }

  next(): Value {
    machine.itemsRead++;
    if (this.#iterator) return this.index++, this.#current;
    if (this.#hasChanged()) throw fault("changed-in-loop");
    return this.#items[this.index++];
  }

  /** For an iterator that has itself removed the item that it last gave. */
  acceptRemoval(): void {
    this.index--;
    this.#version = this.#currentVersion();
  }

  #hasChanged(): boolean {
    return this.#version !== this.#currentVersion();
  }

  #currentVersion(): number {
    return typeof this.source === "string" ? 0 : this.source.version;
  }
}
