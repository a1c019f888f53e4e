// What every C# object can do, and the helpers that the rest of the library shares.
import { each, Library, type Members } from "../binder/library.ts";
import { compareNumbers } from "../common/lists.ts";
import {
  callOverride,
  hashOfText,
  haveSameContent,
  identityOf,
} from "../common/objects.ts";
import { type Fault, machine } from "../evaluator/machine.ts";
import type { Type } from "../evaluator/types.ts";
import {
  Boxed,
  defaultValue,
  Exception,
  Instance,
  Thrown,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { formatValue } from "./format.ts";
import { runsOn } from "./project.ts";

export const library = new Library();

const FAULTS: Record<Fault, [name: string, message: string]> = {
  "null": [
    "NullReferenceException",
    "Object reference not set to an instance of an object.",
  ],
  "null-argument": ["ArgumentNullException", "Value cannot be null."],
  "index": [
    "IndexOutOfRangeException",
    "Index was outside the bounds of the array.",
  ],
  "negative-size": [
    "OverflowException",
    "Arithmetic operation resulted in an overflow.",
  ],
  "divide": ["DivideByZeroException", "Attempted to divide by zero."],
  "cast": ["InvalidCastException", "Specified cast is not valid."],
  "changed-in-loop": [
    "InvalidOperationException",
    "Collection was modified; enumeration operation may not execute.",
  ],
};

const EXCEPTIONS = [
  "System.SystemException : Exception",
  "System.ApplicationException : Exception",
  "System.ArgumentException : SystemException",
  "System.ArgumentNullException : ArgumentException",
  "System.ArgumentOutOfRangeException : ArgumentException",
  "System.ArithmeticException : SystemException",
  "System.DivideByZeroException : ArithmeticException",
  "System.OverflowException : ArithmeticException",
  "System.FormatException : SystemException",
  "System.IndexOutOfRangeException : SystemException",
  "System.InvalidCastException : SystemException",
  "System.InvalidOperationException : SystemException",
  "System.ObjectDisposedException : InvalidOperationException",
  "System.NotImplementedException : SystemException",
  "System.NotSupportedException : SystemException",
  "System.NullReferenceException : SystemException",
  "System.OperationCanceledException : SystemException",
  "System.TimeoutException : SystemException",
  "System.IO.InvalidDataException : SystemException",
  "System.IO.IOException : SystemException",
  "System.IO.FileNotFoundException : IOException",
  "System.IO.DirectoryNotFoundException : IOException",
  "System.UnauthorizedAccessException : SystemException",
  "System.Collections.Generic.KeyNotFoundException : SystemException",
];

/** The value of `typeof` and `GetType()`. */
export class TypeValue extends Instance {
  constructor(readonly described: Type) {
    super();
  }

  override toText(): string {
    return fullNameOf(this.described);
  }

  override contentKey(): string {
    return this.toText();
  }
}

/** `typeMembers` are what `Type` has besides its name. */
export function defineObjects(typeMembers: Members): void {
  const object = library.define("class System.Object", {
    "new()": () => null,
    "virtual string ToString()": plainText,
    "virtual bool Equals(object)": plainEquals,
    "virtual int GetHashCode()": plainHash,
    "Type GetType()": (value: Value) => new TypeValue(typeOf(value)!),
    "object MemberwiseClone()": shallowCopy,
    "static bool Equals(object, object)": areEqual,
    "static bool ReferenceEquals(object, object)": (a: Value, b: Value) =>
      a === b,
  }, { allocate: () => new Instance() });
  library.markBuiltIn(object, "object", "object");
  library.define("class System.Type", {
    "string Name": ({ described }: TypeValue) => described.name,
    "string FullName": (type: TypeValue) => type.toText(),
    "Assembly Assembly": () => plainObject("Assembly"),
    ...typeMembers,
    "static bool operator==(Type?, Type?)": haveSameContent,
    "static bool operator!=(Type?, Type?)": (a: Value, b: Value) =>
      !haveSameContent(a, b),
  }, { instances: TypeValue });
  library.define("interface System.IDisposable", {
    "virtual void Dispose()": null,
  });
  library.define("interface System.IComparable", {
    "virtual int CompareTo(object)": compareNaturally,
  });
  library.define("interface System.IComparable<T>", {
    "virtual int CompareTo(T)": compareNaturally,
  });
  library.define("interface System.IEquatable<T>", {
    "virtual bool Equals(T)": plainEquals,
  });
  library.define("interface System.ICloneable", {
    "virtual object Clone()": null,
  });
  library.define("interface System.Collections.Generic.IComparer<T>", {
    "virtual int Compare(T, T)": null,
  });
  library.define("struct System.Nullable<T>", NULLABLE);
  defineExceptions();
  defineDelegates();
}

function shallowCopy(value: Instance): Instance {
  if (value.constructor === Instance && !value.type.isLibrary) {
    return value.copy();
  }
  throw unsupported(`copying a ${value.type}`);
}

const NULLABLE: Members = {
  "bool HasValue": (value: Value) => value !== null,
  "T Value": (value: Value) => {
    if (value === null) {
      throw thrown(
        "InvalidOperationException",
        "Nullable object must have a value.",
      );
    }
    return value;
  },
  "T GetValueOrDefault(T)": (value: Value, fallback: Value) =>
    value ?? fallback,
  "T GetValueOrDefault(typeof T)": (value: Value, type: Type) =>
    value ?? defaultValue(type),
  "string ToString(typeof T)": (value: Value, type: Type) =>
    toText(box(value, type)),
};

function defineExceptions(): void {
  const options = { allocate: () => new Exception() };
  const constructors = {
    "new()": () => null,
    ...each(
      "new(string?) | new(string?, Exception?)",
      (exception: Exception, message: string, cause: Value = null) =>
        Object.assign(exception, { message, cause }),
    ),
  };
  library.define("class System.Exception", {
    ...constructors,
    "string Message": messageOf,
    "Exception InnerException": ({ cause }: Exception) => cause,
    "string StackTrace": () => "",
  }, options);
  for (const header of EXCEPTIONS) {
    const [, name] = /^System\.(Argument\w*)?/.exec(header)!;
    library.define(
      `class ${header}`,
      { ...constructors, ...name && argumentConstructors(name) },
      options,
    );
  }
}

/** These also name a parameter, which comes first in all but a plain `ArgumentException`. */
function argumentConstructors(name: string): Members {
  const describe = (exception: Exception, message: Value, parameter: Value) =>
    exception.message = runsOn(
        "classic",
        "An exception names a parameter in other words on .NET Framework than on newer versions.",
      ) === "classic"
      ? `${message}\r\nParameter name: ${parameter}`
      : `${message} (Parameter '${parameter}')`;
  if (name === "ArgumentException") return { "new(string?, string)": describe };
  const usual = name === "ArgumentNullException"
    ? FAULTS["null-argument"][1]
    : "Specified argument was out of the range of valid values.";
  return each(
    "new(string?) | new(string?, string?)",
    (exception: Exception, parameter: Value, message: Value = usual) =>
      describe(exception, message, parameter),
  );
}

function defineDelegates(): void {
  for (const list of ["", "A", "A, B", "A, B, C", "A, B, C, D"]) {
    defineDelegate(
      `System.Action${list && `<${list}>`}`,
      `void Invoke(${list})`,
    );
    defineDelegate(`System.Func<${list && `${list}, `}R>`, `R Invoke(${list})`);
  }
  defineDelegate("System.Predicate<T>", "bool Invoke(T)");
  defineDelegate("System.Comparison<T>", "int Invoke(T, T)");
}

export function defineDelegate(name: string, invoke: string): void {
  library.define(`delegate ${name}`, { [invoke]: null });
}

function messageOf({ message, type }: Exception): string {
  return message ?? `Exception of type '${fullNameOf(type)}' was thrown.`;
}

export function createFault(kind: Fault, detail?: string): Exception {
  const [name, message] = FAULTS[kind];
  return Object.assign(thrown(name, message).exception, { detail });
}

export function thrown(name: string, message: string, kind?: Fault): Thrown {
  return new Thrown(
    Object.assign(new Exception(), { type: library.type(name), message }),
    kind,
  );
}

/** Adds what went wrong, where .NET's own message says too little. */
export function explained(error: Thrown, detail: string): Thrown {
  error.exception.detail = detail;
  return error;
}

export function outOfRange(): Thrown {
  const message =
    "Index was out of range. Must be non-negative and less than the size of the collection.";
  return thrown("ArgumentOutOfRangeException", message, "index");
}

/** A new object of a library class that has no state of its own. */
export function plainObject(typeName: string): Instance {
  return Object.assign(new Instance(), { type: library.type(typeName) });
}

/** A value as an object, given the type that a generic method was told. */
export function box(value: Value, type: Type): Value {
  const isRaw = typeof value !== "object" && typeof value !== "string";
  const isNullable = type.kind === "struct" && type.typeArguments.length > 0;
  if (!isRaw) return value;
  const own = isNullable ? type.typeArguments[0] : type;
  // A plain number doesn't say whether it is an int, a char or a double.
  if (!isPlain(own)) {
    throw unsupported("this use of a number in a generic class or method");
  }
  return new Boxed(own, value as number);
}

/** Whether its values are kept without a box. */
export function isPlain({ primitive, kind }: Type): boolean {
  return Boolean(primitive) || kind === "enum";
}

export function typeOf(value: Value): Type | undefined {
  return typeof value === "string"
    ? library.builtIn("string")
    : (value as Instance | null)?.type;
}

function fullNameOf(type: Type): string {
  if (type.kind === "array") {
    return `${fullNameOf(type.typeArguments[0])}[${",".repeat(type.rank - 1)}]`;
  }
  const { outer, fullName } = type.definition;
  const name = outer ? `${fullNameOf(outer)}+${type.name}` : fullName;
  const { length } = type.typeArguments;
  return length > 0
    ? `${name}\`${length}[${type.typeArguments.map(fullNameOf)}]`
    : name;
}

export function toText(value: Value): string {
  if (typeof value === "string") return value;
  const own = callOverride("ToString()", value);
  return own === undefined ? plainText(value) : (own ?? "") as string;
}

function plainText(value: Value): string {
  if (!(value instanceof Instance)) return String(value ?? "");
  if (value instanceof Boxed) return formatValue(value, "");
  if (value instanceof Exception) {
    return `${fullNameOf(value.type)}: ${messageOf(value)}`;
  }
  return value.toText() ?? fullNameOf(value.type ?? library.builtIn("object"));
}

export function areEqual(a: Value, b: Value): boolean {
  const isAlike = b instanceof Instance &&
    b.type === (a as Instance | null)?.type;
  return ((isAlike ? callOverride("Equals(T)", a, b) : undefined) ??
    callOverride("Equals(object)", a, b) ?? plainEquals(a, b)) as boolean;
}

function plainEquals(a: Value, b: Value): boolean {
  if (!isOwnStruct(a) || !isOwnStruct(b)) return haveSameContent(a, b);
  return a.type.definition === b.type.definition &&
    a.fields.every((field, i) => areEqual(field, b.fields[i]));
}

function isOwnStruct(value: Value): value is Instance {
  return value instanceof Instance && value.type?.kind === "struct" &&
    !value.type.isLibrary;
}

/** The hash code of what a table can't tell apart by itself. */
export function ownHash(value: Value): Value | undefined {
  return callOverride("GetHashCode()", value) ??
    (isOwnStruct(value) ? plainHash(value) : undefined);
}

function plainHash(value: Value): number {
  if (isOwnStruct(value)) {
    return value.fields.reduce(
      (hash: number, field) => hash * 31 + plainHash(field) | 0,
      0,
    );
  }
  if (value instanceof Boxed) return Number(value.value) | 0;
  if (!(value instanceof Instance)) return hashOfText(String(value));
  const key = value.contentKey();
  return key === undefined ? identityOf(value) : hashOfText(key);
}

export function compare(a: Value, b: Value): number {
  const own = callOverride("CompareTo(T)", a, b) ??
    callOverride("CompareTo(object)", a, b);
  return (own ?? compareNaturally(a, b)) as number;
}

/** A library's object that has an order of its own. */
export interface Sortable {
  readonly sortKey: number;
}

function compareNaturally(a: Value, b: Value): number {
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  if (typeof a === "string" && typeof b === "string") return compareTexts(a, b);
  const [x, y] = [a, b].map((value) =>
    value instanceof Boxed ? value.value : (value as Sortable).sortKey ?? value
  );
  if (typeof x !== "object" && typeof y !== "object") {
    return compareNumbers(x as number, y as number);
  }
  throw thrown(
    "InvalidOperationException",
    "Failed to compare two elements in the array.",
  );
}

/** In alphabetical order, with a small letter just before its capital. */
export function compareTexts(a: string, b: string): number {
  machine.spend((a.length + b.length) / 8);
  return compareNumbers(a.toLowerCase(), b.toLowerCase()) ||
    compareNumbers(b, a);
}
