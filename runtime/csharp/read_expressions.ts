// Reads C#'s expressions into the shared syntax tree.
import { mistake } from "../problem.ts";
import { readAlikeExpression } from "../syntax/alike.ts";
import { literal, methodCall, nameOf } from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { Argument, Expr, Initializer, Lambda } from "../syntax/tree.ts";
import { startAsync } from "./read_functions.ts";
import { readInteger, readLiteral } from "./read_literals.ts";
import { readCaseLabel, readPattern } from "./read_patterns.ts";
import { readQuery } from "./read_queries.ts";
import { readRangeOf } from "./read_ranges.ts";
import { readStatement } from "./read_statements.ts";
import {
  identifierOf,
  readType,
  splitArrayType,
  typeArgumentsOf,
} from "./read_types.ts";

type Finish = (object: Expr) => Expr;

export function readExpression(node: Node): Expr {
  const { place } = node;
  const field = (name: string) => readExpression(node.get(name));
  switch (node.type) {
    case "identifier":
    case "generic_name":
      return {
        kind: "name",
        name: identifierOf(node),
        typeArgs: typeArgumentsOf(node),
        place,
      };
    case "predefined_type":
      return { kind: "type", type: readType(node), place };
    case "alias_qualified_name":
      return {
        kind: "name",
        name: identifierOf(node.get("name")),
        isRooted: true,
        place,
      };
    case "this":
    case "base":
      return { kind: node.type, place };
    case "parenthesized_expression":
      return readExpression(node.children[1]);
    case "member_access_expression":
    case "element_access_expression":
    case "invocation_expression":
    case "conditional_access_expression":
      return readChain(node, (whole) => whole);
    case "object_creation_expression":
    case "implicit_object_creation_expression":
      return readNew(node);
    case "anonymous_object_creation_expression":
      return readAnonymous(node);
    case "tuple_expression":
      // With a `_`, it is a pattern.
      if (node.parts.some(({ text }) => text === "_")) return node.gap();
      return { kind: "tuple", items: readArguments(node), place };
    case "query_expression":
      return readQuery(node);
    case "array_creation_expression":
      return readNewArray(node);
    case "implicit_array_creation_expression":
      if (node.ofType(",")) return node.gap();
      return {
        kind: "items",
        items: readItems(node.parts[0]),
        isSelfTyped: true,
        place,
      };
    case "initializer_expression":
      return { kind: "items", items: readItems(node), place };
    case "collection_expression":
      return {
        kind: "items",
        items: node.parts.map(({ parts }) => readExpression(parts[0])),
        place,
      };
    case "expression_element":
      return readExpression(node.children[0]);
    case "prefix_unary_expression":
    case "postfix_unary_expression":
      return readUnary(node);
    case "as_expression":
      return {
        kind: "as",
        type: readType(node.get("right")),
        operand: field("left"),
        place,
      };
    case "is_expression":
      return {
        kind: "is",
        operand: field("left"),
        pattern: { kind: "type", type: readType(node.get("right")) },
        place,
      };
    case "is_pattern_expression":
      return {
        kind: "is",
        operand: field("expression"),
        pattern: readPattern(node.get("pattern")),
        place,
      };
    case "switch_expression": {
      const arms = node.allOfType("switch_expression_arm")
        .map((arm) => ({
          ...readCaseLabel(arm.parts),
          value: readExpression(arm.children.at(-1)!),
        }));
      return {
        kind: "match",
        subject: readExpression(node.children[0]),
        arms,
        place,
      };
    }
    case "typeof_expression":
      return { kind: "typeof", type: readType(node.get("type")), place };
    case "default_expression":
      return {
        kind: "default",
        type: node.find("type") && readType(node.get("type")),
        place,
      };
    case "throw_expression":
      return { kind: "throw", value: readExpression(node.children[1]), place };
    case "await_expression":
      return methodCall(readExpression(node.children[1]), "$await", []);
    case "checked_expression":
      return node.ofType("unchecked")
        ? readExpression(node.children[2])
        : node.gap();
    case "lambda_expression":
    case "anonymous_method_expression":
      return readLambda(node);
    default:
      return readAlikeExpression(node, { readExpression, readType }) ??
        readLiteral(node) ?? node.gap();
  }
}

/** Reads from the inside out, because a `?.` decides whether all that follows it runs. */
function readChain(node: Node, finish: Finish): Expr {
  const { place } = node;
  switch (node.type) {
    case "member_access_expression":
      return readChain(
        node.get("expression"),
        (object) => finish(memberOf(object, node.get("name"))),
      );
    case "element_access_expression":
      refuseSecondSize(node.get("expression"));
      return readChain(
        node.get("expression"),
        (object) => finish(itemOf(object, node.get("subscript"))),
      );
    case "invocation_expression": {
      const list = node.get("arguments");
      if (node.get("function").text === "nameof") {
        return finish(
          literal("string", /(\w*)\W*$/.exec(list.text.slice(-200))![1], place),
        );
      }
      const args = readArguments(list);
      return readChain(
        node.get("function"),
        (callee) => finish({ kind: "call", callee, args, place: callee.place }),
      );
    }
    case "conditional_access_expression":
      return readChain(node.get("condition"), (object) => {
        const binding = node.children.at(-1)!;
        const name = `? ${node.text.length}`;
        const tested = nameOf(name, place);
        const first = binding.find("name")
          ? memberOf(tested, binding.get("name"))
          : itemOf(tested, binding);
        return {
          kind: "unless-null",
          object,
          name,
          rest: finish(first),
          place,
        };
      });
    default:
      return finish(readExpression(node));
  }
}

function memberOf(object: Expr, name: Node): Expr {
  return {
    kind: "member",
    object,
    name: identifierOf(name),
    typeArgs: typeArgumentsOf(name),
    place: name.place,
  };
}

function itemOf(object: Expr, list: Node): Expr {
  const [only, second] = list.parts;
  const range = only && !second && readRangeOf(object, only.children.at(-1)!);
  return range || {
    kind: "index",
    object,
    args: readArguments(list).map(({ value }) => value),
    place: list.place,
  };
}

export function readArguments(list: Node | undefined): Argument[] {
  return (list?.parts ?? []).map((argument) => {
    const node = argument.children.at(-1)!;
    const { place } = node;
    const name = argument.find("name")?.text;
    if (!argument.ofType("out")) {
      return {
        name,
        value: readExpression(node),
        byReference: argument.ofType("ref") !== undefined,
      };
    }
    const value: Expr = node.type === "declaration_expression"
      ? {
        kind: "out-variable",
        type: readType(node.get("type")),
        name: identifierOf(node.get("name")),
        place,
      }
      : node.text === "_"
      ? {
        kind: "out-variable",
        type: { kind: "inferred", place },
        name: "_ ",
        place,
      }
      : readExpression(node);
    return { name, value, byReference: true, isOut: true };
  });
}

/** The expressions between some brackets. `this` is no named node, so `parts` would miss it. */
export function expressionsIn(node: Node): Node[] {
  return node.children.filter(({ isNamed, type }) =>
    isNamed || type === "this"
  );
}

function readItems(node: Node): Expr[] {
  return expressionsIn(node).map(readExpression);
}

function readNew(node: Node): Expr {
  const type = node.find("type");
  const braces = node.ofType("initializer_expression");
  return {
    kind: "new",
    type: type && readType(type),
    args: readArguments(node.ofType("argument_list")),
    initializers: braces && expressionsIn(braces).map(readInitializer),
    place: node.place,
  };
}

function readAnonymous({ children, place }: Node): Expr {
  const items = children.flatMap((node, i) => {
    if (!node.isNamed || children[i + 1].type === "=") return [];
    const name = children[i - 1].type === "="
      ? children[i - 2].text
      : undefined;
    return { name, value: readExpression(node) };
  });
  return { kind: "tuple", items, isAnonymous: true, place };
}

function readInitializer(node: Node): Initializer {
  if (node.type === "initializer_expression") {
    return { kind: "add", args: readItems(node) };
  }
  if (node.type !== "assignment_expression") {
    return { kind: "add", args: [readExpression(node)] };
  }
  const [left, right] = [node.get("left"), node.get("right")];
  if (left.type === "identifier" && right.type === "initializer_expression") {
    const steps = expressionsIn(right).map(readInitializer);
    return { kind: "within", name: identifierOf(left), steps };
  }
  const value = right.type === "initializer_expression"
    ? right.gap("nested initializers")
    : readExpression(right);
  if (left.type === "identifier") {
    return { kind: "member", name: identifierOf(left), value };
  }
  if (left.type !== "element_binding_expression") {
    return { kind: "add", args: [readExpression(node)] };
  }
  return {
    kind: "index",
    args: readArguments(left).map(({ value }) => value),
    value,
  };
}

function readNewArray(node: Node): Expr {
  const { place } = node;
  const type = readType(node.get("type"));
  const braces = node.ofType("initializer_expression");
  if (braces) return { kind: "items", type, items: readItems(braces), place };
  return {
    kind: "new-array",
    type,
    lengths: readItems(splitArrayType(node.get("type")).ranks[0]),
    place,
  };
}

/** The parser takes Java's `new int[2][3]` for an item of a new array. */
function refuseSecondSize(indexed: Node): void {
  if (indexed.type !== "array_creation_expression") return;
  if (indexed.ofType("initializer_expression")) return;
  throw mistake(
    "In C#, only the first [ ] of a new array can hold sizes. For a grid, put a comma between them, as in int[,] grid = new int[2, 3].",
    indexed.place,
  );
}

function readUnary(node: Node): Expr {
  const { place, children } = node;
  const isPrefix = node.type === "prefix_unary_expression";
  const [{ text: operator }, operand] = isPrefix
    ? children
    : children.toReversed();
  if (operator === "++" || operator === "--") {
    return {
      kind: "step",
      operator: operator === "++" ? "+" : "-",
      target: readExpression(operand),
      isPrefix,
      place,
    };
  }
  // After a value, `!` only tells the compiler that it isn't null.
  if (!isPrefix) return readExpression(operand);
  if (operator === "-" && /^\d+$/.test(operand.text)) {
    return readInteger(operand, -1n);
  }
  if (!"+-!~".includes(operator)) {
    return node.gap(`the operator ${operator} before a value`);
  }
  return { kind: "unary", operator, operand: readExpression(operand), place };
}

function readLambda(node: Node): Expr {
  const { place } = node;
  const list = node.find("parameters");
  const parameters: Lambda["parameters"] = list?.type === "implicit_parameter"
    ? [{ name: identifierOf(list) }]
    : list?.allOfType("parameter").map((parameter) => ({
      name: identifierOf(parameter.get("name")),
      type: parameter.find("type") && readType(parameter.get("type")),
    }));
  const last = node.children.at(-1)!;
  const body = last.type === "block"
    ? readStatement(last)
    : readExpression(last);
  const isAsync = node.allOfType("modifier").some(({ text }) =>
    text === "async"
  );
  return {
    kind: "lambda",
    parameters,
    body: isAsync ? startAsync("Start", body) : body,
    taskBody: isAsync ? startAsync("Compute", body) : undefined,
    place,
  };
}
