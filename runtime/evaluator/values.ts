// A student's value is null, a boolean, a number, a bigint, a string or an `Instance`. Their code
// reaches into one only by a number that the binder chose, never by a name.
import type { Place } from "../problem.ts";
import type { Callable } from "./code.ts";
import type { Fault } from "./machine.ts";
import { substitute, substitutionOf, type Type } from "./types.ts";

export type Value = unknown;

const NO_FIELDS: Value[] = [];

/** Any object. Libraries extend this with state of their own. */
export class Instance {
  /** A library's class has this on its prototype. */
  declare type: Type;
  fields = NO_FIELDS;

  /** A cast's last chance, for a library object whose real type may not be the one that we gave it. */
  recast(_type: Type): Instance | undefined {
    return undefined;
  }

  /** How it prints, where the library has something better than its type's name. */
  toText(): string | undefined {
    return undefined;
  }

  /** How it prints in one of C#'s formats, such as "N2", if it sees to that itself. */
  formatted?(style: string | null): string;

  /** Objects that are equal by content give the same key. Others are equal only to themselves. */
  contentKey(): string | undefined {
    return undefined;
  }

  /** Its numbers by name, for a library object that is simple enough to show as variables. */
  summary(): Record<string, number> | undefined {
    return undefined;
  }

  /** The name of a Java enum's constant. */
  constantName(): string | undefined {
    return undefined;
  }

  /** Only structs are copied. */
  copy(): Instance {
    const twin = new Instance();
    twin.type = this.type;
    const { fields } = this.type.definition;
    twin.fields = this.fields.map((value, i) =>
      fields[i].type.isCopied ? (value as Instance).copy() : value
    );
    return twin;
  }
}

/** An array or list, or anything else that a `for` loop can go through. */
export class Sequence<Item = Value> extends Instance {
  /** Counts additions and removals, which a loop over it must notice. */
  version = 0;
  /** The length of each dimension, in a C# array that has several. */
  lengths?: number[];

  constructor(public items: Item[] = []) {
    super();
  }
}

/** A number, character, boolean or C# enum, where an object is wanted. */
export class Boxed extends Instance {
  constructor(type: Type, readonly value: number | bigint | boolean) {
    super();
    this.type = type;
  }

  override contentKey(): string {
    return String(this.value);
  }
}

/** A Java `String` that was made while running. A literal is a plain string, as all equal ones are one object. */
export class MadeText extends Instance {
  constructor(readonly letters: string) {
    super();
  }

  override contentKey(): string {
    return this.letters;
  }
}

/** Any other value stays as it is. */
export function lettersOf(value: Value): Value {
  return value instanceof MadeText ? value.letters : value;
}

/** A function, with the arguments that come before the caller's: its receiver or its captures. */
export interface BoundCall {
  target: Callable;
  bound: Value[];
}

/** A lambda or delegate. C# may join several into one. */
export class Delegate extends Instance {
  constructor(readonly calls: BoundCall[]) {
    super();
  }
}

export class Exception extends Instance {
  message: string | null = null;
  cause: Value = null;
  /** What went wrong, where .NET's own message says too little. */
  detail?: string;
}

/** A variable that is shared: captured by a lambda, or passed by `ref` or `out`. */
export class Reference {
  constructor(readonly cells: Value[], readonly index = 0) {}

  get value(): Value {
    return this.cells[this.index];
  }

  set value(value: Value) {
    this.cells[this.index] = value;
  }
}

/** Carries a student's exception. It is no `Error`, because recording a JavaScript stack is slow. */
export class Thrown {
  place?: Place;

  /** `fault` is absent if the student or a library threw it on purpose. */
  constructor(readonly exception: Exception, readonly fault?: Fault) {}
}

export function defaultValue(type: Type): Value {
  if (type.uses) return type.uses.defaultValue();
  if (type.primitive === "bool") return false;
  if (type.primitive === "long" || type.primitive === "ulong") return 0n;
  if (type.primitive || type.kind === "enum") return 0;
  return type.kind === "struct" && type.definition.allocate
    ? allocate(type)
    : null;
}

/** A new object with all its fields at their defaults, before any constructor has run. */
export function allocate(type: Type): Instance {
  const { definition } = type;
  const instance = definition.allocate!();
  instance.type = type;
  if (definition.fields.length > 0) {
    instance.fields = definition.fields.map(({ type: held }) =>
      defaultValue(held.uses ? substitute(held, substitutionOf(type)) : held)
    );
  }
  return instance;
}
