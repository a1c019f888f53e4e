import type { Node } from "../syntax/node.ts";
import type { CaseLabel, Pattern } from "../syntax/tree.ts";
import { readExpression } from "./read_expressions.ts";
import { readType } from "./read_types.ts";

/** `parts` begins with the pattern, and may go on with its `when`. */
export function readCaseLabel([pattern, next]: Node[]): CaseLabel {
  const guard = next?.type === "when_clause"
    ? readExpression(next.children[1])
    : undefined;
  return { pattern: readPattern(pattern), guard };
}

export function readPattern(node: Node): Pattern {
  switch (node.type) {
    case "discard":
      return { kind: "anything" };
    case "constant_pattern":
      return { kind: "value", value: readExpression(node.children[0]) };
    case "type_pattern":
    case "declaration_pattern": {
      if (node.ofType("parenthesized_variable_designation")) return node.gap();
      const type = readType(node.get("type"));
      return type.kind === "inferred"
        ? node.gap("a var pattern")
        : { kind: "type", type, name: node.find("name")?.text };
    }
    case "relational_pattern":
      return {
        kind: "compare",
        operator: node.children[0].text,
        value: readExpression(node.children[1]),
      };
    case "negated_pattern":
      return { kind: "not", pattern: readPattern(node.parts[0]) };
    case "parenthesized_pattern":
      return readPattern(node.parts[0]);
    case "and_pattern":
    case "or_pattern": {
      const kind = node.type === "and_pattern" ? "both" : "either";
      return {
        kind,
        left: readPattern(node.get("left")),
        right: readPattern(node.get("right")),
      };
    }
    default:
      return node.type.endsWith("_pattern")
        ? node.gap()
        : { kind: "value", value: readExpression(node) };
  }
}
