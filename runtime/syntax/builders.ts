// Shorthands for the syntax that a front end writes itself, in place of a more complex form.
import type { Value } from "../evaluator/values.ts";
import type { Place } from "../problem.ts";
import type {
  Expr,
  MethodDeclaration,
  Stmt,
  TypeDeclaration,
  TypeName,
  Variable,
} from "./tree.ts";

/** A built-in or library type by its full name, which nothing of the student's can hide. */
export function rootedType(fullName: string, place: Place): TypeName {
  const path = fullName.split(".");
  return { kind: "named", path, args: [], isRooted: true, place };
}

export function literal(type: string, value: Value, place: Place): Expr {
  return { kind: "literal", type, value, place };
}

export function nameOf(name: string, place: Place): Expr {
  return { kind: "name", name, place };
}

export function methodCall(
  object: Expr,
  name: string,
  args: Expr[],
  typeArgs?: TypeName[],
): Expr {
  const { place } = object;
  return {
    kind: "call",
    callee: { kind: "member", object, name, typeArgs, place },
    args: args.map((value) => ({ value })),
    place,
  };
}

export function staticCall(
  typeName: string,
  name: string,
  args: Expr[],
  place: Place,
  typeArgs?: TypeName[],
): Expr {
  const type = rootedType(typeName, place);
  return methodCall({ kind: "type", type, place }, name, args, typeArgs);
}

export function statementOf(value: Expr): Stmt {
  return { kind: "expression", value, place: value.place };
}

export function block(body: Stmt[], place: Place): Stmt {
  return { kind: "block", body, place };
}

/** A `static void` method with no parameters, unless `changes` says otherwise. */
export function methodDeclaration(
  name: string,
  place: Place,
  changes: Partial<MethodDeclaration>,
): MethodDeclaration {
  return {
    kind: "method",
    name,
    place,
    modifiers: new Set(["static"]),
    type: rootedType("void", place),
    typeParameters: [],
    parameters: [],
    ...changes,
  };
}

/** An empty class, unless `changes` says otherwise. */
export function typeDeclaration(
  name: string,
  place: Place,
  changes: Partial<TypeDeclaration>,
): TypeDeclaration {
  return {
    kind: "class",
    name,
    place,
    modifiers: new Set(),
    typeParameters: [],
    supertypes: [],
    members: [],
    ...changes,
  };
}

/** Runs `body`, and then calls `method` on each of `variables` that isn't null, the last one first. */
export function releasing(
  variables: Variable[],
  method: string,
  body: Stmt,
  place: Place,
): Stmt {
  return variables.reduceRight((inner, variable) => {
    const rest = methodCall(nameOf("? using", place), method, []);
    const object = nameOf(variable.name, place);
    const cleanup = statementOf({
      kind: "unless-null",
      object,
      name: "? using",
      rest,
      place,
    });
    return block([
      { kind: "variables", variables: [variable], place },
      { kind: "try", body: inner, catches: [], cleanup, place },
    ], place);
  }, body);
}
