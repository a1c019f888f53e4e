// `BindingList` and `BindingSource`: lists that tell their controls when they change.
import { addFamily, FORMS } from "./family.ts";
import { type Accessors, each, type Members } from "../../binder/library.ts";
import { collectionMembers, indexMembers } from "../../csharp/lists.ts";
import { library, TypeValue } from "../../csharp/objects.ts";
import { plainItemTypeOf } from "../../csharp/queries.ts";
import type { Native } from "../../evaluator/code.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { Type } from "../../evaluator/types.ts";
import { Sequence, type Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import {
  announceChange,
  type DataSource,
  watch,
  type Watcher,
} from "../data_sources.ts";

export class BoundList extends Sequence implements DataSource {
  readonly watchers = new Set<Watcher>();
}

/** It shares the items of its own source. */
export class BindingSource extends BoundList implements Watcher {
  source: DataSource | null = null;
  /** A designer gives it only the type of its items. */
  itemType: Type | undefined;

  *setSource(source: Value): Task {
    this.itemType = source instanceof TypeValue ? source.described : undefined;
    this.source = watch(this, this.source, this.itemType ? null : source);
    if (this.source && plainItemTypeOf(this.source)) {
      throw unsupported("a BindingSource of numbers");
    }
    this.items = this.source?.items ?? [];
    yield* this.showSource();
  }

  *showSource(): Task {
    yield* announceChange(this);
  }
}

/** The same members, each of which announces a change that it makes. */
export function announcing(members: Members): Members {
  const wrap = (run: Native) =>
    function* (list: BoundList, ...args: never[]): Task<Value> {
      const { version } = list;
      const result = run(list as never, ...args);
      if (list.version !== version) yield* announceChange(list);
      return result;
    };
  return Object.fromEntries(
    Object.entries(members).map(([signature, code]) => {
      const { get, set } = code as Accessors;
      const isMethod = signature.endsWith(")");
      return [
        signature,
        isMethod ? wrap(code as Native) : set ? { get, set: wrap(set) } : code,
      ];
    }),
  );
}

addFamily(() => {
  library.define(
    "class System.ComponentModel.BindingList<T> : IReadOnlyList<T>",
    {
      "new()": () => new BoundList(),
      "new(IList<T>)": ({ items }: Sequence) => new BoundList(items),
      ...announcing({ ...collectionMembers("T"), ...indexMembers("T") }),
      ...each("void ResetBindings() | void ResetItem(int)", announceChange),
    },
  );
  library.define(
    `class ${FORMS}.BindingSource : IEnumerable<object>, ISupportInitialize`,
    {
      ...each("new() | new(IContainer)", () => new BindingSource()),
      "object DataSource": {
        get: ({ source }: BindingSource) => source,
        *set(list: BindingSource, source: Value) {
          yield* list.setSource(source);
        },
      },
      ...announcing({
        ...collectionMembers("object", "int"),
        ...indexMembers("object"),
      }),
      "void ResetBindings(bool)": announceChange,
    },
  );
});
