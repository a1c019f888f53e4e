// Works out which code each virtual method runs, for each of the student's classes.
import {
  isReference,
  type Method,
  substitute,
  substitutionOf,
  type Type,
} from "../evaluator/types.ts";
import { mistake, unsupported } from "../problem.ts";
import type { DeclaredType } from "./declarations.ts";
import type { Dialect } from "./dialect.ts";
import {
  type Found,
  isSubtype,
  membersNamed,
  supertypes,
} from "./hierarchy.ts";
import type { Unit } from "./scope.ts";
import { mayHave } from "./unknown_names.ts";

/** A form overrides this to stop its flicker, or to have a shadow. */
const HARMLESS_OVERRIDES = ["CreateParams"];

/** `overriding` holds the methods that may take the place of an inherited one. */
export function linkOverrides(
  unit: Unit,
  declared: DeclaredType,
  overriding: Set<Method>,
): void {
  const { dialect } = unit;
  const { type } = declared;
  if (type.kind !== "class" && type.kind !== "struct") return;
  const matched = new Set<Method>();
  for (const virtual of virtualMethods(dialect, type)) {
    const { key, name, owner, code } = virtual.member;
    const own = (membersNamed(dialect, type, name) as Found<Method>[]).find((
      found,
    ) =>
      found.member.kind === "method" && !found.member.isStatic &&
      parameterList(found) === parameterList(virtual) &&
      (found.member === virtual.member || overriding.has(found.member) ||
        owner.kind === "interface" && found.member.code)
    )!;
    if (own.member !== virtual.member) {
      requireSameResult(dialect, own, virtual);
      matched.add(own.member);
    }
    if (!own.member.code && !type.isAbstract) {
      if (
        !dialect.isJava && mayHave(dialect, type, writtenName(name))
      ) {
        type.gap ??= unsupported(
          `a class whose base class implements ${owner} for it`,
          declared.parts[0].syntax.place,
        );
        continue;
      }
      throw mistake(
        `${type} must have its own "${
          writtenName(name)
        }", because ${owner} only declares it.`,
        declared.parts[0].syntax.place,
      );
    }
    // A form's own `Close` may be what meets the student's interface.
    const isLent = !owner.isLibrary && !own.member.key;
    if (!own.member.code || own.member.owner.isLibrary && !isLent) continue;
    type.overrides.set(key!, own.member.code);
    if (own.member.code !== code) unit.overridden.add(key!);
  }
  if (!dialect.isJava) {
    requireOverridden(dialect, declared, overriding, matched);
  }
}

function virtualMethods(dialect: Dialect, type: Type): Found<Method>[] {
  return supertypes(dialect, type).flatMap((owner) =>
    [...owner.definition.members.values()].flat()
      .filter((member): member is Method =>
        member.kind === "method" && member.key !== undefined
      )
      .map((member) => ({ member, substitution: substitutionOf(owner) }))
  );
}

function parameterList({ member, substitution }: Found<Method>): string {
  return member.parameters.map(({ type }) => substitute(type, substitution))
    .join();
}

function requireSameResult(
  dialect: Dialect,
  own: Found<Method>,
  inherited: Found<Method>,
): void {
  const [result, wanted] = [own, inherited].map((f) =>
    substitute(f.member.type, f.substitution)
  );
  if (String(result) === String(wanted) || result.gap || wanted.gap) return;
  if (isReference(result) && isSubtype(dialect, result, wanted)) return;
  throw mistake(
    `"${own.member.name}" must return ${wanted}, as it does in ${inherited.member.owner}.`,
    own.member.place,
  );
}

/** A C# override that matches nothing is a mistake, or else something that we would never call. */
function requireOverridden(
  dialect: Dialect,
  { type, methods }: DeclaredType,
  overriding: Set<Method>,
  matched: Set<Method>,
): void {
  for (const { method } of methods) {
    if (!overriding.has(method) || matched.has(method)) continue;
    const name = writtenName(method.name);
    if (HARMLESS_OVERRIDES.includes(name) && mayHave(dialect, type, name)) {
      continue;
    }
    if (!mayHave(dialect, type, name)) {
      throw mistake(
        `${type} inherits no virtual "${name}" with these parameters to override.`,
        method.place,
      );
    }
    type.gap ??= unsupported(`a class that overrides ${name}`, method.place);
  }
}

/** An accessor goes by its property's name. */
function writtenName(name: string): string {
  return name.replace(/^[gs]et /, "");
}
