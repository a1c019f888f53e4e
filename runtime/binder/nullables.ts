// C#'s operators on values that may be null, as in `int?`.
import {
  assign,
  choose,
  constant,
  type Expression,
  Local,
  read,
  sequence,
} from "../evaluator/code.ts";
import { instantiate } from "../evaluator/types.ts";
import { nullableInner } from "./conversions.ts";
import { binary, isNull } from "./operators.ts";
import type { Bound, Scope } from "./scope.ts";

const LIFTED = ["+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!="];

/** With a null on either side, a sum is null and a comparison is false. */
export function lifted(
  scope: Scope,
  operator: string,
  ...operands: Bound[]
): Bound | undefined {
  const inners = operands.map(({ type }) => nullableInner(scope, type));
  if (!LIFTED.includes(operator) || !inners.some(Boolean)) return undefined;
  const [a, b] = operands.map(({ type }, i) => ({
    type: inners[i] ?? type,
    code: read(new Local()),
  }));
  const { type, code } = binary(scope, operator, a, b);
  const isTest = type.primitive === "bool";
  const withNull = (areBoth: boolean): Expression =>
    constant(
      isTest ? operator === (areBoth ? "==" : "!=") : null,
    );
  return {
    type: isTest ? type : instantiate(scope.dialect.nullable!, [type]),
    code: sequence(
      assign(a.code, operands[0].code),
      assign(b.code, operands[1].code),
      choose(
        isNull(a.code),
        choose(isNull(b.code), withNull(true), withNull(false)),
        choose(isNull(b.code), withNull(false), code),
      ),
    ),
  };
}
