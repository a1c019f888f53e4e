// The rarer members of arrays, lists and LINQ, and the lists of `System.Collections.ObjectModel`.
import { addFamily } from "./family.ts";
import { each, harmless, type Members } from "../../binder/library.ts";
import { costly } from "../../common/costs.ts";
import { sortItems } from "../../common/lists.ts";
import { callOverride } from "../../common/objects.ts";
import { Table } from "../../csharp/dictionaries.ts";
import { callback, checked, copy, sequenceOf } from "../../csharp/lists.ts";
import { compare, library, thrown } from "../../csharp/objects.ts";
import { Query, through } from "../../csharp/queries.ts";
import type { Collection } from "../../evaluator/cursor.ts";
import type { Type } from "../../evaluator/types.ts";
import {
  defaultValue,
  type Delegate,
  Sequence,
  type Value,
} from "../../evaluator/values.ts";

const MODEL = "System.Collections.ObjectModel";

function copyTo({ items }: Collection, target: Sequence, to: number): void {
  copy(new Sequence(items), 0, target, to, items.length);
}

/** Each item goes where its key does. */
function sortByKeys(keys: Sequence, { items }: Sequence): void {
  if (items.length < keys.items.length) {
    throw thrown("ArgumentException", "The array was not long enough.");
  }
  const pairs = new Sequence(keys.items.map((key, i) => [key, items[i]]));
  sortItems(pairs, ([a]: Value[], [b]: Value[]) => compare(a, b));
  pairs.items.forEach((pair, i) => [keys.items[i], items[i]] = pair);
}

function sortByComparer(list: Sequence, comparer: Value): void {
  sortItems(
    list,
    (a, b) => callOverride("Compare(object, object)", comparer, a, b),
  );
}

function ordered({ items }: Collection, sign: number): Iterator<Value> {
  const list = sequenceOf(items);
  sortItems(list, (a, b) => sign * compare(a, b));
  return list.items.values();
}

function orDefault(source: Collection, fallback: Value): Query {
  return new Query(() => {
    const { items } = source;
    return (items.length > 0 ? items : [fallback]).values();
  });
}

const QUERIES: Members = {
  "static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T>, T)": orDefault,
  "static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T>, typeof T)": (
    source: Collection,
    type: Type,
  ) => orDefault(source, defaultValue(type)),
  "static IEnumerable<T> DistinctBy<T, K>(this IEnumerable<T>, Func<T, K>)": (
    source: Collection,
    pick: Delegate,
  ) =>
    new Query(function* () {
      const seen = new Table();
      for (const item of through(source)) {
        if (seen.include(callback(pick)(item))) yield item;
      }
    }),
  "static IEnumerable<T> Order<T>(this IEnumerable<T>)": (source: Collection) =>
    new Query(() => ordered(source, 1)),
  "static IEnumerable<T> OrderDescending<T>(this IEnumerable<T>)": (
    source: Collection,
  ) => new Query(() => ordered(source, -1)),
};

function defineObjectModel(): void {
  const allocate = () => new Sequence();
  const sharing = (list: Sequence, { items }: Sequence) => list.items = items;
  library.define(`class ${MODEL}.Collection<T> : IList<T>, IReadOnlyList<T>`, {
    "new()": harmless,
    ...each("new(IList<T>) | new(T[])", sharing),
  }, { allocate });
  library.define(`class ${MODEL}.ObservableCollection<T> : Collection<T>`, {
    "new()": harmless,
    "new(IEnumerable<T>)": (list: Sequence, { items }: Collection) =>
      sharing(list, sequenceOf(items)),
  }, { allocate });
}

addFamily(() => {
  defineObjectModel();
  library.define("interface System.Collections.IComparer", {
    "virtual int Compare(object, object)": null,
  });
  library.extend(library.type("Enumerable"), QUERIES);
  for (const name of ["ICollection", "ISet", "Queue", "Stack"]) {
    const define = (type: Type) => {
      const item = type.typeArguments[0]?.name ?? "object";
      library.extend(type, costly({ [`void CopyTo(${item}[], int)`]: copyTo }));
    };
    library.whenDefined(name, define);
  }
  library.extend(
    library.type("List<object>").definition,
    costly({
      "void CopyTo(int, T[], int, int)": copy,
      "int FindIndex(int, Predicate<T>)": (
        list: Sequence,
        start: number,
        test: Delegate,
      ) => {
        const index = list.items.slice(checked(list, start, 0)).findIndex(
          callback(test),
        );
        return index < 0 ? index : start + index;
      },
    }),
  );
  library.extend(
    library.type("Array"),
    costly({
      "static void Sort<K, T>(K[], T[])": sortByKeys,
    }),
  );
  library.extend(
    library.type("ArrayList"),
    costly({
      "void Sort(IComparer)": sortByComparer,
      "void CopyTo(object[], int)": copyTo,
      "object Clone()": ({ items, type }: Sequence) =>
        Object.assign(sequenceOf(items), { type }),
    }),
  );
  library.extend(
    library.type("System.Windows.Forms.ListControl.ObjectCollection"),
    costly({ "void CopyTo(object[], int)": copyTo }),
  );
});
