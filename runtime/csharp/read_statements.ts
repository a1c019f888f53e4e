// Reads C#'s statements into the shared syntax tree.
import { readAlikeStatement } from "../syntax/alike.ts";
import {
  block,
  methodCall,
  nameOf,
  releasing,
  statementOf,
} from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { CaseLabel, Catch, Stmt, Variable } from "../syntax/tree.ts";
import {
  declareApart,
  inferred,
  readTupleAssignment,
} from "./read_deconstructions.ts";
import { expressionsIn, readExpression } from "./read_expressions.ts";
import { GIVE, modifiersOf, readMethod } from "./read_functions.ts";
import { readCaseLabel } from "./read_patterns.ts";
import { identifierOf, readType } from "./read_types.ts";

/** A `using` declaration reaches to the end of its block. */
export function readStatements(nodes: Node[]): Stmt[] {
  const using = nodes.findIndex((node) =>
    node.type === "local_declaration_statement" && node.ofType("using")
  );
  if (using < 0) return nodes.flatMap(withLandings);
  const rest = block(
    readStatements(nodes.slice(using + 1)),
    nodes[using].place,
  );
  return [
    ...nodes.slice(0, using).flatMap(withLandings),
    disposing(nodes[using].parts.at(-1)!, rest),
  ];
}

function withLandings(node: Node): Stmt[] {
  if (node.type !== "labeled_statement") return [readStatement(node)];
  const { place, parts: [label, statement] } = node;
  return [
    { kind: "landing", label: label.text, place },
    ...withLandings(statement),
  ];
}

export function readStatement(node: Node): Stmt {
  const { place } = node;
  const statement = (name: string) => readStatement(node.get(name));
  const expression = (name: string) => readExpression(node.get(name));
  const operand = () => expressionsIn(node).map(readExpression).at(0);
  switch (node.type) {
    case "block":
    case "empty_statement":
      return block(readStatements(node.parts), place);
    case "expression_statement":
      return readTupleAssignment(node.parts[0]) ?? statementOf(operand()!);
    case "local_declaration_statement":
      return readVariables(node.parts.at(-1)!, modifiersOf(node).has("const"));
    case "while_statement":
    case "for_statement":
      return {
        kind: "for",
        start: node.all("initializer").map((part) =>
          part.type === "variable_declaration"
            ? readVariables(part)
            : statementOf(readExpression(part))
        ),
        test: node.find("condition") && expression("condition"),
        update: node.all("update").map(readExpression),
        body: statement("body"),
        place,
      };
    case "foreach_statement":
      return readForEach(node);
    case "switch_statement":
      return readSwitch(node);
    case "break_statement":
      return { kind: "break", place };
    case "continue_statement":
      return { kind: "continue", place };
    case "return_statement":
      return { kind: "return", value: operand(), place };
    case "throw_statement":
      return statementOf({ kind: "throw", value: operand(), place });
    case "using_statement":
      return disposing(node.parts[0], statement("body"));
    case "local_function_statement":
      return { kind: "function", method: readMethod(node), place };
    case "yield_statement": {
      const item = operand();
      if (!item) return { kind: "return", place };
      return statementOf(methodCall(nameOf(GIVE, place), "Invoke", [item]));
    }
    case "goto_statement":
      if (node.ofType("default")) break;
      if (node.ofType("case")) {
        return { kind: "goto-case", value: operand()!, place };
      }
      return { kind: "goto", label: node.parts[0].text, place };
    // Our threads only take turns where one waits.
    case "lock_statement":
      return readStatement(node.parts.at(-1)!);
    case "checked_statement":
      if (node.ofType("unchecked")) return readStatement(node.parts[0]);
  }
  return readAlikeStatement(node, { readExpression, readStatement, readCatch });
}

function readForEach(node: Node): Stmt {
  const { place } = node;
  const left = node.get("left");
  const source = readExpression(node.get("right"));
  const body = readStatement(node.get("body"));
  if (left.type.startsWith("tuple_")) {
    const item = nameOf(`item ${left.text}`, place);
    return {
      kind: "for-each",
      variable: inferred(`item ${left.text}`, item),
      source,
      body: block([declareApart(left, item), body], place),
      place,
    };
  }
  const type = readType(node.get("type"));
  const variable = { name: identifierOf(left), type, place };
  return { kind: "for-each", variable, source, body, place };
}

function readVariables(declaration: Node, isFinal = false): Stmt {
  const { place } = declaration;
  const last = declaration.parts.at(-1)!;
  const names = last.ofType("tuple_pattern");
  if (names) return declareApart(names, readExpression(last.children.at(-1)!));
  return {
    kind: "variables",
    variables: variablesOf(declaration, isFinal),
    place,
  };
}

export function variablesOf(declaration: Node, isFinal = false): Variable[] {
  const type = readType(declaration.get("type"));
  return declaration.allOfType("variable_declarator").map((declarator) => ({
    place: declarator.place,
    name: identifierOf(declarator.get("name")),
    type,
    value: declarator.ofType("=") &&
      readExpression(declarator.children.at(-1)!),
    isFinal,
  }));
}

/** Runs `body`, and then disposes of what `resource` declares or computes. */
function disposing(resource: Node, body: Stmt): Stmt {
  const { place } = resource;
  const variables: Variable[] = resource.type === "variable_declaration"
    ? variablesOf(resource)
    : [
      inferred(
        `using ${place.line} ${resource.text}`,
        readExpression(resource),
      ),
    ];
  return releasing(variables, "Dispose", body, place);
}

function readSwitch(node: Node): Stmt {
  const isStatement = ({ type }: Node) =>
    type.endsWith("_statement") || type === "block";
  const sections = node.get("body").parts.map((section) => {
    const label: CaseLabel = section.ofType("default")
      ? { pattern: { kind: "anything" } }
      : readCaseLabel(section.parts);
    return {
      labels: [label],
      body: readStatements(section.parts.filter(isStatement)),
    };
  });
  return {
    kind: "switch",
    subject: readExpression(node.get("value")),
    sections,
    place: node.place,
  };
}

function readCatch(node: Node): Catch {
  const declaration = node.ofType("catch_declaration");
  const filter = node.ofType("catch_filter_clause");
  return {
    types: declaration ? [readType(declaration.get("type"))] : [],
    name: declaration?.find("name")?.text,
    guard: filter && readExpression(filter.parts[0]),
    body: readStatement(node.get("body")),
  };
}
