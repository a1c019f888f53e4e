// Generic code runs without knowing its `T`, but all that `T` ever stands for is known once the program is bound.
import { isOtherwise } from "../assumptions.ts";
import { Type } from "../evaluator/types.ts";
import { defaultValue, type Value } from "../evaluator/values.ts";
import type { TypeParameter } from "../syntax/tree.ts";
import type { TypeContext } from "./scope.ts";
import { resolveType } from "./type_names.ts";

/** One of the student's own. */
export function typeParameter({ name }: TypeParameter): Type {
  const parameter = new Type("parameter", name);
  let meanings: Type[] | undefined;
  parameter.uses = {
    types: new Set(),
    defaultValue: () => defaultAmong(meanings ??= meaningsOf(parameter), name),
  };
  return parameter;
}

/** A number could meet a library's interface, and has no class to ask, so those bounds are left out. */
export function resolveBounds(
  context: TypeContext,
  parameters: Type[],
  written: TypeParameter[],
): void {
  parameters.forEach((parameter, i) => {
    for (const name of written[i].bounds) {
      const bound = resolveType(context, name);
      const { gap, isLibrary, allocate } = bound.definition;
      if (gap || isLibrary && !allocate) continue;
      if (bound.kind === "interface") parameter.interfaces.push(bound);
      else if (bound.kind === "class") parameter.base = bound;
    }
  });
}

/** One generic method may pass its `T` on to another. There is one type for each default value. */
function meaningsOf(parameter: Type): Type[] {
  const reached = new Set([parameter]);
  for (const { uses } of reached) {
    uses?.types.forEach((type) => reached.add(type));
  }
  const known = [...reached].filter(({ kind }) => kind !== "parameter");
  const keyOf = (type: Type) =>
    type.kind === "struct" ? type.definition : defaultValue(type);
  return [...new Map(known.map((type) => [keyOf(type), type])).values()];
}

function defaultAmong([first, ...others]: Type[], name: string): Value {
  const other = others.find((type) =>
    isOtherwise(
      `Windfall can't tell whether ${name} stands for ${first} or for ${type} here, and their default values differ.`,
    )
  );
  return first ? defaultValue(other ?? first) : null;
}
