// Reads `from … select` as the calls of LINQ's methods that it stands for.
import { methodCall } from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { Expr } from "../syntax/tree.ts";
import { expressionsIn, readExpression } from "./read_expressions.ts";
import { identifierOf, readType } from "./read_types.ts";

export function readQuery(node: Node): Expr {
  const { place } = node;
  const [from, ...clauses] = node.parts;
  let name = identifierOf(from.get("name"));
  let query = readSource(from);
  const call = (method: string, ...bodies: Node[]) =>
    query = methodCall(
      query,
      method,
      bodies.map((body) => ({
        kind: "lambda",
        parameters: [{ name }],
        body: readExpression(body),
        place,
      })),
    );
  for (const clause of clauses) {
    const parts = expressionsIn(clause);
    switch (clause.type) {
      case "where_clause":
        call("Where", ...parts);
        break;
      case "select_clause":
        call("Select", ...parts);
        break;
      case "group_clause":
        call("GroupBy", parts[1], parts[0]);
        break;
      case "order_by_clause":
        parts.forEach((key, i) => {
          const next = clause.children[clause.children.indexOf(key) + 1];
          const way = next?.type === "descending" ? "Descending" : "";
          call(`${i === 0 ? "Order" : "Then"}By${way}`, key);
        });
        break;
      // The name after `into`.
      case "identifier":
        name = identifierOf(clause);
        break;
      default:
        return clause.gap();
    }
  }
  return query;
}

function readSource(from: Node): Expr {
  const source = readExpression(from.children.at(-1)!);
  const type = from.find("type");
  return type ? methodCall(source, "Cast", [], [readType(type)]) : source;
}
