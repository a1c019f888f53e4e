/** The value that occurs most often, to a tenth. Of equally common ones, the first. */
export function commonest(values: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) {
    const rounded = Math.round(value * 10) / 10;
    counts.set(rounded, (counts.get(rounded) ?? 0) + 1);
  }
  return best([...counts], ([, count]) => count)?.[0];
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

/** The one value that they all are, if there is one. */
export function theOnly<T>(values: T[]): T | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** The items that are of the commonest kind. */
export function mostAlike<T>(items: T[], kindOf: (item: T) => unknown): T[] {
  return best([...groupBy(items, kindOf).values()], ({ length }) => length) ??
    [];
}

/** The length of the shortest run that the values repeat. It is their own length if they don't. */
export function periodOf(values: unknown[]): number {
  const repeats = (period: number): boolean =>
    values.every((value, i) => i < period || value === values[i - period]);
  return values.findIndex((_, i) => repeats(i + 1)) + 1;
}
