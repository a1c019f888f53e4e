// All of a sketch's members are static here. Really most belong to its object, which static code lacks.
import type { Member, Type } from "../evaluator/types.ts";
import { mistake } from "../problem.ts";
import type { MemberDeclaration } from "../syntax/tree.ts";
import { enclosingTypes, type Found } from "./hierarchy.ts";
import type { Scope } from "./scope.ts";

export function isWrittenStatic({ modifiers }: MemberDeclaration): boolean {
  return modifiers.has("static") && !modifiers.has("of-sketch");
}

/** `found` is all that the sketch has of one name. One static overload is enough to let it pass. */
export function requireSketchInReach(
  { body, dialect }: Scope,
  found: Found[],
  isCalled: boolean,
): void {
  if (!body.isStaticCode) return;
  if (enclosingTypes(body.owner).some(mayInheritUnknownNames)) return;
  const meant = found.map(({ member }) => member)
    .filter(({ kind }) => (kind === "method") === isCalled);
  const needsSketch = (member: Member): boolean | undefined =>
    member.owner.isLibrary
      ? dialect.namesNeedingSketch?.has(member.name)
      : member.needsSketch;
  if (meant.length === 0 || !meant.every(needsSketch)) return;
  const [{ name, owner }] = meant;
  const remedy = owner.isLibrary
    ? `Move this line to code that isn't static`
    : `Make "${name}" static too`;
  throw mistake(
    `"${name}" belongs to the running sketch, so static code can't use it. ${remedy}, or take "static" off the function, variable or class that this line is in.`,
  );
}

/** We know only some members of a library's class, and one of the rest could hide the sketch's. */
function mayInheritUnknownNames({ base, singleton }: Type): boolean {
  if (!base || singleton) return false;
  const { definition } = base;
  return definition.isLibrary
    ? definition.name !== "Object" && definition.name !== "Enum"
    : mayInheritUnknownNames(definition);
}
