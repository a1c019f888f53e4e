// Reads the names of C#'s types.
import { rootedType } from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { TypeName } from "../syntax/tree.ts";

const LACKING = ["nint", "nuint", "dynamic"];

/** Without the `@` that lets a keyword be a name. */
export function identifierOf(node: Node): string {
  return (node.type === "generic_name" ? node.parts[0] : node).text.replace(
    "@",
    "",
  );
}

export function typeArgumentsOf(node: Node): TypeName[] | undefined {
  return node.ofType("type_argument_list")?.parts.map(readType);
}

export function pathOf(node: Node): string[] {
  if (node.type === "alias_qualified_name") return pathOf(node.get("name"));
  if (node.type !== "qualified_name") return [identifierOf(node)];
  return [...pathOf(node.get("qualifier")), identifierOf(node.get("name"))];
}

export function readType(node: Node): TypeName {
  const { place, text } = node;
  if (LACKING.includes(text)) return node.gap(`the type ${text}`);
  switch (node.type) {
    case "implicit_type":
      return { kind: "inferred", place };
    case "predefined_type":
      return rootedType(text, place);
    case "identifier":
    case "generic_name":
    case "qualified_name":
    case "alias_qualified_name": {
      const args = typeArgumentsOf(node.find("name") ?? node) ?? [];
      return {
        kind: "named",
        path: pathOf(node),
        args,
        isRooted: text.startsWith("global::"),
        place,
      };
    }
    case "tuple_type":
      return {
        kind: "named",
        path: ["System", "ValueTuple"],
        args: node.parts.map((item) => readType(item.get("type"))),
        itemNames: node.parts.map((item) => item.find("name")?.text),
        isRooted: true,
        place,
      };
    case "nullable_type":
      return { kind: "nullable", inner: readType(node.get("type")), place };
    case "array_type": {
      const { item, ranks } = splitArrayType(node);
      return ranks.reduceRight(
        (item, rank): TypeName => ({
          kind: "array",
          item,
          rank: rank.allOfType(",").length + 1,
          place,
        }),
        readType(item),
      );
    }
    default:
      return node.gap();
  }
}

/** The brackets as written, of which the first belong to the outermost array. */
export function splitArrayType(node: Node): { item: Node; ranks: Node[] } {
  if (node.type !== "array_type") return { item: node, ranks: [] };
  const { item, ranks } = splitArrayType(node.get("type"));
  return { item, ranks: [...ranks, node.get("rank")] };
}
