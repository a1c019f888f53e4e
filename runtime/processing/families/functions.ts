// Java's helpers that make or take a lambda: comparators, and the newer members of a map.
import type { Members } from "../../binder/library.ts";
import { machine } from "../../evaluator/machine.ts";
import { Delegate, type Value } from "../../evaluator/values.ts";
import type { HashMap } from "../../java/maps.ts";
import { callFunction, compare, library } from "../../java/objects.ts";
import { addFamily } from "./family.ts";

const FUNCTION = "interface java.util.function";

function comparator(target: (a: Value, b: Value) => Value): Delegate {
  return new Delegate([{ target, bound: [] }]);
}

/** A null takes the key out. */
function keep(map: HashMap, key: Value, value: Value): Value {
  if (value === null) map.delete(key);
  else map.put(key, value);
  return value;
}

const MAP: Members = {
  "void forEach(BiConsumer<K, V>)": (map: HashMap, action: Value) => {
    machine.itemsRead++;
    for (const { key, value } of map.list()) {
      callFunction("accept(T, U)", action, key, value);
    }
  },
  "V computeIfAbsent(K, Function<K, V>)": (
    map: HashMap,
    key: Value,
    make: Value,
  ) =>
    map.find(key)?.value ?? keep(map, key, callFunction("apply(T)", make, key)),
  "V merge(K, V, BiFunction<V, V, V>)": (
    map: HashMap,
    key: Value,
    value: Value,
    join: Value,
  ) => {
    const old = map.find(key)?.value ?? null;
    return keep(
      map,
      key,
      old === null ? value : callFunction("apply(T, U)", join, old, value),
    );
  },
};

addFamily(() => {
  const extend = (name: string, members: Members) =>
    library.extend(library.types.get(`java.util.${name}`)![0], members);
  library.define(`${FUNCTION}.Supplier<T>`, { "virtual T get()": null });
  library.define(`${FUNCTION}.Function<T, R>`, { "virtual R apply(T)": null });
  library.define(`${FUNCTION}.BiFunction<T, U, R>`, {
    "virtual R apply(T, U)": null,
  });
  library.define(`${FUNCTION}.BiConsumer<T, U>`, {
    "virtual void accept(T, U)": null,
  });
  extend("Map", MAP);
  extend("Comparator", {
    "static Comparator<U> naturalOrder<U>()": () => comparator(compare),
    "static Comparator<U> reverseOrder<U>()": () =>
      comparator((a, b) => compare(b, a)),
  });
});
