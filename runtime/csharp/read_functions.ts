// Reads C#'s methods, constructors, operators and properties.
import { mistake } from "../problem.ts";
import { requireOwnerName } from "../syntax/alike.ts";
import {
  block,
  methodDeclaration,
  statementOf,
  staticCall,
} from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type {
  Expr,
  MethodDeclaration,
  ParameterDeclaration,
  PropertyDeclaration,
  Stmt,
  TypeName,
  TypeParameter,
} from "../syntax/tree.ts";
import { readArguments, readExpression } from "./read_expressions.ts";
import { readStatement } from "./read_statements.ts";
import { identifierOf, readType } from "./read_types.ts";

/** In a method with `yield`, the hidden delegate that takes each item. */
export const GIVE = "yield return";

export function modifiersOf(node: Node): Set<string> {
  return new Set(node.allOfType("modifier").map(({ text }) => text));
}

export function typeParametersOf(node: Node): TypeParameter[] {
  return node.ofType("type_parameter_list")?.parts.map((part) => {
    const name = part.get("name").text;
    const bounds = node.allOfType("type_parameter_constraints_clause")
      .filter(({ parts }) => parts[0].text === name)
      .flatMap(({ parts }) => parts.flatMap((part) => part.find("type") ?? []));
    return { name, bounds: bounds.map(readType) };
  }) ?? [];
}

/** Also reads a local function, an operator and a delegate. */
export function readMethod(node: Node): MethodDeclaration {
  const { place } = node.find("name") ?? node;
  const result = node.find("returns") ?? node.get("type");
  const type = readType(result);
  const modifiers = modifiersOf(node);
  const list = node.get("parameters");
  if (list.parts[0] && modifiersOf(list.parts[0]).has("this")) {
    modifiers.add("this");
  }
  const isAsync = modifiers.has("async");
  const returnsValue = isAsync
    ? type.kind === "named" && type.args.length > 0
    : result.text !== "void";
  let body = readBody(node.find("body"), returnsValue, type);
  if (body && isAsync) {
    body = block([asyncBody(body, type, result.text === "void")], place);
  }
  return methodDeclaration(methodName(node), place, {
    modifiers,
    type,
    typeParameters: typeParametersOf(node),
    parameters: readParameters(list),
    body,
  });
}

function methodName(node: Node): string {
  if (node.type === "operator_declaration") {
    return `operator${node.get("operator").text}`;
  }
  if (node.type === "conversion_operator_declaration") {
    return node.ofType("implicit") ? "implicit" : "explicit";
  }
  return identifierOf(node.get("name"));
}

function asyncBody(body: Stmt, type: TypeName, isVoid: boolean): Stmt {
  if (isVoid) return statementOf(startAsync("Start", body));
  const typeArgs = type.kind === "named" ? type.args : [];
  const value = startAsync(
    typeArgs.length > 0 ? "Compute" : "Run",
    body,
    typeArgs,
  );
  return { kind: "return", value, place: body.place };
}

/** The body of an `async` method runs as a lambda, on a thread that can wait by itself. */
export function startAsync(
  name: "Start" | "Run" | "Compute",
  body: Stmt | Expr,
  typeArgs?: TypeName[],
): Expr {
  const { place } = body;
  const lambda: Expr = { kind: "lambda", parameters: [], body, place };
  return staticCall("$.Async", name, [lambda], place, typeArgs);
}

export function readConstructor(
  node: Node,
  ownerName: string,
): MethodDeclaration {
  const { place } = node.get("name");
  const name = identifierOf(node.get("name"));
  requireOwnerName(name, ownerName, place);
  const first = node.ofType("constructor_initializer");
  return methodDeclaration("new", place, {
    modifiers: modifiersOf(node),
    parameters: readParameters(node.get("parameters")),
    body: readBody(node.find("body"), false),
    chain: first &&
      {
        to: first.ofType("this") ? "this" : "base",
        args: readArguments(first.ofType("argument_list")),
      },
  });
}

function yields({ type, parts }: Node): boolean {
  return type === "yield_statement" ||
    type !== "local_function_statement" && parts.some(yields);
}

/** It runs as a lambda, once its sequence is read. */
function iteratorBody(node: Node, type: TypeName | undefined): Stmt {
  const { place } = node;
  if (
    type?.kind !== "named" || type.path.at(-1) !== "IEnumerable" ||
    type.args.length !== 1
  ) {
    return {
      kind: "statement-gap",
      feature: "yield in this kind of method",
      place,
    };
  }
  const lambda: Expr = {
    kind: "lambda",
    parameters: [{ name: GIVE }],
    body: readStatement(node),
    place,
  };
  const value = staticCall("$.Iterators", "Run", [lambda], place, type.args);
  return block([{ kind: "return", value, place }], place);
}

function readBody(
  node: Node | undefined,
  returnsValue: boolean,
  type?: TypeName,
): Stmt | undefined {
  if (node && yields(node)) return iteratorBody(node, type);
  if (node?.type !== "arrow_expression_clause") {
    return node && readStatement(node);
  }
  const { place } = node;
  const value = readExpression(node.children[1]);
  return {
    kind: "block",
    body: [{ kind: returnsValue ? "return" : "expression", value, place }],
    place,
  };
}

function readParameters(list: Node): ParameterDeclaration[] {
  const rest = list.ofType("params") ? [list] : [];
  return [...list.allOfType("parameter"), ...rest].map((node) => {
    const name = identifierOf(node.get("name"));
    if (!node.find("type")) {
      throw mistake(
        `The parameter "${name}" needs a type before its name.`,
        node.place,
      );
    }
    const modifiers = modifiersOf(node);
    return {
      name,
      type: readType(node.get("type")),
      byReference: modifiers.has("ref") || modifiers.has("out"),
      isOut: modifiers.has("out"),
      isRest: node === list,
      fallback: node.ofType("=") && readExpression(node.children.at(-1)!),
    };
  });
}

/** Also reads an indexer. */
export function readProperty(node: Node): PropertyDeclaration {
  const name = node.find("name");
  const list = node.find("parameters");
  const value = node.find("value");
  const isComputed = value?.type === "arrow_expression_clause";
  const accessor = (...words: string[]) => {
    const found = node.find("accessors")?.parts.find((part) =>
      words.includes(part.get("name").text)
    );
    return found &&
      {
        body: readBody(
          found.find("body"),
          words[0] === "get",
          readType(node.get("type")),
        ),
        modifiers: modifiersOf(found),
      };
  };
  return {
    kind: "property",
    name: name ? identifierOf(name) : "this[]",
    place: (name ?? node).place,
    modifiers: modifiersOf(node),
    type: readType(node.get("type")),
    parameters: list ? readParameters(list) : [],
    getter: isComputed ? { body: readBody(value, true) } : accessor("get"),
    setter: accessor("set", "init"),
    value: value && !isComputed ? readExpression(value) : undefined,
  };
}
