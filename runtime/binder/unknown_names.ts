// Decides whether a name that we can't find is the student's mistake or our gap.
// A wrong accusation is worse than a missed fault, so any doubt makes it a gap.
import leven from "leven";
import type { Type } from "../evaluator/types.ts";
import { mistake, Stop } from "../problem.ts";
import type { Imports } from "../syntax/tree.ts";
import type { Dialect } from "./dialect.ts";
import { enclosingTypes, memberNames, supertypes } from "./hierarchy.ts";
import type { Scope, TypeContext } from "./scope.ts";
import { isTuple } from "./tuples.ts";

const PLATFORM = /^(System|Microsoft|Windows|javax?|processing|ddf)\b/;

export function unknownMember(
  dialect: Dialect,
  type: Type,
  name: string,
): Stop {
  const names = memberNames(dialect, type);
  const hint = hintFor(name, names);
  const isMisspelt = type.isLibrary &&
    names.some((other) => isOneSlipFrom(name, other)) &&
    dialect.isMisspelt(type.definition, name);
  return mayHave(dialect, type, name) && !isMisspelt
    ? gap(`${type}.${name}`, hint)
    : mistake(`${type} has nothing called "${name}".${hint}`);
}

/** `mayBeType` says that it stands before a dot, where a type's name could. */
export function unknownName(
  scope: Scope,
  name: string,
  mayBeType: boolean,
): Stop {
  const { dialect, body } = scope;
  const owners = enclosingTypes(body.owner);
  const hint = hintFor(name, [
    ...scope.names(),
    ...owners.flatMap((owner) => memberNames(dialect, owner)),
    ...mayBeType ? typeNames(body) : [],
  ]);
  const mayBeValue = mayMissNames(scope) || hasStaticImport(body.imports) ||
    owners.some((owner) => mayHave(dialect, owner, name));
  const unimported = mayBeType && !mayBeValue && missingImport(body, name);
  if (unimported) return unimported;
  const mayBeReal = mayBeValue ||
    mayBeType && mayBeTypeName(body, name) && !isMiscased(dialect, name);
  return mayBeReal ? gap(name, hint) : mistake(
    `Nothing called "${name}" is declared here.${
      hint ||
      " Check its spelling, and that it is declared where this line can see it."
    }`,
  );
}

/** .NET has no two types whose names differ only in case, as `Messagebox` does from `MessageBox`. */
function isMiscased({ isJava, library }: Dialect, name: string): boolean {
  return !isJava &&
    [...library.types.values()].some(([type]) =>
      type.name !== name && type.name.toLowerCase() === name.toLowerCase()
    );
}

export function unknownTypeName(
  context: TypeContext,
  name: string,
  arity: number,
): Stop {
  const unimported = missingImport(context, name, arity);
  if (unimported) return unimported;
  const hint = hintFor(name, typeNames(context));
  return mayBeTypeName(context, name)
    ? gap(name, hint || " If it is a class of your own, add its file.")
    : mistake(`There is no type called "${name}".${hint}`);
}

/** A student's own library, which we weren't given, may spell its types in any way. */
function mayBeTypeName(context: TypeContext, name: string): boolean {
  return context.unit.dialect.mayBeType(name) ||
    unknownImports(context).some((namespace) => !PLATFORM.test(namespace));
}

function allTypes({ unit }: TypeContext): Type[] {
  return [...unit.types.values(), ...unit.dialect.library.types.values()]
    .flat();
}

function unknownImports(context: TypeContext): string[] {
  const known = new Set([
    ...context.unit.dialect.usualImports,
    ...allTypes(context).map(({ namespace }) => namespace),
  ]);
  const opened = (imports?: Imports): string[] =>
    imports ? [...imports.opened, ...opened(imports.outer)] : [];
  return opened(context.imports).filter((namespace) => !known.has(namespace));
}

function missingImport(
  context: TypeContext,
  name: string,
  arity = 0,
): Stop | undefined {
  const { importOf, hasRawTypes } = context.unit.dialect;
  // A library that we don't know may have a type of the same name.
  if (unknownImports(context).length > 0) return undefined;
  const type = allTypes(context).find((type) =>
    type.name === name && !type.outer && /^\w/.test(type.namespace) &&
    (hasRawTypes || type.typeArguments.length === arity)
  );
  const line = type && importOf(type.namespace, name);
  return line
    ? mistake(`To use "${name}", add this line at the top of the file: ${line}`)
    : undefined;
}

export function gap(name: string, hint = ""): Stop {
  return new Stop(
    "unsupported",
    `Windfall doesn't know "${name}". If your program builds, that is our gap, not a mistake of yours.${hint}`,
  );
}

export function mayHave(dialect: Dialect, type: Type, name: string): boolean {
  // A tuple's type may have lost its names on the way here.
  if (type.kind === "parameter" || isTuple(type)) return true;
  if (type.kind === "delegate") return /^[A-Z]/.test(name);
  // The student's own class gets nothing from an interface but what it declares itself.
  const library = supertypes(dialect, type)
    .find((t) =>
      t.isLibrary && (t.kind !== "interface" || type.kind === "interface")
    )!;
  return dialect.mayHaveMember(library.definition, name);
}

function mayMissNames(scope: Scope | undefined): boolean {
  return scope !== undefined &&
    (scope.body.mayMissNames || mayMissNames(scope.parent));
}

/** A static import may bring in any name. */
function hasStaticImport(imports: Imports | undefined): boolean {
  if (!imports) return false;
  return imports.statics.length > 0 || hasStaticImport(imports.outer);
}

function typeNames({ unit, owner }: TypeContext): string[] {
  return [
    ...enclosingTypes(owner).flatMap((type) => [...type.nested.keys()]),
    ...[...unit.types.values(), ...unit.dialect.library.types.values()]
      .map(([type]) => type.keyword ?? type.name),
  ];
}

/** Whether they differ only in case, or by one letter that is added, lost, changed or swapped with the next. */
export function isOneSlipFrom(name: string, other: string): boolean {
  if (
    name === other ||
    ![name, other].every((word) => /^[a-z]{4,80}$/i.test(word))
  ) return false;
  const [a, b] = [name.toLowerCase(), other.toLowerCase()];
  const i = [...a].findIndex((letter, i) => letter !== b[i]);
  return leven(a, b) <= 1 ||
    b === a.slice(0, i) + a[i + 1] + a[i] + a.slice(i + 2);
}

function hintFor(name: string, candidates: string[]): string {
  let best = candidates.find((candidate) => isOneSlipFrom(name, candidate));
  if (best) return ` Did you mean "${best}"?`;
  let bestDistance = name.length > 4 ? 3 : name.length > 2 ? 2 : 1;
  for (const candidate of candidates) {
    if (candidate === name || !/^\w+$/.test(candidate)) continue;
    if (Math.abs(candidate.length - name.length) > 2 || name.length > 80) {
      continue;
    }
    const distance = leven(name.toLowerCase(), candidate.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best ? ` Did you mean "${best}"?` : "";
}
