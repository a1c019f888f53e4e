// Reads `text[^1]` and `text[1..3]`.
import { literal, staticCall } from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { Expr } from "../syntax/tree.ts";
import { readExpression } from "./read_expressions.ts";

/** It is undefined if what is between the brackets is an ordinary index. */
export function readRangeOf(object: Expr, index: Node): Expr | undefined {
  const { place, children } = index;
  if (index.type !== "range_expression" && !isFromEnd(index)) return undefined;
  // The object is worked out again for its length.
  if (!isPlainPath(object)) return index.gap();
  const length = staticCall("$.Ranges", "LengthOf", [object], place);
  const position = (node: Node): Expr =>
    isFromEnd(node)
      ? {
        kind: "binary",
        operator: "-",
        left: length,
        right: readExpression(node.children[1]),
        place,
      }
      : readExpression(node);
  if (isFromEnd(index)) {
    return { kind: "index", object, args: [position(index)], place };
  }
  const dots = children.findIndex(({ type }) => type === "..");
  const [start, end] = [children[dots - 1], children[dots + 1]];
  return staticCall("$.Ranges", "Slice", [
    object,
    start ? position(start) : literal("int", 0, place),
    end ? position(end) : length,
  ], place);
}

function isFromEnd({ type, children }: Node): boolean {
  return type === "prefix_unary_expression" && children[0].text === "^";
}

function isPlainPath(expr: Expr): boolean {
  if (expr.kind === "index") {
    return [expr.object, ...expr.args].every(isPlainPath);
  }
  if (expr.kind === "member") return isPlainPath(expr.object);
  return ["name", "this", "literal"].includes(expr.kind);
}
