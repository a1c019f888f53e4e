// Reads what takes a tuple apart: `var (x, y) = spot` and `(x, y) = (y, x)`.
import { block, nameOf, statementOf, staticCall } from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { Expr, Stmt, Variable } from "../syntax/tree.ts";
import { readArguments, readExpression } from "./read_expressions.ts";
import { identifierOf, readType } from "./read_types.ts";

export function inferred(name: string, value: Expr): Variable {
  const { place } = value;
  return { name, type: { kind: "inferred", place }, value, place };
}

/** A hidden variable that holds a tuple, and the items that are read from it. */
function apart(targets: Node, source: Expr): [Variable, ...Expr[]] {
  const { place, text } = targets;
  const whole = inferred(
    `tuple ${place.line} ${text}`,
    staticCall("$.Tuples", "Deconstruct", [source], place),
  );
  const object = nameOf(whole.name, place);
  return [
    whole,
    ...targets.parts.map((_, i): Expr => ({
      kind: "member",
      object,
      name: `Item${i + 1}`,
      place,
    })),
  ];
}

/** `targets` is the `(x, y)` after a `var`, or is like `(int x, int y)`. */
export function declareApart(targets: Node, source: Expr): Stmt {
  const { place } = targets;
  const [whole, ...items] = apart(targets, source);
  const variables = [whole];
  for (const [i, part] of targets.parts.entries()) {
    if (part.text === "_") continue;
    const typed = part.ofType("declaration_expression");
    if (!typed && part.type !== "identifier") {
      return { kind: "statement-gap", feature: "this tuple", place };
    }
    const variable = inferred(
      identifierOf(typed?.get("name") ?? part),
      items[i],
    );
    if (typed) variable.type = readType(typed.get("type"));
    if (variable.name !== "_") variables.push(variable);
  }
  return { kind: "variables", variables, place };
}

/** It works out all the values, and then assigns them. It is undefined for any other expression. */
export function readTupleAssignment(node: Node): Stmt | undefined {
  const { place } = node;
  const left = node.find("left");
  if (left?.type !== "tuple_expression" || !node.ofType("=")) return undefined;
  const source = readExpression(node.get("right"));
  if (left.parts.some((part) => part.ofType("declaration_expression"))) {
    return declareApart(left, source);
  }
  const targets = readArguments(left);
  const variables: Variable[] = [];
  let values: Expr[];
  if (source.kind === "tuple" && source.items.length === targets.length) {
    // A literal takes its type from its target.
    values = source.items.map(({ value }, i) => {
      if (value.kind === "literal") return value;
      variables.push(inferred(`item ${i}`, value));
      return nameOf(`item ${i}`, place);
    });
  } else [variables[0], ...values] = apart(left, source);
  const assignments = targets.map(({ value: target }, i) =>
    statementOf({ kind: "assign", target, value: values[i], place })
  );
  return block(
    [{ kind: "variables", variables, place }, ...assignments],
    place,
  );
}
