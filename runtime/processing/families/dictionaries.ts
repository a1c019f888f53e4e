// `IntDict`, `FloatDict` and `StringDict`.
import { each, forNames, type Members } from "../../binder/library.ts";
import { costly, joinTexts } from "../../common/costs.ts";
import { compareNumbers } from "../../common/lists.ts";
import { ARITHMETIC } from "../../evaluator/arithmetic.ts";
import type { Native } from "../../evaluator/code.ts";
import { machine, outOfBounds } from "../../evaluator/machine.ts";
import {
  Instance,
  lettersOf,
  Sequence,
  type Value,
} from "../../evaluator/values.ts";
import { keeping } from "../../java/identity.ts";
import {
  box,
  compareTexts,
  library,
  primitiveText,
  thrown,
  toText,
} from "../../java/objects.ts";
import { addFamily } from "./family.ts";

type Item = "int" | "float" | "String";

interface Pair {
  key: Value;
  value: Value;
}

class Dictionary extends Instance {
  /** By each key's letters, in the order of adding or of the last sort. */
  pairs = new Map<Value, Pair>();

  constructor(private readonly item: Item) {
    super();
  }

  find(key: Value): Pair | undefined {
    machine.itemsRead++;
    return this.pairs.get(lettersOf(key));
  }

  set(key: Value, value: Value): void {
    machine.spend(10);
    this.pairs.set(lettersOf(key), { key: this.find(key)?.key ?? key, value });
  }

  list(): Pair[] {
    machine.spend(this.pairs.size);
    return [...this.pairs.values()];
  }

  /** A tie goes by the other half of the pair. */
  sort(first: keyof Pair, second: keyof Pair, sign: number): void {
    machine.spend(this.pairs.size * Math.log2(this.pairs.size + 1));
    this.pairs = new Map(
      [...this.pairs].sort(([, a], [, b]) =>
        sign *
        (compareParts(a[first], b[first]) || compareParts(a[second], b[second]))
      ),
    );
  }

  override toText(): string {
    const { item, type, pairs } = this;
    const quoted = (text: Value) => JSON.stringify(lettersOf(text));
    const parts = this.list().map(({ key, value }) =>
      `${quoted(key)}: ${
        item === "String" ? quoted(value) : primitiveText(item, value)
      }`
    );
    return `${type.name} size=${pairs.size} { ${joinTexts(parts, ", ")} }`;
  }
}

function compareParts(a: Value, b: Value): number {
  return typeof a === "number"
    ? compareNumbers(a, b as number)
    : compareTexts(toText(a).toLowerCase(), toText(b).toLowerCase());
}

function defineDictionaries(): void {
  for (
    const [name, item] of [["Int", "int"], ["Float", "float"], [
      "String",
      "String",
    ]] as const
  ) {
    const members = {
      ...membersOf(item),
      ...item !== "String" && arithmeticOf(item),
    };
    for (const run of Object.values(members)) keeping(run as Native);
    library.define(`class processing.data.${name}Dict`, members);
  }
}

function membersOf(item: Item): Members {
  const wrapper = { int: "Integer", float: "Float", String: "String" }[item];
  return {
    ...each("new() | new(int)", () => new Dictionary(item)),
    "int size()": ({ pairs }: Dictionary) => pairs.size,
    "void clear()": ({ pairs }: Dictionary) => pairs.clear(),
    "boolean hasKey(String?)": (dictionary: Dictionary, key: Value) =>
      dictionary.find(key) !== undefined,
    [`void set(String?, ${item}?)`]: (
      dictionary: Dictionary,
      key: Value,
      value: Value,
    ) => dictionary.set(key, value),
    [`${item} get(String?)`]: (dictionary: Dictionary, key: Value) => {
      const pair = dictionary.find(key);
      if (pair || item === "String") return pair?.value ?? null;
      throw thrown("IllegalArgumentException", `No key named '${toText(key)}'`);
    },
    [`${item} get(String?, ${item}?)`]: (
      dictionary: Dictionary,
      key: Value,
      fallback: Value,
    ) => (dictionary.find(key) ?? { value: fallback }).value,
    [`${item} remove(String?)`]: (dictionary: Dictionary, key: Value) => {
      const pair = dictionary.find(key);
      if (!pair) {
        throw thrown("NoSuchElementException", `'${toText(key)}' not found`);
      }
      dictionary.pairs.delete(lettersOf(key));
      return pair.value;
    },
    "String key(int)": (dictionary: Dictionary, index: number) =>
      pairAt(dictionary, index).key,
    [`${item} value(int)`]: (dictionary: Dictionary, index: number) =>
      pairAt(dictionary, index).value,
    ...costly({
      ...each(
        "String[] keyArray() | Iterable<String> keys()",
        (dictionary: Dictionary) =>
          new Sequence(dictionary.list().map(({ key }) => key)),
      ),
      [`${item}[] valueArray()`]: (dictionary: Dictionary) =>
        new Sequence(dictionary.list().map(({ value }) => value)),
      [`Iterable<${wrapper}> values()`]: (dictionary: Dictionary) =>
        new Sequence(
          dictionary.list().map(({ value }) =>
            item === "String" ? value : box(item, value as number)
          ),
        ),
    }),
    "void sortKeys()": (dictionary: Dictionary) =>
      dictionary.sort("key", "value", 1),
    "void sortKeysReverse()": (dictionary: Dictionary) =>
      dictionary.sort("key", "value", -1),
    "void sortValues()": (dictionary: Dictionary) =>
      dictionary.sort("value", "key", 1),
    "void sortValuesReverse()": (dictionary: Dictionary) =>
      dictionary.sort("value", "key", -1),
  };
}

function pairAt(dictionary: Dictionary, index: number): Pair {
  const pair = dictionary.list()[index];
  if (pair) return pair;
  throw outOfBounds(index, dictionary.pairs.size);
}

function arithmeticOf(item: "int" | "float"): Members {
  const changing =
    (sign: string) => (dictionary: Dictionary, key: Value, amount = 1) => {
      // Only adding and subtracting make a key that is missing.
      const old = dictionary.find(key)?.value ??
        ("+-".includes(sign) ? 0 : undefined);
      if (old === undefined) return;
      dictionary.set(
        key,
        ARITHMETIC[item][sign]!(old as never, amount as never),
      );
    };
  return {
    ...forNames(
      "add sub mult div",
      (name, i) => ({
        [`void ${name}(String?, ${item})`]: changing("+-*/"[i]),
      }),
    ),
    ...item === "int" && { "void increment(String?)": changing("+") },
  };
}

addFamily(defineDictionaries);
