// LINQ's methods. Each works out its whole result at once, where the real ones wait to be read.
import { each, forNames, type Members } from "../binder/library.ts";
import { ARITHMETIC, type Promoted } from "../evaluator/arithmetic.ts";
import { type Collection, itemsOf } from "../evaluator/cursor.ts";
import { fault, machine } from "../evaluator/machine.ts";
import type { Type } from "../evaluator/types.ts";
import {
  type Boxed,
  defaultValue,
  type Delegate,
  Sequence,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { Table } from "./dictionaries.ts";
import { callback, checked, indexOf, sequenceOf } from "./lists.ts";
import {
  areEqual,
  compare,
  library,
  outOfRange,
  thrown,
  typeOf,
} from "./objects.ts";

type Query = (items: Value[], ...args: never[]) => Value;

export function defineLinq(): void {
  library.extensions.push(library.define("class System.Linq.Enumerable", {
    ...Object.fromEntries(
      Object.entries(QUERIES).map(([signature, query]) => [
        `static ${
          signature.replace("(", "(this IEnumerable<T>, ").replace(", )", ")")
        }`,
        (source: Collection, ...args: never[]) => {
          const items = itemsOf(source);
          machine.spend(items.length);
          machine.itemsRead++;
          const result = (query as Query)(items, ...args);
          return Array.isArray(result) ? sequenceOf(result) : result;
        },
      ]),
    ),
    ...forNames("OfType Cast", (name) => ({
      [`static IEnumerable<R> ${name}<R>(this IEnumerable<object>, typeof R)`]:
        (source: Collection, type: Type) =>
          ofType(itemsOf(source), type, name === "Cast"),
    })),
    "static IEnumerable<int> Range(int, int)": (start: number, count: number) =>
      counted(count, (i) => start + i | 0),
    "static IEnumerable<T> Repeat<T>(T, int)": (item: Value, count: number) =>
      counted(count, () => item),
  }));
}

function counted(length: number, itemAt: (index: number) => Value): Sequence {
  if (length < 0) throw outOfRange();
  machine.reserve(length);
  return sequenceOf(Array.from({ length }, (_, i) => itemAt(i)));
}

function ofType(items: Value[], type: Type, mustAllFit: boolean): Sequence {
  const isInstance = (item: Value) => derivesFrom(typeOf(item), type);
  const fitting = items.filter(isInstance);
  if (mustAllFit && fitting.length < items.length) {
    throw fault("cast", `an item isn't a ${type}`);
  }
  const isRaw = type.primitive || type.kind === "enum";
  return sequenceOf(
    isRaw ? fitting.map((item) => (item as Boxed).value) : fitting,
  );
}

function derivesFrom(type: Type | undefined, base: Type): boolean {
  if (!type) return false;
  const { definition } = type;
  return definition === base.definition || base === library.builtIn("object") ||
    [definition.base, ...definition.interfaces].some((next) =>
      derivesFrom(next, base)
    );
}

function where(items: Value[], test?: Delegate): Value[] {
  return test ? items.filter(callback(test)) : items;
}

function select(items: Value[], pick?: Delegate): Value[] {
  return pick ? items.map(callback(pick)) : items;
}

function nonEmpty(items: Value[]): Value[] {
  if (items.length === 0) {
    throw thrown("InvalidOperationException", "Sequence contains no elements");
  }
  return items;
}

function orderBy(items: Value[], pick: Delegate, sign: number): Value[] {
  const keys = select(items, pick);
  machine.spend(items.length * Math.log2(items.length + 1));
  return [...items.keys()].sort((a, b) => sign * compare(keys[a], keys[b])).map(
    (index) => items[index],
  );
}

function sum(items: Value[], type: Type): Value {
  const add = ARITHMETIC[type.primitive as Promoted]?.["+"];
  if (!add) throw unsupported(`a sum of ${type} values`);
  return items.reduce(
    (total, item) => add(total as never, item as never),
    defaultValue(type),
  );
}

function distinct(items: Value[]): Value[] {
  const seen = new Table();
  return items.filter((item) => seen.include(item));
}

const QUERIES: Members = {
  ...each("T[] ToArray<T>() | List<T> ToList<T>()", (items: Value[]) => items),
  "IEnumerable<T> Where<T>(Func<T, bool>)": where,
  "IEnumerable<R> Select<T, R>(Func<T, R>)": select,
  "IEnumerable<T> OrderBy<T, K>(Func<T, K>)": (
    items: Value[],
    pick: Delegate,
  ) => orderBy(items, pick, 1),
  "IEnumerable<T> OrderByDescending<T, K>(Func<T, K>)": (
    items: Value[],
    pick: Delegate,
  ) => orderBy(items, pick, -1),
  "IEnumerable<T> Reverse<T>()": (items: Value[]) => items.toReversed(),
  "IEnumerable<T> Distinct<T>()": distinct,
  "IEnumerable<T> Take<T>(int)": (items: Value[], count: number) =>
    items.slice(0, Math.max(count, 0)),
  "IEnumerable<T> Skip<T>(int)": (items: Value[], count: number) =>
    items.slice(Math.max(count, 0)),
  "IEnumerable<T> Concat<T>(IEnumerable<T>)": (
    items: Value[],
    more: Collection,
  ) => items.concat(itemsOf(more)),
  "IEnumerable<T> Append<T>(T)": (
    items: Value[],
    item: Value,
  ) => [...items, item],
  ...each(
    "int Count<T>() | int Count<T>(Func<T, bool>)",
    (items: Value[], test?: Delegate) => where(items, test).length,
  ),
  "bool Any<T>()": (items: Value[]) => items.length > 0,
  "bool Any<T>(Func<T, bool>)": (items: Value[], test: Delegate) =>
    items.some(callback(test)),
  "bool All<T>(Func<T, bool>)": (items: Value[], test: Delegate) =>
    items.every(callback(test)),
  "bool Contains<T>(T)": (items: Value[], item: Value) =>
    indexOf(new Sequence(items), item) >= 0,
  "bool SequenceEqual<T>(IEnumerable<T>)": (
    items: Value[],
    other: Collection,
  ) => {
    const others = itemsOf(other);
    return items.length === others.length &&
      items.every((item, i) => areEqual(item, others[i]));
  },
  "T ElementAt<T>(int)": (items: Value[], index: number) =>
    items[checked(new Sequence(items), index)],
  ...forNames("First Last", (name, i) => ({
    ...each(
      `T ${name}<T>() | T ${name}<T>(Func<T, bool>)`,
      (items: Value[], test?: Delegate) => nonEmpty(where(items, test)).at(-i),
    ),
    [`T ${name}OrDefault<T>(typeof T)`]: (items: Value[], type: Type) =>
      items.at(-i) ?? defaultValue(type),
    [`T ${name}OrDefault<T>(Func<T, bool>, typeof T)`]: (
      items: Value[],
      test: Delegate,
      type: Type,
    ) => where(items, test).at(-i) ?? defaultValue(type),
  })),
  ...forNames(
    "Min Max",
    (name, i) =>
      each(
        `T ${name}<T>() | R ${name}<T, R>(Func<T, R>)`,
        (items: Value[], pick?: Delegate) =>
          nonEmpty(select(items, pick)).reduce((a, b) =>
            compare(b, a) * (i ? 1 : -1) > 0 ? b : a
          ),
      ),
  ),
  "T Sum<T>(typeof T)": sum,
  "R Sum<T, R>(Func<T, R>, typeof R)": (
    items: Value[],
    pick: Delegate,
    type: Type,
  ) => sum(select(items, pick), type),
  ...each(
    "double Average<T>() | double Average<T, R>(Func<T, R>)",
    (items: Value[], pick?: Delegate) =>
      nonEmpty(select(items, pick)).reduce(
        (total: number, item) => total + Number(item),
        0,
      ) / items.length,
  ),
};
