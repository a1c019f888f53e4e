// The types of both languages. The binder checks against them, and every object knows its own.
import { type Place, type Stop, unsupported } from "../problem.ts";
import type { Callable, Expression } from "./code.ts";
import type { Instance, Value } from "./values.ts";

/** Java's `byte` is an `sbyte`. A `long` is held as a bigint, and the other numbers as numbers. */
export type Primitive =
  | "bool"
  | "char"
  | "sbyte"
  | "byte"
  | "short"
  | "ushort"
  | "int"
  | "uint"
  | "long"
  | "ulong"
  | "float"
  | "double";

export type TypeKind =
  | "primitive"
  | "class"
  | "interface"
  | "struct"
  | "enum"
  | "delegate"
  | "array"
  | "parameter"
  | "null"
  | "void"
  | "unknown";

export type Visibility = "public" | "internal" | "protected" | "private";

export class Type {
  namespace = "";
  /** Absent in a library. */
  visibility?: Visibility;
  primitive?: Primitive;
  /** What students call it, such as `int` for `Int32`. */
  keyword?: string;
  base?: Type;
  interfaces: Type[] = [];
  /** For `List<int>` this is `List<T>`, which holds the members. Otherwise it is the type itself. */
  definition: Type = this;
  /** A generic definition's own parameters, or what stands for them. An array has its item type. */
  typeArguments: Type[] = [];
  /** What a tuple or an anonymous object calls its items. */
  itemNames?: (string | undefined)[];
  /** How many indexes an array takes. */
  rank = 0;
  outer?: Type;
  /** In a Java inner class, the hidden field that holds the object around it. */
  outerField?: Field;
  nested = new Map<string, Type>();
  isLibrary = false;
  isAbstract = false;
  /** The delegate type that stands for a C# local function. */
  isLocalFunction?: boolean;
  /** A struct that can be changed in place, and so is copied when it is stored or passed. */
  isCopied = false;
  /** Links Java's `int` and `Integer`. */
  wrapper?: Type;
  wrapped?: Type;
  /** Of a student's type parameter: the types that it is given, and the default value that follows. */
  uses?: { types: Set<Type>; defaultValue(): Value };
  enumNames = new Map<number, string>();
  /** Why we can't run an `unknown` type. */
  gap?: Stop;
  /** Makes an object for a constructor to fill in. A library class without this can't be extended. */
  allocate?: () => Instance;
  /** Stands for `this` in a class whose one object we keep as static members: a sketch. */
  singleton?: Instance;
  /** The student's instance fields, inherited ones first. */
  fields: Field[] = [];
  /** The student's code for each virtual method, by its `key`. */
  overrides = new Map<string, Callable>();
  /** A library type reads its signatures only when they are first needed. */
  loadMembers?: () => void;
  #members = new Map<string, Member[]>();

  constructor(readonly kind: TypeKind, readonly name: string) {}

  get members(): Map<string, Member[]> {
    const load = this.loadMembers;
    this.loadMembers = undefined;
    load?.();
    return this.#members;
  }

  get fullName(): string {
    const prefix = this.outer?.fullName ?? this.namespace;
    return prefix ? `${prefix}.${this.name}` : this.name;
  }

  add(member: Member): void {
    const others = this.members.get(member.name) ?? [];
    this.members.set(member.name, [...others, member]);
  }

  /** As a student would write it. */
  toString(): string {
    const inner = this.typeArguments.join(", ");
    if (this.kind === "array") return `${inner}[${",".repeat(this.rank - 1)}]`;
    return inner ? `${this.name}<${inner}>` : this.keyword ?? this.name;
  }
}

interface MemberBase {
  name: string;
  owner: Type;
  isStatic: boolean;
  /** Absent in a library. */
  visibility?: Visibility;
  /** It is static only here: really it belongs to the sketch's one object. */
  needsSketch?: boolean;
  /** What it holds or returns. */
  type: Type;
}

export interface Field extends MemberBase {
  kind: "field";
  /** Its place among the program's statics, or among an object's fields. */
  index: number;
  isReadOnly: boolean;
  isEvent?: boolean;
  /** What `[Description]` says of an enum's constant. */
  description?: string;
  /** Its value, if that is known before running. */
  constant?: () => { value: Value } | undefined;
}

/** A library's fields, events and indexers are properties too. An indexer is named `this[]`. */
export interface Property extends MemberBase {
  kind: "property";
  getter?: Method;
  setter?: Method;
  /** The hidden field of a C# automatic property. */
  field?: Field;
}

/** A constructor is named `new`. */
export interface Method extends MemberBase {
  kind: "method";
  parameters: Parameter[];
  typeParameters: Type[];
  /** A virtual method's name in `Type.overrides`, such as `OnPaint(PaintEventArgs)`. */
  key?: string;
  /** Absent in an abstract method. */
  code?: Callable;
  isExtension?: boolean;
  /** A student's method with nothing between its braces. */
  isEmpty?: boolean;
  /** A library constructor that returns its object, and doesn't fill in one that it is given. */
  isFactory?: boolean;
  /** Types that a library method is given after its arguments, since raw numbers don't tell theirs. */
  passedTypes?: Type[];
  place?: Place;
}

export interface Parameter {
  name: string;
  type: Type;
  byReference?: boolean;
  /** The student's method must give it a value. */
  isOut?: boolean;
  /** Java's `...` and C#'s `params`. */
  isRest?: boolean;
  /** A library method that throws if it is given null here. */
  refusesNull?: boolean;
  fallback?: () => Expression;
}

export type Member = Field | Property | Method;

const LONGEST_TYPE = 1000;

export const VOID = new Type("void", "void");
export const NULL = new Type("null", "null");

export function unknownType(name: string, gap: Stop): Type {
  return Object.assign(new Type("unknown", name), { gap });
}

export function arrayOf(item: Type, rank = 1): Type {
  if (item.gap) return item;
  return Object.assign(new Type("array", "array"), {
    typeArguments: [item],
    rank,
  });
}

export function instantiate(definition: Type, typeArguments: Type[]): Type {
  const unknown = typeArguments.find((type) => type.gap);
  if (unknown) return unknown;
  // Each use of a member can double a type's length, as when `A<T>` holds an `A<Pair<T, T>>`.
  if (typeArguments.join().length > LONGEST_TYPE) {
    return unknownType(definition.name, unsupported("so long a generic type"));
  }
  definition.typeArguments.forEach(({ uses }, i) =>
    uses?.types.add(typeArguments[i])
  );
  const { namespace, isLibrary, isCopied, overrides } = definition;
  return Object.assign(new Type(definition.kind, definition.name), {
    definition,
    typeArguments,
    namespace,
    isLibrary,
    isCopied,
    overrides,
  });
}

export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  const isAlike = a.kind === "array"
    ? a.rank === b.rank
    : a.definition === b.definition;
  return isAlike &&
    a.typeArguments.every((type, i) => sameType(type, b.typeArguments[i]));
}

export type Substitution = Map<Type, Type>;

/** What each parameter of a generic type stands for in this use of it. */
export function substitutionOf(type: Type): Substitution {
  const parameters = type.definition.typeArguments;
  return new Map(parameters.map((name, i) => [name, type.typeArguments[i]]));
}

export function substitute(type: Type, substitution: Substitution): Type {
  if (type.kind === "parameter") return substitution.get(type) ?? type;
  if (type.typeArguments.length === 0) return type;
  const inner = type.typeArguments.map((t) => substitute(t, substitution));
  if (type.kind === "array") return arrayOf(inner[0], type.rank);
  return named(instantiate(type.definition, inner), type.itemNames);
}

export function named(type: Type, itemNames: Type["itemNames"]): Type {
  return itemNames ? Object.assign(type, { itemNames }) : type;
}

/** Whether a value of this type can be null. */
export function isReference({ kind }: Type): boolean {
  return kind !== "primitive" && kind !== "struct" && kind !== "enum" &&
    kind !== "void";
}
