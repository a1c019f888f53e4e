// Tuples of both kinds, and objects of anonymous types. Each is a row of items.
import { forNames, type Members } from "../binder/library.ts";
import { identityOf } from "../common/objects.ts";
import { machine } from "../evaluator/machine.ts";
import { defaultValue, Instance, type Value } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import type { Pair } from "./dictionaries.ts";
import { own } from "./lists.ts";
import { box, library, toText } from "./objects.ts";

const PARAMETERS = [..."ABCDEFG"];

export class Tuple extends Instance {
  constructor(given: Value[] = []) {
    super();
    this.fields = given;
  }

  /** A variable's first value is made before its type is known. */
  item(index: number): Value {
    return index in this.fields
      ? this.fields[index]
      : this.fields[index] = defaultValue(this.type.typeArguments[index]);
  }

  boxedItems(): Value[] {
    return this.type.typeArguments.map((type, i) => box(this.item(i), type));
  }

  override copy(): Tuple {
    return Object.assign(new Tuple(this.fields.map(own)), { type: this.type });
  }

  override toText(): string {
    const texts = machine.nested(() => this.boxedItems().map(toText));
    const { name, itemNames } = this.type;
    return name === "Anonymous"
      ? `{ ${texts.map((text, i) => `${itemNames![i]} = ${text}`).join(", ")} }`
      : `(${texts.join(", ")})`;
  }

  override contentKey(): string {
    const key = machine.nested(() =>
      JSON.stringify(this.type.typeArguments.map((_, i) => keyOf(this.item(i))))
    );
    machine.reserve(key.length);
    return key;
  }
}

function keyOf(item: Value): Value {
  if (!(item instanceof Instance)) return item === null ? null : String(item);
  const { kind, isLibrary, overrides } = item.type ?? {};
  if (!isLibrary && (kind === "struct" || overrides?.has("Equals(object)"))) {
    throw unsupported(`comparing tuples that hold a ${item.type}`);
  }
  return item.contentKey() ?? identityOf(item);
}

function itemMembers(parameters: string[], canChange: boolean): Members {
  return forNames(parameters.join(" "), (type, i) => ({
    [`${type} Item${i + 1}`]: {
      get: (tuple: Tuple) => tuple.item(i),
      set: canChange
        ? (tuple: Tuple, item: Value) => tuple.fields[i] = item
        : undefined,
    },
  }));
}

export function defineTuples(): void {
  const create = (...items: Value[]) => new Tuple(items);
  const allocate = () => new Tuple();
  const maker = library.define("class System.Tuple");
  const parting = library.define("class $.Tuples", {
    "static ValueTuple<K, V> Deconstruct<K, V>(KeyValuePair<K, V>, typeof ValueTuple<K, V>)":
      ({ key, value }: Pair, type: Value) =>
        Object.assign(create(key, value), { type }),
  });
  for (const count of PARAMETERS.keys()) {
    const parameters = PARAMETERS.slice(0, count + 1);
    const list = parameters.join(", ");
    const constructor = { [`new(${list})`]: create };
    library.define(
      `struct System.ValueTuple<${list}>`,
      { ...constructor, ...itemMembers(parameters, true) },
      { allocate, isCopied: true },
    );
    library.define(`class System.Tuple<${list}>`, {
      ...constructor,
      ...itemMembers(parameters, false),
    });
    library.define(
      `class $.Anonymous<${list}>`,
      itemMembers(parameters, false),
      { allocate },
    );
    library.extend(maker, {
      [`static Tuple<${list}> Create<${list}>(${list})`]: create,
    });
    library.extend(
      parting,
      forNames("Tuple ValueTuple", (kind) => ({
        [`static ${kind}<${list}> Deconstruct<${list}>(${kind}<${list}>)`]: (
          tuple: Tuple,
        ) => tuple,
      })),
    );
  }
}
