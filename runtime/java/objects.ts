// What every Java object can do, and the helpers that the rest of the library shares.
import { Library } from "../binder/library.ts";
import { joinTexts } from "../common/costs.ts";
import { shortestFloat, splitDecimal, toDecimal } from "../common/decimals.ts";
import { compareNumbers } from "../common/lists.ts";
import {
  callOverride,
  hashOfText,
  haveSameContent,
  identityOf,
} from "../common/objects.ts";
import { invokeNow } from "../evaluator/delegates.ts";
import { steady } from "../evaluator/endless.ts";
import { type Fault, fault, machine } from "../evaluator/machine.ts";
import type { Primitive } from "../evaluator/types.ts";
import {
  Boxed,
  Delegate,
  Exception,
  Instance,
  lettersOf,
  MadeText,
  Sequence,
  Thrown,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { keeping, withTextIdentity } from "./identity.ts";

export const library = new Library(withTextIdentity);

const FAULTS: Record<Fault, string> = {
  "null": "NullPointerException",
  "null-argument": "NullPointerException",
  "index": "ArrayIndexOutOfBoundsException",
  "negative-size": "NegativeArraySizeException",
  "divide": "ArithmeticException",
  "cast": "ClassCastException",
  "changed-in-loop": "ConcurrentModificationException",
};

const EXCEPTIONS = [
  "java.lang.Exception : Throwable",
  "java.lang.Error : Throwable",
  "java.lang.RuntimeException : Exception",
  "java.lang.InterruptedException : Exception",
  "java.io.IOException : Exception",
  "java.lang.ArithmeticException : RuntimeException",
  "java.lang.ClassCastException : RuntimeException",
  "java.lang.IllegalArgumentException : RuntimeException",
  "java.lang.IllegalStateException : RuntimeException",
  "java.lang.NumberFormatException : IllegalArgumentException",
  "java.lang.IndexOutOfBoundsException : RuntimeException",
  "java.lang.ArrayIndexOutOfBoundsException : IndexOutOfBoundsException",
  "java.lang.StringIndexOutOfBoundsException : IndexOutOfBoundsException",
  "java.lang.NegativeArraySizeException : RuntimeException",
  "java.lang.NullPointerException : RuntimeException",
  "java.lang.UnsupportedOperationException : RuntimeException",
  "java.util.ConcurrentModificationException : RuntimeException",
  "java.util.NoSuchElementException : RuntimeException",
  "java.util.InputMismatchException : NoSuchElementException",
  "java.util.EmptyStackException : RuntimeException",
  "java.util.IllegalFormatException : IllegalArgumentException",
];

class EnumConstant extends Instance {
  name = "";
  ordinal = 0;

  override toText(): string {
    return this.name;
  }

  override constantName(): string {
    return this.name;
  }
}

export function defineObjects(): void {
  const object = library.define("class java.lang.Object", {
    "new()": () => null,
    "virtual String toString()": plainText,
    "virtual boolean equals(Object)": plainEquals,
    "virtual int hashCode()": plainHash,
  }, { allocate: () => new Instance() });
  library.markBuiltIn(object, "object");
  library.define("class $.Array<T>", {
    "int length": steady((array: Sequence) => array.items.length),
    "T[] clone()": (
      { items }: Sequence,
    ) => (machine.reserve(items.length), new Sequence([...items])),
  });
  library.define("interface java.lang.Comparable<T>", {
    "virtual int compareTo(T)": compareNaturally,
  });
  library.define("interface java.io.Serializable");
  library.define("interface java.lang.Runnable", {
    "virtual void run()": null,
  });
  library.define("class java.lang.Enum", {
    "new()": () => null,
    "String name()": ({ name }: EnumConstant) => name,
    "int ordinal()": ({ ordinal }: EnumConstant) => ordinal,
    "int compareTo(Enum)": compareNaturally,
    "static T $named<T>(T, String, int)": (
      constant: EnumConstant,
      name: string,
      ordinal: number,
    ) => Object.assign(constant, { name, ordinal }),
    "static T $find<T>(T[], String)": (
      { items }: Sequence<EnumConstant>,
      wanted: string,
    ) => {
      const constant = items.find(({ name }) => name === wanted);
      if (constant) return constant;
      throw thrown("IllegalArgumentException", `No enum constant ${wanted}`);
    },
  }, { allocate: () => new EnumConstant() });
  defineExceptions();
}

function defineExceptions(): void {
  const options = { allocate: () => new Exception() };
  const constructors = {
    "new()": () => null,
    "new(String?)": (exception: Exception, message: string) =>
      exception.message = message,
    "new(String?, Throwable?)": (
      exception: Exception,
      message: string,
      cause: Value,
    ) => Object.assign(exception, { message, cause }),
  };
  library.define("class java.lang.Throwable", {
    ...constructors,
    "virtual String getMessage()": keeping(({ message }: Exception) => message),
    "Throwable getCause()": ({ cause }: Exception) => cause,
    "void printStackTrace()": (exception: Exception) =>
      machine.print(`${toText(exception)}\n`),
  }, options);
  for (const header of EXCEPTIONS) {
    library.define(`class ${header}`, constructors, options);
  }
}

export function createFault(kind: Fault, detail?: string): Exception {
  return thrown(FAULTS[kind], kind === "divide" ? "/ by zero" : detail)
    .exception;
}

export function thrown(name: string, message?: string, kind?: Fault): Thrown {
  const type = library.type(name);
  return new Thrown(
    Object.assign(new Exception(), { type, message: message ?? null }),
    kind,
  );
}

export function box(
  primitive: Primitive,
  value: number | bigint | boolean,
): Boxed {
  return new Boxed(library.builtIn(primitive).wrapper!, value);
}

export function toText(value: Value): string {
  if (typeof value === "string") return value;
  const own = callOverride("toString()", value);
  return plainText(own === undefined ? value : own);
}

function plainText(value: Value): string {
  if (!(value instanceof Instance)) return String(value);
  if (value instanceof MadeText) return value.letters;
  if (value instanceof Boxed) {
    return primitiveText(
      (value.type.wrapped ?? value.type).primitive!,
      value.value,
    );
  }
  const name = value.type?.isLibrary ? value.type.fullName : value.type?.name;
  if (value instanceof Exception) {
    const message = callOverride("getMessage()", value) ?? value.message;
    return message === null ? name : `${name}: ${lettersOf(message)}`;
  }
  return value.toText() ?? `${name}@${identityOf(value).toString(16)}`;
}

export function primitiveText(primitive: Primitive, value: Value): string {
  if (primitive === "char") return String.fromCharCode(value as number);
  if (primitive === "float") return decimalText(shortestFloat(value as number));
  return primitive === "double" ? decimalText(value as number) : String(value);
}

function decimalText(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  const decimal = toDecimal(value);
  const { digits, point } = decimal;
  if (point > 7 || point < -2) {
    return `${sign}${digits[0]}.${digits.slice(1) || 0}E${point - 1}`;
  }
  const [whole, fraction] = splitDecimal(decimal);
  return `${sign}${whole || 0}.${fraction || 0}`;
}

/** Like "[1, 2, 3]". */
export function listText(
  items: Value[],
  textOf: (item: Value) => string = toText,
): string {
  return machine.nested(() =>
    `[${joinTexts(items.map((item) => textOf(item)), ", ")}]`
  );
}

export function areEqual(a: Value, b: Value): boolean {
  return (callOverride("equals(Object)", a, b) ?? plainEquals(a, b)) as boolean;
}

function plainEquals(a: Value, b: Value): boolean {
  const areLists = [a, b].every((list) =>
    list instanceof Sequence && list.type?.kind !== "array"
  );
  if (!areLists || a === b) return haveSameContent(lettersOf(a), lettersOf(b));
  const [first, second] = [(a as Sequence).items, (b as Sequence).items];
  machine.spend(first.length);
  return first.length === second.length &&
    machine.nested(() => first.every((item, i) => areEqual(item, second[i])));
}

export function hashOf(value: Value): number {
  return (callOverride("hashCode()", value) ?? plainHash(value)) as number;
}

function plainHash(value: Value): number {
  if (value === null) return 0;
  if (typeof lettersOf(value) === "string") return hashOfText(plainText(value));
  if (!(value instanceof Boxed)) return identityOf(value as Instance);
  if (typeof value.value === "boolean") return value.value ? 1231 : 1237;
  const bytes = new DataView(new ArrayBuffer(8));
  const { primitive } = value.type.wrapped!;
  if (primitive === "float") bytes.setFloat32(0, value.value as number);
  else if (primitive === "double") bytes.setFloat64(0, value.value as number);
  else if (primitive === "long") bytes.setBigInt64(0, value.value as bigint);
  else return value.value as number;
  return bytes.getInt32(0) ^ bytes.getInt32(4);
}

export function compare(a: Value, b: Value): number {
  return (callOverride("compareTo(T)", a, b) ??
    compareNaturally(a, b)) as number;
}

function compareNaturally(a: Value, b: Value): number {
  if (a === null || b === null) throw fault("null");
  [a, b] = [lettersOf(a), lettersOf(b)];
  if (typeof a === "string" && typeof b === "string") return compareTexts(a, b);
  if (a instanceof EnumConstant && b instanceof EnumConstant) {
    return a.ordinal - b.ordinal;
  }
  if (a instanceof Boxed && b instanceof Boxed) {
    const isCharacter = a.type.wrapped!.primitive === "char";
    return isCharacter
      ? Number(a.value) - Number(b.value)
      : compareNumbers(a.value, b.value);
  }
  if (a instanceof Instance || b instanceof Instance) {
    throw fault("cast", "the items can't be compared");
  }
  return compareNumbers(a as number, b as number);
}

export function compareTexts(a: string, b: string): number {
  machine.spend(a.length / 4);
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i < a.length && i < b.length
    ? a.charCodeAt(i) - b.charCodeAt(i)
    : a.length - b.length;
}

/** Calls a lambda, or an object of the student's that implements the same interface. */
export function callFunction(
  key: string,
  target: Value,
  ...args: Value[]
): Value {
  const result = target instanceof Delegate
    ? invokeNow(target, ...args)
    : callOverride(key, target, ...args);
  if (result === undefined) throw unsupported(`${key} on this object`);
  return result;
}
