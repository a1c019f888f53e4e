import { Routine } from "./code.ts";
import { Type } from "./types.ts";
import type { Value } from "./values.ts";

/** What an object costs before its contents. */
const OVERHEAD = 4;

/** Counts the cells that can be reached from `roots`. It gives up once there are more than `limit`. */
export function countCells(roots: Value[], limit: number): number {
  const seen = new Set<object>();
  const pending: object[] = [roots];
  let cells = 0;
  while (pending.length > 0 && cells <= limit) {
    for (const value of contentsOf(pending.pop()!)) {
      cells += typeof value === "string" ? 1 + value.length / 4 : 1;
      if (typeof value !== "object" || value === null || seen.has(value)) {
        continue;
      }
      if (value instanceof Type || value instanceof Routine) continue;
      cells += OVERHEAD;
      seen.add(value);
      pending.push(value);
    }
  }
  return cells;
}

function contentsOf(object: object): Iterable<Value> {
  if (Array.isArray(object)) return object;
  const isCollection = object instanceof Map || object instanceof Set;
  return isCollection ? object.values() : Object.values(object);
}
