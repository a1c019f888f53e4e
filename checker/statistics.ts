/** The value that occurs most often, to a tenth. Of equally common ones, the first. */
export function commonest(values: number[]): number | undefined {
  const rounded = values.map((value) => Math.round(value * 10) / 10);
  return mostAlike(rounded, (value) => value)[0];
}

/** The first of the items with the highest merit. */
export function best<T>(items: T[], merit: (item: T) => number): T | undefined {
  let leader: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const own = merit(item);
    if (own > highest) [leader, highest] = [item, own];
  }
  return leader;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The share of the items of which it is so. It is 0 if there are none. */
export function shareOf<T>(items: T[], isSo: (item: T) => unknown): number {
  return items.filter(isSo).length / items.length || 0;
}

export function largest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, value), -Infinity);
}

export function smallest(values: number[]): number {
  return values.reduce((least, value) => Math.min(least, value), Infinity);
}

export function spread(values: number[]): number {
  return largest(values) - smallest(values);
}

/** The change from each value to the next. */
export function differences(values: number[]): number[] {
  return values.slice(1).map((value, i) => value - values[i]);
}

/** Each item with the one after it. */
export function pairsOf<T>(items: T[]): [T, T][] {
  return items.slice(1).map((item, i) => [items[i], item]);
}

/** `Map.groupBy`, which the oldest browsers that we serve lack. */
export function groupBy<T, Key>(
  items: T[],
  keyOf: (item: T) => Key,
): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function groupsOf<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  return [...groupBy(items, keyOf).values()];
}

export function without<T>(items: T[], ...unwanted: (T | undefined)[]): T[] {
  return items.filter((item) => !unwanted.includes(item));
}

/** The first item of each kind. */
export function distinct<T>(items: T[], kindOf: (item: T) => unknown): T[] {
  return groupsOf(items, kindOf).map(([first]) => first);
}

/** The one value that they all are, if there is one. */
export function theOnly<T>(values: T[]): T | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** The items that are of the commonest kind. */
export function mostAlike<T>(items: T[], kindOf: (item: T) => unknown): T[] {
  return best(groupsOf(items, kindOf), ({ length }) => length) ?? [];
}
