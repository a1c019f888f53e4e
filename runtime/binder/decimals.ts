// C#'s `decimal` is a struct of the library's, but has literals and constants as other numbers do.
import { constant, type Expression, type Native } from "../evaluator/code.ts";
import type { Method, Type } from "../evaluator/types.ts";
import { Thrown } from "../evaluator/values.ts";
import { mistake } from "../problem.ts";
import { fold } from "./conversions.ts";
import type { Bound, Scope } from "./scope.ts";

export function isDecimal({ keyword }: Type): boolean {
  return keyword === "decimal";
}

export function decimalLiteral(scope: Scope, digits: string): Bound {
  const type = scope.builtIn("decimal");
  const [read] = type.members.get("$literal") as Method[];
  return { type, code: foldDecimal(read, constant(digits)) };
}

/** Applies one of its operators. On constants, what would throw doesn't compile. */
export function foldDecimal(
  { code }: Method,
  ...operands: Expression[]
): Expression {
  try {
    return fold(code as Native, ...operands);
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    throw mistake(
      `This number can't be worked out. ${error.exception.message}`,
    );
  }
}
