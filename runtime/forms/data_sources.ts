// What a list or a grid can be given as its `DataSource`.
import { asObjects } from "../csharp/queries.ts";
import type { Collection } from "../evaluator/cursor.ts";
import type { Task } from "../evaluator/thread.ts";
import { Sequence, type Value } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";

export interface Watcher {
  /** Its source has changed. */
  showSource(): Task;
}

export interface DataSource extends Collection {
  /** Only a source that tells of its changes has these. Any other is read once. */
  watchers?: Set<Watcher>;
}

/** Makes `watcher` follow another source, which it returns. */
export function watch(
  watcher: Watcher,
  old: DataSource | null,
  source: Value,
): DataSource | null {
  if (source !== null && !(source instanceof Sequence)) {
    throw unsupported("a DataSource that isn't a list");
  }
  const next = source as DataSource | null;
  old?.watchers?.delete(watcher);
  next?.watchers?.add(watcher);
  return next;
}

export function* announceChange({ watchers }: DataSource): Task {
  for (const watcher of [...watchers ?? []]) yield* watcher.showSource();
}

export function objectsIn(source: DataSource | null): Value[] {
  return source ? [...asObjects(source)] : [];
}
