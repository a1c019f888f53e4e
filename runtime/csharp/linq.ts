// LINQ's methods. Those that give a sequence wait until it is read.
import { each, forNames, type Members } from "../binder/library.ts";
import { ARITHMETIC, type Promoted } from "../evaluator/arithmetic.ts";
import { type Collection, itemsOf } from "../evaluator/cursor.ts";
import { invokeNow } from "../evaluator/delegates.ts";
import { fault, machine } from "../evaluator/machine.ts";
import { isReference, type Type } from "../evaluator/types.ts";
import {
  type Boxed,
  defaultValue,
  type Delegate,
  Sequence,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { Dictionary, Table } from "./dictionaries.ts";
import { callback, own, sequenceOf } from "./lists.ts";
import {
  areEqual,
  compare,
  isPlain,
  library,
  outOfRange,
  thrown,
  typeOf,
} from "./objects.ts";
import { asObjects, Query, through } from "./queries.ts";

type Items = Iterable<Value>;
type Operator<Result> = (items: Items, ...args: never[]) => Result;

interface SortKey {
  pick: Delegate;
  sign: number;
}

class OrderedQuery extends Query {
  constructor(readonly source: Collection, readonly keys: SortKey[]) {
    super(() => sorted(source, keys));
  }
}

class Group extends Sequence {
  constructor(readonly key: Value) {
    super();
  }
}

export function defineLinq(): void {
  library.define(
    "interface System.Linq.IOrderedEnumerable<T> : IEnumerable<T>",
  );
  library.define("interface System.Linq.IGrouping<K, T> : IEnumerable<T>", {
    "K Key": ({ key }: Group) => key,
  });
  library.extensions.push(library.define("class System.Linq.Enumerable", {
    ...extensions(
      DEFERRED,
      (run) => new Query(() => (run() as Items)[Symbol.iterator]()),
    ),
    ...extensions(IMMEDIATE, (run) => run()),
    ...forNames("By ByDescending", (name, i) => ({
      [`static IOrderedEnumerable<T> Order${name}<T, K>(this IEnumerable<T>, Func<T, K>)`]:
        (source: Collection, pick: Delegate) =>
          new OrderedQuery(source, [{ pick, sign: i ? -1 : 1 }]),
      [`static IOrderedEnumerable<T> Then${name}<T, K>(this IOrderedEnumerable<T>, Func<T, K>)`]:
        ({ source, keys }: OrderedQuery, pick: Delegate) =>
          new OrderedQuery(source, [...keys, { pick, sign: i ? -1 : 1 }]),
    })),
    ...forNames("OfType Cast", (name) => ({
      [`static IEnumerable<R> ${name}<R>(this IEnumerable, typeof R)`]: (
        source: Collection,
        type: Type,
      ) => new Query(() => ofType(asObjects(source), type, name === "Cast")),
    })),
    ...each(
      "static float Average(this IEnumerable<float>) | static float Average<T>(this IEnumerable<T>, Func<T, float>)",
      (source: Collection, pick?: Delegate) =>
        Math.fround(average(through(source), pick)),
    ),
    "static IEnumerable<T> Empty<T>()": () => new Sequence(),
    "static IEnumerable<int> Range(int, int)": (start: number, count: number) =>
      counted(count, (i) => start + i | 0),
    "static IEnumerable<T> Repeat<T>(T, int)": (item: Value, count: number) =>
      counted(count, () => own(item)),
  }));
}

/** Makes methods of `IEnumerable<T>`. Each call of `run` goes through the source afresh. */
function extensions(
  operators: Members,
  finish: (run: () => Value) => Value,
): Members {
  return Object.fromEntries(
    Object.entries(operators).map(([signature, operator]) => [
      `static ${
        signature.replace("(", "(this IEnumerable<T>, ").replace(", )", ")")
      }`,
      (source: Collection, ...args: never[]) =>
        finish(() => (operator as Operator<Value>)(through(source), ...args)),
    ]),
  );
}

function counted(length: number, itemAt: (index: number) => Value): Query {
  if (length < 0) throw outOfRange();
  return new Query(function* () {
    for (let i = 0; i < length; i++) yield itemAt(i);
  });
}

function* ofType(
  items: Items,
  type: Type,
  mustAllFit: boolean,
): Generator<Value> {
  for (const item of items) {
    if (derivesFrom(typeOf(item), type)) {
      yield isPlain(type) ? (item as Boxed).value : item;
    } else if (mustAllFit) throw fault("cast", `an item isn't a ${type}`);
  }
}

function derivesFrom(type: Type | undefined, base: Type): boolean {
  if (!type) return false;
  const { definition } = type;
  return definition === base.definition || base === library.builtIn("object") ||
    [definition.base, ...definition.interfaces].some((next) =>
      derivesFrom(next, base)
    );
}

function* filter(items: Items, test: (item: Value) => Value): Items {
  for (const item of items) if (test(item)) yield item;
}

function where(items: Items, test?: Delegate): Items {
  return test ? filter(items, callback(test)) : items;
}

function* select(items: Items, pick?: Delegate): Items {
  for (const item of items) yield pick ? callback(pick)(item) : item;
}

function* take(items: Items, count: number): Items {
  if (count <= 0) return;
  for (const item of items) {
    yield item;
    if (--count === 0) return;
  }
}

function skip(items: Items, count: number): Items {
  return filter(items, () => count-- <= 0);
}

function* concat(items: Items, more: Collection): Items {
  yield* items;
  yield* through(more);
}

function distinct(items: Items, seen = new Table()): Items {
  return filter(items, (item) => seen.include(item));
}

function* sorted(source: Collection, keys: SortKey[]): Generator<Value> {
  const items = [...itemsOf(source)];
  const columns = keys.map(({ pick }) => items.map(callback(pick)));
  machine.spend(items.length * Math.log2(items.length + 1));
  const order = [...items.keys()].sort((a, b) =>
    columns.reduce(
      (result, column, i) =>
        result || keys[i].sign * compare(column[a], column[b]),
      0,
    )
  );
  for (const index of order) yield items[index];
}

function grouped(items: Items, pick: Delegate, change?: Delegate): Items {
  const groups = new Table();
  for (const item of items) {
    const key = callback(pick)(item);
    groups.include(key, new Group(key));
    (groups.find(key)!.value as Group).items.push(
      change ? callback(change)(item) : own(item),
    );
  }
  return groups.list().map(({ value }) => value);
}

function listOf(items: Items): Value[] {
  return new Query(() => items[Symbol.iterator]()).items;
}

function nonEmpty(items: Value[]): Value[] {
  if (items.length === 0) {
    throw thrown("InvalidOperationException", "Sequence contains no elements");
  }
  return items;
}

function any(items: Items): boolean {
  return [...take(items, 1)].length > 0;
}

function sum(items: Items, type: Type): Value {
  const add = ARITHMETIC[type.primitive as Promoted]?.["+"];
  if (!add) throw unsupported(`a sum of ${type} values`);
  return listOf(items).reduce(
    (total, item) => add(total as never, item as never),
    defaultValue(type),
  );
}

function average(items: Items, pick?: Delegate): number {
  const values = nonEmpty(listOf(select(items, pick)));
  return values.reduce((total: number, item) => total + Number(item), 0) /
    values.length;
}

const DEFERRED: Members = {
  "IEnumerable<T> Where<T>(Func<T, bool>)": where,
  "IEnumerable<R> Select<T, R>(Func<T, R>)": select,
  *"IEnumerable<R> Select<T, R>(Func<T, int, R>)"(
    items: Items,
    pick: Delegate,
  ) {
    let index = 0;
    for (const item of items) yield invokeNow(pick, own(item), index++);
  },
  *"IEnumerable<R> SelectMany<T, R>(Func<T, IEnumerable<R>>)"(
    items: Items,
    pick: Delegate,
  ) {
    for (const inner of select(items, pick)) {
      if (inner === null) throw fault("null");
      yield* through(inner as Collection);
    }
  },
  *"IEnumerable<R> Zip<T, U, R>(IEnumerable<U>, Func<T, U, R>)"(
    items: Items,
    others: Collection,
    pair: Delegate,
  ) {
    const rest = through(others)[Symbol.iterator]();
    for (const item of items) {
      const { done, value } = rest.next();
      if (done) return;
      yield invokeNow(pair, own(item), own(value));
    }
  },
  ...each(
    `IEnumerable<IGrouping<K, T>> GroupBy<T, K>(Func<T, K>) |
    IEnumerable<IGrouping<K, R>> GroupBy<T, K, R>(Func<T, K>, Func<T, R>)`,
    grouped,
  ),
  "IEnumerable<T> AsEnumerable<T>()": (items: Items) => items,
  "IEnumerable<T> Where<T>(Func<T, int, bool>)": (
    items: Items,
    test: Delegate,
  ) => {
    let index = 0;
    return filter(items, (item) => invokeNow(test, own(item), index++));
  },
  ...forNames("TakeLast SkipLast", (name, skips) => ({
    [`IEnumerable<T> ${name}<T>(int)`]: (items: Items, count: number) => {
      const all = listOf(items);
      return (skips ? take : skip)(all, all.length - count);
    },
  })),
  "IEnumerable<T> Prepend<T>(T)": (
    items: Items,
    item: Value,
  ) => [item, ...listOf(items)],
  "IEnumerable<T> Reverse<T>()": (items: Items) => listOf(items).reverse(),
  "IEnumerable<T> Distinct<T>()": distinct,
  "IEnumerable<T> Take<T>(int)": take,
  "IEnumerable<T> Skip<T>(int)": skip,
  *"IEnumerable<T> TakeWhile<T>(Func<T, bool>)"(items: Items, test: Delegate) {
    for (const item of items) {
      if (!callback(test)(item)) return;
      yield item;
    }
  },
  "IEnumerable<T> SkipWhile<T>(Func<T, bool>)": (
    items: Items,
    test: Delegate,
  ) => {
    let hasBegun = false;
    return filter(items, (item) => hasBegun ||= !callback(test)(item));
  },
  "IEnumerable<T> Concat<T>(IEnumerable<T>)": concat,
  "IEnumerable<T> Append<T>(T)": (items: Items, item: Value) =>
    concat(items, new Sequence([item])),
  "IEnumerable<T> Union<T>(IEnumerable<T>)": (items: Items, more: Collection) =>
    distinct(concat(items, more)),
  "IEnumerable<T> Except<T>(IEnumerable<T>)": (
    items: Items,
    others: Collection,
  ) => distinct(items, Table.of(others)),
  "IEnumerable<T> Intersect<T>(IEnumerable<T>)": (
    items: Items,
    others: Collection,
  ) => {
    const left = Table.of(others);
    return filter(items, (item) => left.delete(item));
  },
};

/** Each gives the item that it picks, if there is one, in an array. */
const PICKS: Record<string, (items: Items) => Value[]> = {
  First: (items) => [...take(items, 1)],
  Last: (items) => listOf(items).slice(-1),
  Single: (items) => {
    const found = [...take(items, 2)];
    if (found.length < 2) return found;
    throw thrown(
      "InvalidOperationException",
      "Sequence contains more than one element",
    );
  },
};

const IMMEDIATE: Members = {
  ...each(
    "T[] ToArray<T>() | List<T> ToList<T>()",
    (items: Items) => sequenceOf(listOf(items)),
  ),
  "HashSet<T> ToHashSet<T>()": (items: Items) =>
    Table.of(new Sequence(listOf(items))),
  ...each(
    "Dictionary<K, T> ToDictionary<T, K>(Func<T, K>) | Dictionary<K, V> ToDictionary<T, K, V>(Func<T, K>, Func<T, V>)",
    (
      items: Items,
      key: Delegate,
      value?: Delegate,
    ) => {
      const table = new Dictionary();
      for (const item of items) {
        table.addNew(
          callback(key)(item),
          value ? callback(value)(item) : own(item),
        );
      }
      return table;
    },
  ),
  "T Aggregate<T>(Func<T, T, T>)": (items: Items, add: Delegate) =>
    nonEmpty(listOf(items)).reduce((total, item) =>
      invokeNow(add, own(total), own(item))
    ),
  "R Aggregate<T, R>(R, Func<R, T, R>)": (
    items: Items,
    first: Value,
    add: Delegate,
  ) =>
    listOf(items).reduce(
      (total, item) => invokeNow(add, total, own(item)),
      first,
    ),
  ...each(
    "int Count<T>() | int Count<T>(Func<T, bool>)",
    (items: Items, test?: Delegate) => listOf(where(items, test)).length,
  ),
  ...each(
    "bool Any<T>() | bool Any<T>(Func<T, bool>)",
    (items: Items, test?: Delegate) => any(where(items, test)),
  ),
  "bool All<T>(Func<T, bool>)": (items: Items, test: Delegate) =>
    !any(filter(items, (item) => !callback(test)(item))),
  "bool Contains<T>(T)": (items: Items, wanted: Value) =>
    any(filter(items, (item) => areEqual(item, wanted))),
  "bool SequenceEqual<T>(IEnumerable<T>)": (
    items: Items,
    other: Collection,
  ) => {
    const [ours, others] = [listOf(items), itemsOf(other)];
    return ours.length === others.length &&
      ours.every((item, i) => areEqual(item, others[i]));
  },
  "T ElementAt<T>(int)": (items: Items, index: number) => {
    const found = PICKS.First(skip(items, index));
    if (index < 0 || found.length === 0) throw outOfRange();
    return found[0];
  },
  "T ElementAtOrDefault<T>(int, typeof T)": (
    items: Items,
    index: number,
    type: Type,
  ) => listOf(items)[index] ?? defaultValue(type),
  ...forNames("MinBy MaxBy", (name, i) => ({
    [`T ${name}<T, K>(Func<T, K>, typeof T)`]: (
      items: Items,
      pick: Delegate,
      type: Type,
    ) => {
      const order = sorted(new Sequence(listOf(items)), [{
        pick,
        sign: i ? -1 : 1,
      }]);
      const found = PICKS.First(order);
      return isReference(type) ? found[0] ?? null : nonEmpty(found)[0];
    },
  })),
  ...forNames("First Last Single", (name) => ({
    ...each(
      `T ${name}<T>() | T ${name}<T>(Func<T, bool>)`,
      (items: Items, test?: Delegate) =>
        nonEmpty(PICKS[name](where(items, test)))[0],
    ),
    [`T ${name}OrDefault<T>(typeof T)`]: (items: Items, type: Type) =>
      PICKS[name](items)[0] ?? defaultValue(type),
    [`T ${name}OrDefault<T>(Func<T, bool>, typeof T)`]: (
      items: Items,
      test: Delegate,
      type: Type,
    ) => PICKS[name](where(items, test))[0] ?? defaultValue(type),
  })),
  ...forNames(
    "Min Max",
    (name, i) =>
      each(
        `T ${name}<T>() | R ${name}<T, R>(Func<T, R>)`,
        (items: Items, pick?: Delegate) =>
          nonEmpty(listOf(select(items, pick))).reduce((a, b) =>
            compare(b, a) * (i ? 1 : -1) > 0 ? b : a
          ),
      ),
  ),
  "T Sum<T>(typeof T)": sum,
  "R Sum<T, R>(Func<T, R>, typeof R)": (
    items: Items,
    pick: Delegate,
    type: Type,
  ) => sum(select(items, pick), type),
  ...each(
    "double Average<T>() | double Average<T, R>(Func<T, R>)",
    average,
  ),
};
