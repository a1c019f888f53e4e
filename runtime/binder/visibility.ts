// Who may use a member or a type, in a language that hides them.
import type { Member, Type, Visibility } from "../evaluator/types.ts";
import { mistake, type Stop } from "../problem.ts";
import type { Dialect } from "./dialect.ts";
import { enclosingTypes, type Found, viewAs } from "./hierarchy.ts";
import type { Scope } from "./scope.ts";

/** From the widest, so that `protected internal` counts as the more open of its words. */
const WORDS: Visibility[] = ["public", "internal", "protected", "private"];

/** How far beyond its class each reaches, where that matters to what it exposes. */
const REACH = { private: 0, internal: 1, protected: 2, public: 2 };

/** `owner` is the type that the declaration is inside, if any. */
export function visibilityOf(
  { hidesMembers }: Dialect,
  modifiers: Set<string>,
  owner: Type | undefined,
): Visibility {
  if (!hidesMembers) return "public";
  if (modifiers.has("protected") && modifiers.has("private")) return "internal";
  const written = WORDS.find((word) => modifiers.has(word));
  if (!owner) return written ?? "internal";
  return written ??
    (owner.kind === "class" || owner.kind === "struct" ? "private" : "public");
}

export function isVisible({ dialect, body }: Scope, member: Member): boolean {
  const { visibility, owner } = member;
  const around = enclosingTypes(body.owner);
  if (visibility === "private") return around.includes(owner);
  return visibility !== "protected" ||
    around.some((type) => viewAs(dialect, type, owner));
}

/** It throws if there are some, but none may be used here. */
export function onlyVisible<F extends Found>(scope: Scope, found: F[]): F[] {
  const visible = found.filter(({ member }) => isVisible(scope, member));
  if (visible.length > 0 || found.length === 0) return visible;
  throw hidden(found[0].member);
}

export function hidden({ name, owner, visibility }: Member): Stop {
  const what = name === "new"
    ? "This constructor"
    : name.startsWith("set ")
    ? `The "set" of "${name.slice(4)}"`
    : `"${name}"`;
  return mistake(
    `${what} is ${visibility} in ${owner}, so it can't be used from here. Make it public there.`,
  );
}

/** A public member can't take or give a type that isn't public. */
export function requireVisibleTypes(member: Member): void {
  const { name, owner, visibility = "public" } = member;
  const reach = Math.min(REACH[visibility], reachOf(owner));
  const parameters = member.kind === "method" ? member.parameters : [];
  const narrower = [member, ...parameters].flatMap(({ type }) => partsOf(type))
    .find((type) => reachOf(type) < reach);
  if (!narrower) return;
  const what = name === "new"
    ? "This constructor"
    : `"${name.replace(/^[gs]et /, "").trim()}"`;
  throw mistake(
    `${what} is ${visibility}, but it uses ${narrower}, which is less open. Put "public" before the declaration of ${narrower}.`,
  );
}

function partsOf(type: Type): Type[] {
  return [type.definition, ...type.typeArguments.flatMap(partsOf)];
}

function reachOf(type: Type): number {
  return Math.min(
    ...enclosingTypes(type).map(({ visibility = "public" }) =>
      REACH[visibility]
    ),
  );
}
