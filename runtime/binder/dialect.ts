import type { Fault } from "../evaluator/machine.ts";
import type { Method, Type } from "../evaluator/types.ts";
import type { Exception, Value } from "../evaluator/values.ts";
import type { Library } from "./library.ts";

/** What the binder must be told about a language. It knows their smaller differences itself. */
export interface Dialect {
  isJava: boolean;
  casesFallThrough: boolean;
  /** A generic type may be written without its arguments, so no other type shares its name. */
  hasRawTypes: boolean;
  /** A field's first value may use the object's other members. */
  initializersSeeThis: boolean;
  /** A variable's name is taken in all of its block, also before its declaration. */
  namesFillTheirBlock: boolean;
  reachesStaticsThroughObjects: boolean;
  refusesUnreachableCode: boolean;
  /** Members of the library that static code can't use, as they belong to the sketch's object. */
  namesNeedingSketch?: ReadonlySet<string>;
  /** A member is private unless it says otherwise. In a sketch, all classes are inside one, and see everything. */
  hidesMembers: boolean;
  /** The line that brings a namespace's type into view. */
  importOf(namespace: string, name: string): string | undefined;
  /** Namespaces that programs open out of habit, and that share no type's name with ours. */
  usualImports: string[];
  /** Types and members that later versions of the library lack, and so give way to a student's type of the same name. */
  retiredNames: string[];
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
  /** Text that is joined while running is a new object, which `==` tells from any other. */
  textsHaveIdentity: boolean;
  toText(value: Value): string;
  createFault(fault: Fault, detail?: string): Exception;
  /** The value of C#'s `typeof`. */
  reflect?(type: Type): { type: Type; value: Value };
  /** Whether the real library may give this type a member that ours lacks. */
  mayHaveMember(libraryType: Type, name: string): boolean;
  /** Whether a name that is one slip away from a member of this type is surely no real member. */
  isMisspelt(libraryType: Type, name: string): boolean;
  /** Whether we list every real overload of a library method, so that a call that fits none is wrong. */
  hasEveryOverload(method: Method, given: (Type | undefined)[]): boolean;
  /** Whether a name that we don't know may be a real type or namespace. */
  mayBeType(name: string): boolean;
}
