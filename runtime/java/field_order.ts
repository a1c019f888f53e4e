// Java gives fields their first values from the top down, and refuses one that looks further down.
import { mistake } from "../problem.ts";
import type { Expr, MemberDeclaration } from "../syntax/tree.ts";

export function requireFieldOrder(members: MemberDeclaration[]): void {
  const fields = members.filter((member) => member.kind === "field");
  const positions = new Map(fields.map(({ name }, i) => [name, i]));
  fields.forEach(({ value, modifiers, place }, i) => {
    for (const name of namesReadBy(value)) {
      const position = positions.get(name) ?? -1;
      if (position <= i) continue;
      const later = fields[position];
      // We can't be sure of the order of a sketch's tabs.
      if (later.place.file !== place.file) continue;
      if (later.modifiers.has("static") !== modifiers.has("static")) continue;
      throw mistake(
        `"${name}" is used here, but is declared further down. Move its declaration above this one.`,
        place,
      );
    }
  });
}

function namesReadBy(syntax: unknown): string[] {
  if (!(syntax instanceof Object)) return [];
  const expr = syntax as Expr;
  if (expr.kind === "name") return [expr.name];
  if (expr.kind === "lambda" || expr.kind === "assign") return [];
  if (expr.kind === "call" && expr.callee.kind === "name") {
    return namesReadBy(expr.args);
  }
  return Object.values(syntax).flatMap(namesReadBy);
}
