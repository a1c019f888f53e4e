import type { Fault } from "../evaluator/machine.ts";
import type { Method, Type } from "../evaluator/types.ts";
import type { Exception, Value } from "../evaluator/values.ts";
import type { Library } from "./library.ts";

/** What the binder must be told about a language. It knows their smaller differences itself. */
export interface Dialect {
  isJava: boolean;
  library: Library;
  /** The generic interface that a `for` loop goes through. */
  iterable: Type;
  /** The base of everything that can be thrown. */
  throwable: Type;
  /** C#'s `Nullable<T>`. */
  nullable?: Type;
  /** The base of the student's enums. */
  enumBase: Type;
  /** Gives arrays their members. Its one type parameter is the item's type. */
  arrayBase: Type;
  /** How a value reads when it is joined to a string. */
  toText(value: Value): string;
  createFault(fault: Fault, detail?: string): Exception;
  /** The value of C#'s `typeof`. */
  reflect?(type: Type): { type: Type; value: Value };
  /** Whether the real library may give this type a member that ours lacks. */
  mayHaveMember(libraryType: Type, name: string): boolean;
  /** Whether we list every real overload of a library method, so that a call that fits none is wrong. */
  hasEveryOverload(method: Method): boolean;
  /** Whether a name that we don't know may be a real type or namespace. */
  mayBeType(name: string): boolean;
}
