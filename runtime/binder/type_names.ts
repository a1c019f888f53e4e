// Finds the type or namespace that a name stands for.
import {
  arrayOf,
  instantiate,
  isReference,
  named,
  type Type,
  unknownType,
} from "../evaluator/types.ts";
import { at, isGap, mistake, unsupported } from "../problem.ts";
import type { Imports, TypeName } from "../syntax/tree.ts";
import { enclosingTypes, supertypes } from "./hierarchy.ts";
import type { TypeContext, Unit } from "./scope.ts";
import { gap, unknownMember, unknownTypeName } from "./unknown_names.ts";

/** A string is a namespace's full name. */
export type Container = Type | string;

/** A type that we can't run comes back as an unknown type, which only matters once it is used. */
export function resolveType(context: TypeContext, name: TypeName): Type {
  try {
    return at(name.place, () => resolve(context, name));
  } catch (error) {
    if (!isGap(error)) throw error;
    return unknownType(name.kind === "named" ? name.path.at(-1)! : "?", error);
  }
}

/** The type of a variable, a parameter or an item, which can't be `void`. */
export function resolveValueType(context: TypeContext, name: TypeName): Type {
  const type = resolveType(context, name);
  if (type.kind !== "void") return type;
  throw mistake(
    `Only a method can be "void". If this is one, it needs ( ) after its name.`,
    name.place,
  );
}

function resolve(context: TypeContext, name: TypeName): Type {
  switch (name.kind) {
    case "named":
      return named(resolveNamed(context, name), name.itemNames);
    case "array":
      return arrayOf(resolveValueType(context, name.item), name.rank);
    case "nullable": {
      const inner = resolveValueType(context, name.inner);
      return isReference(inner)
        ? inner
        : instantiate(context.unit.dialect.nullable!, [inner]);
    }
    case "inferred":
      throw mistake(`"var" only works for a variable that is given a value.`);
    case "gap":
      throw unsupported(name.feature);
  }
}

function resolveNamed(
  context: TypeContext,
  { path, args, isRooted }: TypeName & { kind: "named" },
): Type {
  const arityAt = (i: number) => i === path.length - 1 ? args.length : 0;
  let found = isRooted
    ? lookUpFullName(context.unit, path[0], arityAt(0))
    : lookUpContainer(context, path[0], arityAt(0));
  if (found === undefined) {
    throw isRooted || path.length > 1
      ? gap(path.join("."))
      : unknownTypeName(context, path[0], args.length);
  }
  for (let i = 1; i < path.length; i++) {
    found = lookInside(context.unit, found, path[i], arityAt(i));
  }
  if (typeof found === "string") throw gap(found);
  return withArguments(context, found, args);
}

export function withArguments(
  context: TypeContext,
  type: Type,
  names: TypeName[],
): Type {
  const { hasRawTypes, library } = context.unit.dialect;
  const wanted = type.typeArguments.length;
  if (type.gap || wanted === 0 && names.length === 0) return type;
  const object = library.builtIn("object");
  // A raw type, or a `?`, stands for the most that is known of each parameter.
  const erased = type.typeArguments.map(({ base, interfaces }) =>
    base ?? interfaces[0] ?? object
  );
  if (hasRawTypes && names.length === 0) {
    return instantiate(type, erased);
  }
  if (names.length !== wanted) {
    if (type.isLibrary && !hasRawTypes) throw gap(type.name);
    throw mistake(`${type.name} takes ${wanted} types between < and >.`);
  }
  const args = names.map((name) => resolveValueType(context, name));
  const primitive = args.find((arg) => arg.wrapper);
  if (primitive) {
    throw mistake(
      `Between < and >, write ${primitive.wrapper} in place of ${primitive}.`,
    );
  }
  return instantiate(
    type,
    args.map((arg, i) => arg === object ? erased[i] : arg),
  );
}

export function lookUpContainer(
  context: TypeContext,
  name: string,
  arity = 0,
): Container | undefined {
  const { unit } = context;
  const parameter = context.typeParameters.find((type) => type.name === name);
  if (parameter) return parameter;
  for (const owner of enclosingTypes(context.owner)) {
    const found = owner.typeArguments.find((type) => type.name === name) ??
      nestedType(unit, owner, name);
    if (found) return found;
  }
  return ownTypeForRetired(context, name, arity) ??
    lookUpImported(unit, context.imports, name, arity);
}

/** The student's own type that is in view under one of the library's retired names. */
export function ownTypeForRetired(
  { unit, imports }: TypeContext,
  name: string,
  arity = 0,
): Type | undefined {
  if (!unit.dialect.retiredNames.includes(name)) return undefined;
  for (let at: Imports | undefined = imports; at; at = at.outer) {
    if (at.aliases.has(name)) return undefined;
    const own = [at.namespace, ...at.opened]
      .map((namespace) => typeNamed(unit, qualify(namespace, name), arity))
      .find((type) => type && !type.isLibrary);
    if (own) return own;
  }
}

function lookUpImported(
  unit: Unit,
  imports: Imports | undefined,
  name: string,
  arity: number,
): Container | undefined {
  if (!imports) return undefined;
  const own = lookUpFullName(unit, qualify(imports.namespace, name), arity);
  if (own !== undefined) return own;
  const alias = imports.aliases.get(name);
  if (alias) {
    const target = lookUpFullName(unit, alias, arity);
    if (target === undefined) throw gap(alias);
    return target;
  }
  const opened = [...new Set(imports.opened)]
    .flatMap((namespace) =>
      typeNamed(unit, `${namespace}.${name}`, arity) ?? []
    )
    .filter((type) =>
      unit.dialect.hasRawTypes || type.typeArguments.length === arity
    );
  if (opened.length > 1 && !imports.isImplicit) {
    const [a, b] = opened.map((type) => type.fullName);
    throw mistake(`"${name}" could mean ${a} or ${b}. Write one in full.`);
  }
  // A static import brings in a class's nested types too.
  const [nested] = imports.statics.flatMap((owner) =>
    typeNamed(unit, owner, 0)?.nested.get(name) ?? []
  );
  return opened[0] ?? nested ??
    lookUpImported(unit, imports.outer, name, arity);
}

/** The type or namespace called `name` in another. */
export function lookInside(
  unit: Unit,
  container: Container,
  name: string,
  arity = 0,
): Container {
  if (typeof container === "string") {
    const found = lookUpFullName(unit, `${container}.${name}`, arity);
    if (found === undefined) throw gap(`${container}.${name}`);
    return found;
  }
  const found = container.gap ? container : nestedType(unit, container, name);
  if (!found) throw unknownMember(unit.dialect, container, name);
  return found;
}

export function nestedType(
  unit: Unit,
  owner: Type,
  name: string,
): Type | undefined {
  return supertypes(unit.dialect, owner)
    .map(({ definition }) => definition.nested.get(name))
    .find((type) => type);
}

export function lookUpFullName(
  unit: Unit,
  fullName: string,
  arity = 0,
): Container | undefined {
  const isNamespace = unit.namespaces.has(fullName) ||
    unit.dialect.library.namespaces.has(fullName);
  return typeNamed(unit, fullName, arity) ??
    (isNamespace ? fullName : undefined);
}

function typeNamed(
  unit: Unit,
  fullName: string,
  arity: number,
): Type | undefined {
  const types = unit.types.get(fullName) ??
    unit.dialect.library.types.get(fullName);
  return types?.find((type) => type.typeArguments.length === arity) ??
    types?.[0];
}

export function qualify(namespace: string, name: string): string {
  return namespace ? `${namespace}.${name}` : name;
}
