// What lists do in both languages. Each language checks indexes itself, as their exceptions differ.
import { machine } from "../evaluator/machine.ts";
import type { Sequence, Value } from "../evaluator/values.ts";

export function readItem(list: Sequence, index: number): Value {
  machine.itemsRead++;
  return list.items[index];
}

export function addItem(list: Sequence, item: Value): void {
  if (list.items.length % 1024 === 0) {
    machine.requireRoom(list.items.length + 1024);
  }
  list.items.push(item);
  list.version++;
}

/** Takes out `count` items from `index` on, and puts others in their place. */
export function spliceItems(
  list: Sequence,
  index: number,
  count: number,
  others: readonly Value[] = [],
): Value[] {
  const { items } = list;
  machine.requireRoom(items.length + others.length);
  machine.spend((items.length - index) / 8 + others.length);
  list.version++;
  if (others.length <= 1) return items.splice(index, count, ...others);
  const added = [...others];
  const rest = items.splice(index);
  for (const item of added.concat(rest.slice(count))) items.push(item);
  return rest.slice(0, count);
}

/** Returns how many it removed. */
export function removeWhere(
  list: Sequence,
  test: (item: Value) => Value,
): number {
  const kept = list.items.filter((item) => !test(item));
  const removed = list.items.length - kept.length;
  if (removed > 0) spliceItems(list, 0, list.items.length, kept);
  return removed;
}

export function sortItems(
  list: Sequence,
  compare: (a: never, b: never) => Value,
): void {
  machine.spend(list.items.length * Math.log2(list.items.length + 1));
  list.items.sort(compare as (a: Value, b: Value) => number);
}

export function compareNumbers<T extends number | bigint | boolean | string>(
  a: T,
  b: T,
): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Whether `count` items from `start` on are all within so many. */
export function isRange(start: number, count: number, length: number): boolean {
  return start >= 0 && count >= 0 && start + count <= length;
}
