// Works out what a name, a member or an index refers to.
import { constant, read } from "../evaluator/code.ts";
import type { Field, Method, Property, Type } from "../evaluator/types.ts";
import { at, mistake, type Stop, unsupported } from "../problem.ts";
import type { Expr, Imports, TypeName } from "../syntax/tree.ts";
import {
  type Access,
  itemAccess,
  load,
  memberAccess,
  variableAccess,
} from "./access.ts";
import { article } from "./conversions.ts";
import { bindExpression } from "./expressions.ts";
import { enclosingTypes, type Found, membersNamed } from "./hierarchy.ts";
import { objectsAround } from "./inner_classes.ts";
import type { Receiver } from "./method_code.ts";
import { bindArguments, resolveOverload } from "./overloads.ts";
import { known, type Scope } from "./scope.ts";
import { requireSketchInReach } from "./static_code.ts";
import {
  lookInside,
  lookUpContainer,
  lookUpFullName,
  nestedType,
  ownTypeForRetired,
  resolveType,
  withArguments,
} from "./type_names.ts";
import { gap, unknownMember, unknownName } from "./unknown_names.ts";
import { isVisible, onlyVisible } from "./visibility.ts";

export interface MethodGroup {
  kind: "methods";
  name: string;
  found: Found<Method>[];
  receiver?: Receiver;
  /** Without a receiver, why a method that isn't static can't be called. */
  needsObject?: () => Stop;
  typeArgs?: TypeName[];
}

export type Meaning =
  | Access
  | MethodGroup
  | { kind: "value"; value: Receiver }
  | { kind: "type"; type: Type }
  | { kind: "namespace"; name: string };

/** Where a name stands. A variable and a method may share one, as `keyPressed` does. */
type Role = "value" | "callee" | "qualifier";

type Name = Expr & { kind: "name" };
type MemberName = Expr & { kind: "member" };

export function resolve(
  scope: Scope,
  expr: Expr,
  role: Role = "value",
): Meaning {
  return at(expr.place, (): Meaning => {
    switch (expr.kind) {
      case "name":
        return resolveName(scope, expr, role);
      case "member":
        return resolveMember(scope, expr, role);
      case "index":
        return resolveIndex(
          scope,
          receiverOf(scope, resolve(scope, expr.object)),
          expr.args,
        );
      case "type":
        return {
          kind: "type",
          type: known(resolveType(scope.body, expr.type)),
        };
      case "outer-this":
        return { kind: "value", value: outerThis(scope, expr.type) };
      case "this":
      case "base":
        return { kind: "value", value: selfOrBase(scope, expr.kind) };
      default:
        return { kind: "value", value: bindExpression(scope, expr) };
    }
  });
}

export function receiverOf(scope: Scope, meaning: Meaning): Receiver {
  switch (meaning.kind) {
    case "value":
      return meaning.value;
    case "access":
      return { ...load(meaning), watched: meaning.watched };
    case "methods":
      throw scope.dialect.isJava || meaning.found.length > 0
        ? mistake(
          `"${meaning.name}" is a method. To call it, put ( ) after its name.`,
        )
        : unknownMember(scope.dialect, meaning.receiver!.type, meaning.name);
    case "type":
      throw mistake(`${meaning.type} is a type, but a value is needed here.`);
    case "namespace":
      throw unknownName(scope, meaning.name, false);
  }
}

export function self(scope: Scope): Receiver | undefined {
  const variable = scope.use("this");
  if (!variable) return undefined;
  const code = read(variable.local);
  return { type: variable.type, code, isSelf: true, isVariable: true };
}

function selfOrBase(scope: Scope, kind: "this" | "base"): Receiver {
  const { owner } = scope.body;
  const object = objectOfType(scope, owner);
  if (!object) {
    throw scope.body.lacksObjectYet
      ? tooEarly("this")
      : mistake(`A static method has no "this" object.`);
  }
  if (kind === "this") return object;
  return {
    ...object,
    type: owner.base ?? scope.builtIn("object"),
    isBase: true,
  };
}

/** `this` or an object around it. A sketch's members are all static here, so it need only be some object. */
function objectOfType(scope: Scope, type: Type): Receiver | undefined {
  return type.singleton
    ? { type, code: constant(type.singleton) }
    : objectsAround(scope).find((object) => object.type === type);
}

function outerThis(scope: Scope, name: TypeName): Receiver {
  const { definition: type } = known(resolveType(scope.body, name));
  const object = objectOfType(scope, type);
  if (object) return object;
  throw mistake(`There is no ${type} object around this line.`);
}

function resolveName(scope: Scope, expr: Name, role: Role): Meaning {
  const { name, typeArgs } = expr;
  const { dialect, body } = scope;
  if (expr.isRooted) {
    const root = lookUpFullName(scope.unit, name);
    if (root === undefined) throw gap(name);
    return asMeaning(scope, root);
  }
  const variable = role === "callee" && dialect.isJava
    ? undefined
    : scope.use(name);
  if (variable) return variableAccess(name, variable);
  const owners = [
    ...enclosingTypes(body.owner),
    ...staticImports(scope, body.imports),
  ];
  const candidates = owners.map((owner) => ({
    owner,
    found: membersNamed(dialect, owner, name),
  }));
  const fitting = candidates.find(({ found }) =>
    fitsRole(found.filter(({ member }) => isVisible(scope, member)), role)
  );
  const own = role === "qualifier" &&
    fitting?.found[0].member.owner.isLibrary && ownTypeForRetired(body, name);
  if (own) return asMeaning(scope, own, typeArgs);
  const container = fitting || role === "callee"
    ? undefined
    : lookUpContainer(body, name, typeArgs?.length);
  if (container !== undefined) return asMeaning(scope, container, typeArgs);
  const { owner, found } = fitting ??
    candidates.find(({ found }) => found.length > 0) ?? {};
  if (!found) throw unknownName(scope, name, role === "qualifier");
  if (owner!.singleton) requireSketchInReach(scope, found, role === "callee");
  const receiver = found.some(({ member }) => !member.isStatic)
    ? objectOfType(scope, owner!)
    : undefined;
  return pickMember(
    scope,
    expr,
    found,
    role,
    receiver,
    () => body.lacksObjectYet ? tooEarly(name) : needsObject(name),
  );
}

function staticImports(scope: Scope, imports: Imports | undefined): Type[] {
  if (!imports) return [];
  const types = imports.statics.map((name) => lookUpFullName(scope.unit, name))
    .filter((found) => typeof found === "object");
  return [...types, ...staticImports(scope, imports.outer)];
}

function fitsRole(found: Found[], role: Role): boolean {
  return found.some(({ member }) =>
    role === "callee"
      ? member.kind === "method" || member.type.kind === "delegate"
      : member.kind !== "method"
  );
}

function asMeaning(
  scope: Scope,
  container: Type | string,
  typeArgs: TypeName[] = [],
): Meaning {
  return typeof container === "string"
    ? { kind: "namespace", name: container }
    : {
      kind: "type",
      type: known(withArguments(scope.body, container, typeArgs)),
    };
}

function resolveMember(scope: Scope, expr: MemberName, role: Role): Meaning {
  const { name, typeArgs } = expr;
  const { dialect, unit } = scope;
  const object = typeOfSameName(scope, expr) ??
    resolve(scope, expr.object, "qualifier");
  if (object.kind === "namespace") {
    const inner = lookInside(unit, object.name, name, typeArgs?.length);
    return asMeaning(scope, inner, typeArgs);
  }
  if (object.kind !== "type") {
    const receiver = receiverOf(scope, object);
    refuseStatic(scope, receiver, expr);
    return memberOf(scope, receiver, expr, role);
  }
  const found = membersNamed(dialect, object.type, name);
  if (found.length > 0) {
    return pickMember(
      scope,
      expr,
      found,
      role,
      undefined,
      () => needsObject(name),
    );
  }
  const nested = nestedType(unit, object.type, name);
  if (!nested) throw unknownMember(dialect, object.type, name);
  return asMeaning(scope, nested, typeArgs);
}

function refuseStatic(
  { dialect }: Scope,
  { type }: Receiver,
  { object, name }: MemberName,
): void {
  if (dialect.reachesStaticsThroughObjects || type.isLibrary) return;
  if (object.kind === "name" && object.name === type.name) return;
  const found = membersNamed(dialect, type, name);
  if (found.length === 0 || found.some(({ member }) => !member.isStatic)) {
    return;
  }
  throw mistake(
    `"${name}" is static, so it belongs to the class and not to an object. Write ${type.name}.${name} here.`,
  );
}

/** In C#, `Color.Red` means the type even where a property is also called `Color`. */
function typeOfSameName(scope: Scope, expr: MemberName): Meaning | undefined {
  const { object, name } = expr;
  if (object.kind !== "name" || !/^[A-Z]/.test(object.name)) return undefined;
  const variable = scope.use(object.name);
  const member = variable ? undefined : enclosingTypes(scope.body.owner)
    .flatMap((owner) => membersNamed(scope.dialect, owner, object.name))[0]
    ?.member;
  const type = (variable ?? member)?.type;
  if (type?.name !== object.name) return undefined;
  const found = membersNamed(scope.dialect, type, name);
  const isStatic = found.length > 0
    ? found.every(({ member }) => member.isStatic)
    : type.nested.has(name) ||
      scope.body.lacksObjectYet && type.isLibrary && member?.isStatic === false;
  return isStatic ? { kind: "type", type } : undefined;
}

export function memberOf(
  scope: Scope,
  receiver: Receiver,
  member: { name: string; typeArgs?: TypeName[] },
  role: Role,
): Meaning {
  const { dialect } = scope;
  const { name, typeArgs } = member;
  const { type } = receiver;
  if (
    type.kind === "void" || type.kind === "null" ||
    dialect.isJava && type.primitive
  ) {
    throw mistake(
      `This gives ${article(type)}, which has nothing called "${name}".`,
    );
  }
  const item = type.itemNames?.indexOf(name) ?? -1;
  const found = membersNamed(
    dialect,
    type,
    item < 0 ? name : `Item${item + 1}`,
  );
  if (role === "callee" && !dialect.isJava && !fitsRole(found, role)) {
    // It may be an extension method, as `Count()` is beside the property `Count`.
    return { kind: "methods", name, found: [], receiver, typeArgs };
  }
  if (found.length === 0) throw unknownMember(dialect, type, name);
  return pickMember(
    scope,
    member,
    found,
    role,
    receiver,
    () => needsObject(name),
  );
}

function pickMember(
  scope: Scope,
  { name, typeArgs }: { name: string; typeArgs?: TypeName[] },
  all: Found[],
  role: Role,
  receiver: Receiver | undefined,
  needsObject: () => Stop,
): Meaning {
  const found = onlyVisible(scope, all);
  const methods = found.filter((f): f is Found<Method> =>
    f.member.kind === "method"
  );
  const data = found.find((f): f is Found<Field | Property> =>
    f.member.kind !== "method"
  );
  // In C#, a member hides everything of its name that it inherits.
  const prefersMethods = role === "callee"
    ? methods.length > 0 &&
      !(found[0] === data && data.member.type.kind === "delegate")
    : !scope.dialect.isJava && found[0] !== data;
  if (!data || prefersMethods) {
    return {
      kind: "methods",
      name,
      found: methods,
      receiver,
      needsObject,
      typeArgs,
    };
  }
  if (!data.member.isStatic && !receiver) throw needsObject();
  return memberAccess(scope, data, receiver);
}

function tooEarly(name: string): Stop {
  return mistake(
    `A field's first value can't use "${name}", as the object isn't ready yet. Give the field its value in the constructor.`,
  );
}

function needsObject(name: string): Stop {
  return mistake(
    `"${name}" belongs to an object, but there is none here. Use it through an object, or make it static.`,
  );
}

export function resolveIndex(
  scope: Scope,
  object: Receiver,
  args: Expr[],
): Access {
  const { dialect } = scope;
  if (object.type.kind === "array") {
    return itemAccess(
      scope,
      object,
      args.map((arg) => bindExpression(scope, arg)),
    );
  }
  const indexers =
    (membersNamed(dialect, object.type, "this[]") as Found<Property>[])
      .filter(({ member }) => member.getter);
  if (indexers.length === 0) {
    throw !dialect.isJava && object.type.isLibrary && !object.type.primitive
      ? unsupported(`[ ] on ${article(object.type)}`)
      : mistake(
        `[ ] only works on an array, and this is ${article(object.type)}.`,
      );
  }
  const getters = indexers.map((found) => ({
    ...found,
    member: found.member.getter!,
  }));
  const given = bindArguments(scope, args.map((value) => ({ value })));
  const chosen = resolveOverload(scope, "[ ]", getters, given);
  const indexer = indexers.find(({ member }) =>
    member.getter === chosen.method
  )!;
  return memberAccess(scope, indexer, object, chosen.args);
}
