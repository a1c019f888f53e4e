import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "./store.ts";

/** Renders again when the selected part changes. */
export function useSelection<Value, Part>(
  store: Store<Value>,
  select: (value: Value) => Part,
): Part {
  // However late an island hydrates, its first render must match the server's.
  const [part, setPart] = useState(() => select(store.initial));
  useLayoutEffect(() => {
    const sync = (): void => setPart(select(store.value));
    sync();
    return store.subscribe(sync);
  }, [store]);
  return part;
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSelection(store, (value) => value);
}
