// Reads C#'s types and their members into the shared syntax tree.
import { mistake } from "../problem.ts";
import {
  literal,
  nameOf,
  rootedType,
  typeDeclaration,
} from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type {
  Expr,
  MemberDeclaration,
  TypeDeclaration,
} from "../syntax/tree.ts";
import { readExpression } from "./read_expressions.ts";
import {
  modifiersOf,
  readConstructor,
  readMethod,
  readProperty,
  typeParametersOf,
} from "./read_functions.ts";
import { variablesOf } from "./read_statements.ts";
import { identifierOf, readType } from "./read_types.ts";

const TYPE = /^(class|struct|interface|enum|delegate|record)_declaration$/;

export function isTypeDeclaration({ type }: Node): boolean {
  return TYPE.test(type);
}

export function readTypeDeclaration(node: Node): TypeDeclaration {
  const { place } = node.get("name");
  const name = identifierOf(node.get("name"));
  const kind = TYPE.exec(node.type)![1] as TypeDeclaration["kind"] | "record";
  if (kind === "record") {
    return typeDeclaration(name, place, { gap: "a record" });
  }
  const parts = node.find("body")?.parts ?? [];
  const common = {
    kind,
    modifiers: modifiersOf(node),
    typeParameters: typeParametersOf(node),
  };
  if (kind === "enum") {
    return typeDeclaration(name, place, {
      ...common,
      members: readConstants(parts),
    });
  }
  if (kind === "delegate") {
    const invoke = {
      ...readMethod(node),
      name: "Invoke",
      typeParameters: [],
      modifiers: new Set<string>(),
    };
    return typeDeclaration(name, place, { ...common, members: [invoke] });
  }
  const members = parts.map((part) =>
    part.ofType("explicit_interface_specifier")
      ? readExplicit(part, parts, name)
      : readMember(part, name)
  );
  const unread = node.ofType("parameter_list")
    ? "a primary constructor"
    : parts[members.indexOf(undefined)]?.gap().feature;
  return typeDeclaration(name, place, {
    ...common,
    supertypes: node.ofType("base_list")?.parts.map(readType) ?? [],
    members: members.flatMap((member) => member ?? []),
    gap: unread,
  });
}

/** One that is written for an interface serves as a public member, unless another has its name. */
function readExplicit(
  node: Node,
  siblings: Node[],
  ownerName: string,
): MemberDeclaration[] | undefined {
  const name = node.find("name")?.text;
  const isNamesake = (other: Node) =>
    other !== node &&
    (other.find("name")?.text === name ||
      other.ofType("variable_declaration")?.parts.some((part) =>
        part.find("name")?.text === name
      ));
  if (siblings.some(isNamesake)) return undefined;
  const members = readMember(node, ownerName);
  for (const { modifiers } of members ?? []) modifiers.add("public");
  return members;
}

/** It gives undefined for a kind of member that we can't run. */
function readMember(
  node: Node,
  ownerName: string,
): MemberDeclaration[] | undefined {
  if (isTypeDeclaration(node)) return [readTypeDeclaration(node)];
  switch (node.type) {
    case "field_declaration":
    case "event_field_declaration": {
      const modifiers = modifiersOf(node);
      if (node.type !== "field_declaration") modifiers.add("event");
      return variablesOf(node.ofType("variable_declaration")!).map((
        variable,
      ) => ({ ...variable, kind: "field", modifiers }));
    }
    case "method_declaration":
    case "operator_declaration":
    case "conversion_operator_declaration":
      return [readMethod(node)];
    case "constructor_declaration": {
      const method = readConstructor(node, ownerName);
      const { body, modifiers } = method;
      return [
        modifiers.has("static") && body
          ? { ...method, kind: "initializer", body }
          : method,
      ];
    }
    case "property_declaration":
    case "indexer_declaration":
      return [readProperty(node)];
    // Nothing promises that a finalizer ever runs.
    case "destructor_declaration":
      return [];
    case "using_directive":
    case "namespace_declaration":
      throw mistake(
        "This line can't be inside a class. Look for a missing } above it.",
        node.place,
      );
  }
}

/** A constant without a value is one more than the constant before it. */
function readConstants(nodes: Node[]): MemberDeclaration[] {
  const names = nodes.map((node) => identifierOf(node.get("name")));
  let base: Expr | undefined;
  let offset = 0;
  return nodes.map((node, i) => {
    const { place } = node;
    const written = node.find("value");
    if (written) [base, offset] = [nameOf(names[i], place), 0];
    const step = literal("int", offset++, place);
    const counted: Expr = base
      ? { kind: "binary", operator: "+", left: base, right: step, place }
      : step;
    const value = written ? readExpression(written) : counted;
    return {
      kind: "field",
      name: names[i],
      place,
      modifiers: new Set(["const"]),
      type: rootedType("int", place),
      value,
      description: descriptionOf(node),
    };
  });
}

function descriptionOf(constant: Node): string | undefined {
  const text = constant.allOfType("attribute_list").flatMap(({ parts }) =>
    parts
  )
    .find((attribute) =>
      /\bDescription(Attribute)?$/.test(attribute.get("name").text)
    )
    ?.ofType("attribute_argument_list")?.parts[0]?.parts[0];
  const value = text && readExpression(text);
  return value?.kind === "literal" ? String(value.value) : text?.text;
}
