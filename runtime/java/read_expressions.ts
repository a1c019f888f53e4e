// Reads Java's types and expressions into the shared syntax tree.
import { mistake } from "../problem.ts";
import { readAlikeExpression, readCharacter } from "../syntax/alike.ts";
import { literal, nameOf, rootedType } from "../syntax/builders.ts";
import { unescape } from "../syntax/escapes.ts";
import type { Node } from "../syntax/node.ts";
import type { Argument, Expr, TypeName } from "../syntax/tree.ts";
import { readStatement } from "./read_statements.ts";

const ESCAPE = /\\(?:[btnfrs"'\\0-7]|u+[\da-fA-F]{4})/g;

/** Processing's preprocessor leaves such a tab alone. */
export function isPlainJava(path: string): boolean {
  return /\.java$/i.test(path);
}

export function readType(node: Node): TypeName {
  const { place } = node;
  switch (node.type) {
    case "array_type":
      return withDimensions(
        readType(node.get("element")),
        node.get("dimensions"),
      );
    case "generic_type": {
      const [name, list] = node.parts;
      return {
        kind: "named",
        path: pathOf(name),
        args: list.parts.map(readType),
        place,
      };
    }
    case "wildcard": {
      const bound = node.parts.at(-1);
      return bound ? readType(bound) : rootedType("Object", place);
    }
    case "annotated_type":
      return readType(node.parts.at(-1)!);
    default:
      if (node.text === "var") return { kind: "inferred", place };
      return { kind: "named", path: pathOf(node), args: [], place };
  }
}

export function pathOf(node: Node): string[] {
  return node.parts.length > 0 ? node.parts.flatMap(pathOf) : [node.text];
}

/** Java lets the brackets follow a variable's name, as in `int x[]`. */
export function withDimensions(
  type: TypeName,
  ...dimensions: (Node | undefined)[]
): TypeName {
  return dimensions.flatMap((node) => node?.allOfType("[") ?? [])
    .reduce(
      (item): TypeName => ({ kind: "array", item, rank: 1, place: type.place }),
      type,
    );
}

export function readArguments(node: Node | undefined): Argument[] {
  return node?.parts.map((part) => ({ value: readExpression(part) })) ?? [];
}

export function readExpression(node: Node): Expr {
  const { place } = node;
  const field = (name: string) => readExpression(node.get(name));
  switch (node.type) {
    case "identifier":
      return nameOf(node.text, place);
    case "this":
      return { kind: "this", place };
    case "super":
      return { kind: "base", place };
    case "parenthesized_expression":
      return readExpression(node.parts[0]);
    case "field_access":
      if (node.get("field").type === "this") {
        return {
          kind: "outer-this",
          type: readType(node.get("object")),
          place,
        };
      }
      return {
        kind: "member",
        object: field("object"),
        name: node.get("field").text,
        place,
      };
    case "array_access":
      return {
        kind: "index",
        object: field("array"),
        args: [field("index")],
        place,
      };
    case "method_invocation": {
      const { text: name, place } = node.get("name");
      const callee: Expr = node.find("object")
        ? { kind: "member", object: field("object"), name, place }
        : nameOf(name, place);
      return {
        kind: "call",
        callee,
        args: readArguments(node.get("arguments")),
        place,
      };
    }
    case "object_creation_expression":
      if (node.ofType("class_body")) return readAnonymousClass(node);
      return {
        kind: "new",
        type: readType(node.get("type")),
        outer: node.ofType(".") && readExpression(node.parts[0]),
        args: readArguments(node.get("arguments")),
        place,
      };
    case "array_creation_expression":
      return readNewArray(node);
    case "array_initializer":
      return { kind: "items", items: node.parts.map(readExpression), place };
    case "unary_expression":
      return readUnary(node);
    case "update_expression": {
      const operator = node.ofType("++") ? "+" : "-";
      const isPrefix = !node.children[0].isNamed;
      return {
        kind: "step",
        operator,
        target: readExpression(node.parts[0]),
        isPrefix,
        place,
      };
    }
    case "instanceof_expression": {
      if (!node.find("right")) return node.gap("a record pattern");
      const type = readType(node.get("right"));
      const pattern = {
        kind: "type" as const,
        type,
        name: node.find("name")?.text,
      };
      return { kind: "is", operand: field("left"), pattern, place };
    }
    case "lambda_expression":
      return readLambda(node);
    default:
      return readAlikeExpression(node, { readExpression, readType }) ??
        readLiteral(node) ?? node.gap();
  }
}

/** Before Java had lambdas, this was how to write one. */
function readAnonymousClass(node: Node): Expr {
  const { place } = node;
  const [method, ...others] = node.ofType("class_body")!.parts;
  const body = method?.type === "method_declaration" && method.find("body");
  const isLambda = body && others.length === 0 &&
    node.get("arguments").parts.length === 0 &&
    !usesItself(body, method.get("name").text);
  if (!isLambda) return node.gap("an anonymous class");
  const parameters = method.get("parameters").parts
    .map((part) => ({ name: (part.find("name") ?? part).text }));
  const lambda: Expr = {
    kind: "lambda",
    parameters,
    body: readStatement(body),
    place,
  };
  const type = node.get("type");
  return type.text.endsWith("<>")
    ? lambda
    : { kind: "cast", type: readType(type), operand: lambda, place };
}

function usesItself(body: Node, methodName: string): boolean {
  const unqualified = body.text.replace(/\.\s*[\w$]+/g, "").split(/[^\w$]+/);
  return ["this", "super", methodName].some((word) =>
    unqualified.includes(word)
  );
}

function readNewArray(node: Node): Expr {
  const { place } = node;
  const dimensions = node.all("dimensions");
  const type = withDimensions(readType(node.get("type")), ...dimensions);
  const items = node.find("value")?.parts.map(readExpression);
  if (items) return { kind: "items", type, items, place };
  const lengths = node.allOfType("dimensions_expr").map(({ parts }) =>
    readExpression(parts.at(-1)!)
  );
  return { kind: "new-array", type, lengths, place };
}

function readUnary(node: Node): Expr {
  const operator = node.get("operator").text;
  const operand = node.get("operand");
  // The least int and long can only be written with their sign.
  if (operator === "-" && operand.type === "decimal_integer_literal") {
    return readInteger(operand, -1n);
  }
  return {
    kind: "unary",
    operator,
    operand: readExpression(operand),
    place: node.place,
  };
}

function readLambda(node: Node): Expr {
  const list = node.get("parameters");
  const parameters = (list.type === "identifier" ? [list] : list.parts)
    .map((part) => ({ name: (part.find("name") ?? part).text }));
  const body = node.get("body");
  const read = body.type === "block" ? readStatement : readExpression;
  return { kind: "lambda", parameters, body: read(body), place: node.place };
}

function readLiteral(node: Node): Expr | undefined {
  const { place, text } = node;
  switch (node.type) {
    case "true":
    case "false":
      return literal("bool", text === "true", place);
    case "null_literal":
      return literal("null", null, place);
    case "string_literal":
      if (text.startsWith('"""')) return node.gap("a text block");
      if (text.includes("\n")) {
        throw mistake(`The text on this line has no closing ".`, place);
      }
      if (text.replace(ESCAPE, "").includes("\\")) {
        throw mistake(
          "In a text, write \\\\ for each \\. In a file's path, / works too.",
          place,
        );
      }
      return literal("string", unescape(text.slice(1, -1), true), place);
    case "character_literal":
      return readCharacter(node, true);
    case "decimal_floating_point_literal": {
      // In a sketch, unlike plain Java, 1.5 is a float.
      const value = parseFloat(text.replaceAll("_", ""));
      const isDouble = /d$/i.test(text) ||
        isPlainJava(place.file) && !/f$/i.test(text);
      return isDouble
        ? literal("double", value, place)
        : literal("float", Math.fround(value), place);
    }
    default:
      return node.type.endsWith("integer_literal")
        ? readInteger(node, 1n)
        : undefined;
  }
}

function readInteger({ text, place, type }: Node, sign: bigint): Expr {
  const bits = /l$/i.test(text) ? 64 : 32;
  const digits = text.replace(/_|l$/gi, "").replace(/^0(?=[0-7]+$)/, "0o");
  const written = sign * BigInt(digits);
  const value = BigInt.asIntN(bits, written);
  const fits = type === "decimal_integer_literal"
    ? value === written
    : written >> BigInt(bits) === 0n;
  if (!fits) {
    throw mistake(
      `The number ${text} is too big for ${bits === 32 ? "an int" : "a long"}.`,
      place,
    );
  }
  return bits === 32
    ? literal("int", Number(value), place)
    : literal("long", value, place);
}
