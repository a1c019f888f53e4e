// Checks a whole program, in passes: its types, their bases, their members, and then their code.
import { Routine } from "../evaluator/code.ts";
import { type Field, type Method, Type } from "../evaluator/types.ts";
import { Instance } from "../evaluator/values.ts";
import { LIMITS } from "../limits.ts";
import { at, mistake, unsupported } from "../problem.ts";
import type {
  FieldDeclaration,
  Imports,
  InitializerBlock,
  MethodDeclaration,
  TopLevelType,
  TypeDeclaration,
} from "../syntax/tree.ts";
import { bindBodies, planPreparation } from "./bodies.ts";
import type { Dialect } from "./dialect.ts";
import { append } from "./library.ts";
import { linkOverrides } from "./overrides.ts";
import type { TypeContext, Unit } from "./scope.ts";
import { declareMembers } from "./signatures.ts";
import { qualify, resolveType } from "./type_names.ts";
import { resolveBounds, typeParameter } from "./type_parameters.ts";
import { visibilityOf } from "./visibility.ts";

export type Context = TypeContext & { owner: Type };

export interface DeclaredMethod {
  context: Context;
  syntax: MethodDeclaration;
  method: Method;
}

export interface DeclaredInitializer {
  context: Context;
  syntax: FieldDeclaration | InitializerBlock;
  field?: Field;
}

export interface DeclaredType {
  type: Type;
  /** A partial class has several. */
  parts: { context: Context; syntax: TypeDeclaration }[];
  methods: DeclaredMethod[];
  initializers: DeclaredInitializer[];
  /** Runs its static initializers. */
  prepare: Routine;
}

export interface BoundProgram {
  unit: Unit;
  types: DeclaredType[];
}

/** Structs are copied whole, so one that is built of very many others could fill the memory. */
const MOST_STRUCT_FIELDS = 1000;

export function bindProgram(
  dialect: Dialect,
  topLevel: TopLevelType[],
): BoundProgram {
  const unit: Unit = {
    dialect,
    types: new Map(),
    namespaces: new Set(),
    extensions: [],
    statics: [],
    overridden: new Set(),
    preparations: new Map(),
  };
  const declared = new Map<Type, DeclaredType>();
  for (const { declaration, imports } of topLevel) {
    declareType(unit, declared, declaration, imports);
  }
  declared.forEach(resolveSupertypes);
  const types = basesFirst(declared);
  const usable = () => types.filter(({ type }) => !inheritGap(type));
  usable().forEach(declareMembers);
  usable().forEach(finishValueType);
  const overriding = new Set(
    types.flatMap(({ methods }) => methods)
      .filter(({ syntax }) => syntax.modifiers.has("override"))
      .map(({ method }) => method),
  );
  for (const type of usable()) linkOverrides(unit, type, overriding);
  for (const type of usable()) planPreparation(unit, type);
  usable().forEach(bindBodies);
  return { unit, types };
}

function declareType(
  unit: Unit,
  declared: Map<Type, DeclaredType>,
  syntax: TypeDeclaration,
  imports: Imports,
  outer?: Type,
): void {
  const { name, modifiers, place } = syntax;
  const fullName = qualify(imports.namespace, name);
  const earlier = outer ? outer.nested.get(name) : unit.types.get(fullName)
    ?.find((type) =>
      type.typeArguments.length === syntax.typeParameters.length
    );
  if (earlier && !(modifiers.has("partial") && earlier.kind === syntax.kind)) {
    throw mistake(
      `There are two types called "${name}". Remove or rename one.`,
      place,
    );
  }
  const type = earlier ?? createType(syntax, imports.namespace, outer);
  if (!earlier) {
    if (outer) outer.nested.set(name, type);
    else append(unit.types, fullName, type);
    const prepare = new Routine(place);
    declared.set(type, {
      type,
      parts: [],
      methods: [],
      initializers: [],
      prepare,
    });
  }
  for (let level: Imports | undefined = imports; level; level = level.outer) {
    if (level.namespace) unit.namespaces.add(level.namespace);
  }
  const visibility = visibilityOf(unit.dialect, modifiers, outer);
  // One part of a partial class may say it for all.
  if (!earlier || modifiers.has(visibility)) type.visibility = visibility;
  type.isAbstract ||= modifiers.has("abstract");
  if (syntax.gap) type.gap = unsupported(syntax.gap, place);
  const isStaticCode = modifiers.has("static") || type.kind === "interface" ||
    outer && declared.get(outer)!.parts[0].context.isStaticCode;
  const context = {
    unit,
    imports,
    owner: type,
    typeParameters: [],
    isStaticCode,
  };
  declared.get(type)!.parts.push({ context, syntax });
  for (const member of syntax.members) {
    if ("members" in member) declareType(unit, declared, member, imports, type);
  }
}

function createType(
  syntax: TypeDeclaration,
  namespace: string,
  outer?: Type,
): Type {
  const type = new Type(syntax.kind, syntax.name);
  type.namespace = namespace;
  type.outer = outer;
  type.typeArguments = syntax.typeParameters.map(typeParameter);
  type.isCopied = syntax.kind === "struct";
  if (syntax.modifiers.has("singleton")) {
    type.singleton = Object.assign(new Instance(), { type });
  }
  return type;
}

function resolveSupertypes({ type, parts }: DeclaredType): void {
  for (const { context, syntax } of parts) {
    if (type.kind === "enum") type.base = context.unit.dialect.enumBase;
    resolveBounds(context, type.typeArguments, syntax.typeParameters);
    for (const name of syntax.supertypes) {
      const supertype = resolveType(context, name);
      const { kind, definition } = supertype;
      if (definition.gap) type.gap ??= definition.gap;
      else if (kind === "interface") type.interfaces.push(supertype);
      else if (kind === "class" && type.kind === "class") type.base = supertype;
      else {throw mistake(
          `${type} can't inherit from ${supertype}.`,
          name.place,
        );}
      const isClosed = definition.isLibrary && !type.singleton &&
        (kind === "class"
          ? !definition.allocate
          : !isOpenInterface(definition));
      if (isClosed) {
        type.gap ??= unsupported(
          `a class that is based on ${supertype}`,
          name.place,
        );
      }
    }
  }
}

const WITHOUT_METHODS = ["Serializable", "INotifyPropertyChanged"];

/** Students can implement a library's interface only if all of its members are virtual. Few really have no methods. */
function isOpenInterface(type: Type): boolean {
  const members = [...type.members.values()].flat();
  return (members.length > 0 || WITHOUT_METHODS.includes(type.name)) &&
    members.every((member) =>
      member.isStatic || member.kind === "method" && member.key
    );
}

function basesFirst(declared: Map<Type, DeclaredType>): DeclaredType[] {
  const ordered = new Set<DeclaredType>();
  function visit(type: Type, path: Type[]): void {
    const entry = declared.get(type.definition);
    if (!entry || ordered.has(entry)) return;
    const { place } = entry.parts[0].syntax;
    if (path.includes(entry.type)) {
      throw mistake(`${type} can't inherit from itself.`, place);
    }
    if (path.length > LIMITS.nesting) {
      throw unsupported("so long a line of base classes", place);
    }
    const { base, interfaces } = entry.type;
    for (const next of base ? [base, ...interfaces] : interfaces) {
      visit(next, [...path, entry.type]);
    }
    if (entry.type.kind === "class" || entry.type.kind === "struct") {
      entry.type.allocate = base?.definition.allocate ?? (() => new Instance());
    }
    ordered.add(entry);
  }
  for (const type of declared.keys()) visit(type, []);
  return [...ordered];
}

/** A type can't run if what it is built on can't. */
function inheritGap(type: Type): boolean {
  for (const other of [type.base, type.outer, ...type.interfaces]) {
    type.gap ??= other?.definition.gap;
  }
  return type.gap !== undefined;
}

function finishValueType({ type, parts, initializers }: DeclaredType): void {
  at(parts[0].syntax.place, () => {
    if (type.kind === "struct") countFields(type, []);
    if (type.kind !== "enum") return;
    for (const { field } of initializers) {
      const value = field!.constant!()?.value;
      if (typeof value !== "number") {
        type.gap ??= unsupported("an enum with such values");
      } else if (!type.enumNames.has(value)) {
        type.enumNames.set(value, field!.name);
      }
    }
  });
}

function countFields({ definition }: Type, path: Type[]): number {
  if (path.includes(definition)) {
    throw mistake(`The struct ${definition} can't contain itself.`);
  }
  let count = 1;
  for (const { type } of definition.fields) {
    count += type.kind === "struct"
      ? countFields(type, [...path, definition])
      : 1;
    if (count > MOST_STRUCT_FIELDS) throw unsupported("so large a struct");
  }
  return count;
}
