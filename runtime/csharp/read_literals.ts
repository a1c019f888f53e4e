// Reads C#'s numbers and strings.
import { readCharacter } from "../syntax/alike.ts";
import { literal, rootedType, staticCall } from "../syntax/builders.ts";
import { unescape } from "../syntax/escapes.ts";
import type { Node } from "../syntax/node.ts";
import type { Expr } from "../syntax/tree.ts";
import { readExpression } from "./read_expressions.ts";

export function readLiteral(node: Node): Expr | undefined {
  const { place, text } = node;
  switch (node.type) {
    case "boolean_literal":
      return literal("bool", text === "true", place);
    case "null_literal":
      return literal("null", null, place);
    case "integer_literal":
      return readInteger(node, 1n);
    case "real_literal": {
      const plain = text.replaceAll("_", "");
      if (/m$/i.test(text)) {
        return literal("decimal", plain.slice(0, -1), place);
      }
      const value = parseFloat(plain);
      return /f$/i.test(text)
        ? literal("float", Math.fround(value), place)
        : literal("double", value, place);
    }
    case "character_literal":
      return readCharacter(node, false);
    case "string_literal":
      if (!text.endsWith('"')) return node.gap("a UTF-8 string");
      return literal("string", unescape(text.slice(1, -1), false), place);
    case "verbatim_string_literal":
      return literal("string", text.slice(2, -1).replaceAll('""', '"'), place);
    case "interpolated_string_expression":
      return readInterpolation(node);
  }
}

/** A whole number takes the first type that can hold it. */
export function readInteger(node: Node, sign: bigint): Expr {
  const { place, text } = node;
  const [, digits, suffix] = /^(.*?)([ul]*)$/.exec(
    text.toLowerCase().replaceAll("_", ""),
  )!;
  const value = sign * BigInt(digits);
  if (suffix === "" && BigInt.asIntN(32, value) === value) {
    return literal("int", Number(value), place);
  }
  if (!suffix.includes("l") && BigInt.asUintN(32, value) === value) {
    return literal("uint", Number(value), place);
  }
  const isLong = !suffix.includes("u") && BigInt.asIntN(64, value) === value;
  if (isLong) return literal("long", value, place);
  return BigInt.asUintN(64, value) === value
    ? literal("ulong", value, place)
    : node.gap("a number of this size");
}

/** `$"{x,5:F2}"` means `string.Format("{0,5:F2}", x)`. */
function readInterpolation(node: Node): Expr {
  const { place } = node;
  if (node.ofType("interpolation_quote")) return node.gap("a raw string");
  const isVerbatim = node.parts[0].text.includes("@");
  const items: Expr[] = [];
  const pieces = node.parts.slice(1).map((part) => {
    if (part.type !== "interpolation") {
      return isVerbatim
        ? part.text.replaceAll('""', '"')
        : unescape(part.text, false);
    }
    const [value, ...clauses] = part.parts.slice(1, -1);
    const options = clauses.map(({ text }) =>
      isVerbatim ? text : unescape(text, false)
    ).join("");
    return `{${items.push(readExpression(value)) - 1}${options}}`;
  });
  const type = {
    kind: "array" as const,
    item: rootedType("object", place),
    rank: 1,
    place,
  };
  const args = [literal("string", pieces.join(""), place), {
    kind: "items" as const,
    type,
    items,
    place,
  }];
  return staticCall("System.String", "Format", args, place);
}
