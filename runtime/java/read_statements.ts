// Reads Java's statements into the shared syntax tree.
import { mistake } from "../problem.ts";
import { readAlikeStatement } from "../syntax/alike.ts";
import { block, releasing, statementOf } from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { CaseLabel, Catch, Stmt, Variable } from "../syntax/tree.ts";
import {
  readExpression,
  readType,
  withDimensions,
} from "./read_expressions.ts";

export function readStatement(node: Node): Stmt {
  const { place } = node;
  const statement = (name: string) => readStatement(node.get(name));
  const expression = (name: string) => readExpression(node.get(name));
  switch (node.type) {
    case ";":
      return block([], place);
    case "block":
    case "constructor_body": {
      const parts = node.parts.filter(({ type }) =>
        type !== "explicit_constructor_invocation"
      );
      return block(parts.map(readStatement), place);
    }
    case "try_with_resources_statement":
      return readTryWithResources(node);
    case "expression_statement":
      return node.parts[0].type === "switch_expression"
        ? readSwitch(node.parts[0])
        : statementOf(readExpression(node.parts[0]));
    case "local_variable_declaration":
      return { kind: "variables", variables: readVariables(node), place };
    case "while_statement":
    case "for_statement":
      return {
        kind: "for",
        start: node.all("init").map((part) =>
          part.type === "local_variable_declaration"
            ? readStatement(part)
            : statementOf(readExpression(part))
        ),
        test: node.find("condition") && expression("condition"),
        update: node.all("update").map(readExpression),
        body: statement("body"),
        place,
      };
    case "enhanced_for_statement": {
      const type = withDimensions(
        readType(node.get("type")),
        node.find("dimensions"),
      );
      const variable = { name: node.get("name").text, type, place };
      return {
        kind: "for-each",
        variable,
        source: expression("value"),
        body: statement("body"),
        place,
      };
    }
    case "switch_expression":
      return readSwitch(node);
    case "labeled_statement":
      return {
        kind: "labelled",
        label: node.parts[0].text,
        body: readStatement(node.children.at(-1)!),
        place,
      };
    case "break_statement":
      return { kind: "break", label: node.parts[0]?.text, place };
    case "continue_statement":
      return { kind: "continue", label: node.parts[0]?.text, place };
    case "return_statement":
      return {
        kind: "return",
        value: node.parts[0] && readExpression(node.parts[0]),
        place,
      };
    case "throw_statement":
      return statementOf({
        kind: "throw",
        value: readExpression(node.parts[0]),
        place,
      });
    case "synchronized_statement":
      return statement("body");
    default:
      return readAlikeStatement(node, {
        readExpression,
        readStatement,
        readCatch,
      });
  }
}

export function modifiersOf(node: Node): Set<string> {
  return new Set(node.ofType("modifiers")?.children.map(({ type }) => type));
}

export function readVariables(node: Node): Variable[] {
  const type = readType(node.get("type"));
  return node.all("declarator").map((declarator) => {
    const value = declarator.find("value");
    return {
      place: declarator.place,
      name: declarator.get("name").text,
      type: withDimensions(type, declarator.find("dimensions")),
      value: value && readExpression(value),
      isFinal: modifiersOf(node).has("final"),
    };
  });
}

function readTryWithResources(node: Node): Stmt {
  const { place } = node;
  const resources = node.get("resources").parts;
  if (resources.some((resource) => !resource.find("type"))) {
    return { kind: "statement-gap", feature: node.gap().feature, place };
  }
  const variables = resources.map((resource) => ({
    name: resource.get("name").text,
    type: readType(resource.get("type")),
    value: readExpression(resource.get("value")),
    place,
  }));
  const last = node.ofType("finally_clause");
  return {
    kind: "try",
    body: releasing(variables, "close", readStatement(node.get("body")), place),
    catches: node.allOfType("catch_clause").map(readCatch),
    cleanup: last && readStatement(last.parts[0]),
    place,
  };
}

function readSwitch(node: Node): Stmt {
  const { place } = node;
  const sections = node.get("body").parts.map((group) => {
    const labels = group.allOfType("switch_label").flatMap(readLabels);
    const body = group.parts.filter(({ type }) => type !== "switch_label").map(
      readStatement,
    );
    // A case with an arrow doesn't fall through.
    if (group.type === "switch_rule") {
      body.push({ kind: "break", isImplied: true, place });
    }
    return { labels, body };
  });
  return {
    kind: "switch",
    subject: readExpression(node.get("condition")),
    sections,
    place,
  };
}

function readLabels(node: Node): CaseLabel[] {
  if (node.ofType("default")) return [{ pattern: { kind: "anything" } }];
  if (node.parts.length === 0) {
    throw mistake(`A value is missing after "case".`, node.place);
  }
  return node.parts.map((part) => ({
    pattern: { kind: "value", value: readExpression(part) },
  }));
}

function readCatch(node: Node): Catch {
  const parameter = node.ofType("catch_formal_parameter")!;
  return {
    types: parameter.ofType("catch_type")!.parts.map(readType),
    name: parameter.get("name").text,
    body: readStatement(node.get("body")),
  };
}
