// Reads Java's classes and their members into the shared syntax tree.
import { requireOwnerName } from "../syntax/alike.ts";
import {
  literal,
  methodDeclaration,
  nameOf,
  rootedType,
  staticCall,
  typeDeclaration,
} from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type {
  MemberDeclaration,
  MethodDeclaration,
  ParameterDeclaration,
  TypeDeclaration,
  TypeName,
  TypeParameter,
} from "../syntax/tree.ts";
import { requireFieldOrder } from "./field_order.ts";
import { readArguments, readType, withDimensions } from "./read_expressions.ts";
import {
  modifiersOf,
  readStatement,
  readVariables,
} from "./read_statements.ts";

export function readMember(node: Node, ownerName: string): MemberDeclaration[] {
  const { place } = node;
  switch (node.type) {
    case "local_variable_declaration":
    case "field_declaration":
    case "constant_declaration": {
      const implied = node.type === "constant_declaration"
        ? ["static", "final"]
        : [];
      const modifiers = new Set([...modifiersOf(node), ...implied]);
      return readVariables(node).map((variable) => ({
        ...variable,
        kind: "field",
        modifiers,
      }));
    }
    case "method_declaration":
      return [readMethod(node)];
    case "constructor_declaration":
      return [readConstructor(node, ownerName)];
    case "block":
      return [{
        kind: "initializer",
        name: "",
        modifiers: new Set(),
        body: readStatement(node),
        place,
      }];
    case "static_initializer":
      return [{
        kind: "initializer",
        name: "",
        modifiers: new Set(["static"]),
        body: readStatement(node.parts[0]),
        place,
      }];
    case "class_declaration":
    case "interface_declaration":
      return [readClass(node)];
    case "enum_declaration":
      return [readEnum(node)];
    default:
      return [
        typeDeclaration(node.get("name").text, place, {
          gap: node.gap().feature,
        }),
      ];
  }
}

function readMethod(node: Node): MethodDeclaration {
  const { text: name, place } = node.get("name");
  const modifiers = modifiersOf(node);
  const body = node.find("body");
  if (!modifiers.has("static") && !modifiers.has("private")) {
    modifiers.add("override");
  }
  return methodDeclaration(name, place, {
    modifiers,
    type: withDimensions(readType(node.get("type")), node.find("dimensions")),
    typeParameters: typeParametersOf(node),
    parameters: node.get("parameters").parts.map(readParameter),
    body: body && readStatement(body),
  });
}

function readConstructor(node: Node, ownerName: string): MethodDeclaration {
  const { text: name, place } = node.get("name");
  requireOwnerName(name, ownerName, place);
  const body = node.get("body");
  const first = body.ofType("explicit_constructor_invocation");
  return methodDeclaration("new", place, {
    modifiers: new Set(),
    parameters: node.get("parameters").parts.map(readParameter),
    body: readStatement(body),
    chain: first && {
      to: first.get("constructor").type === "this" ? "this" : "base",
      args: readArguments(first.get("arguments")),
    },
  });
}

function readParameter(node: Node): ParameterDeclaration {
  if (node.type !== "spread_parameter") {
    const type = withDimensions(
      readType(node.get("type")),
      node.find("dimensions"),
    );
    return { name: node.get("name").text, type };
  }
  const [item, declarator] = node.parts.slice(-2);
  const type: TypeName = {
    kind: "array",
    item: readType(item),
    rank: 1,
    place: node.place,
  };
  return { name: declarator.get("name").text, type, isRest: true };
}

function typeParametersOf(node: Node): TypeParameter[] {
  return node.find("type_parameters")?.parts.map((part) => ({
    name: part.ofType("type_identifier")!.text,
    bounds: part.ofType("type_bound")?.parts.map(readType) ?? [],
  })) ?? [];
}

function supertypesOf(node: Node): TypeName[] {
  const lists = [node.find("interfaces"), node.ofType("extends_interfaces")];
  return [
    ...node.find("superclass")?.parts ?? [],
    ...lists.flatMap((list) => list?.parts[0].parts ?? []),
  ].map(readType);
}

function readClass(node: Node): TypeDeclaration {
  const { text: name, place } = node.get("name");
  const kind = node.type === "class_declaration" ? "class" : "interface";
  const members = node.get("body").parts.flatMap((part) =>
    readMember(part, name)
  );
  requireFieldOrder(members);
  return typeDeclaration(name, place, {
    kind,
    modifiers: modifiersOf(node),
    typeParameters: typeParametersOf(node),
    supertypes: supertypesOf(node),
    members: kind === "class" ? members.map(markInner) : members,
  });
}

/** A class that isn't static belongs to an object of the class around it. */
function markInner(member: MemberDeclaration): MemberDeclaration {
  const { kind, modifiers } = member;
  if (kind === "class" && !modifiers.has("static")) modifiers.add("inner");
  return member;
}

/** An enum is a class with a static field for each constant, and methods that list and find them. */
function readEnum(node: Node): TypeDeclaration {
  const { text: name, place } = node.get("name");
  const type: TypeName = { kind: "named", path: [name], args: [], place };
  const constants = node.get("body").allOfType("enum_constant");
  const names = constants.map((constant) => constant.get("name").text);
  const fields = constants.map((constant, i): MemberDeclaration => ({
    kind: "field",
    name: names[i],
    place: constant.place,
    modifiers: new Set(["static", "final"]),
    type,
    value: staticCall("java.lang.Enum", "$named", [
      {
        kind: "new",
        type,
        args: readArguments(constant.find("arguments")),
        place,
      },
      literal("string", names[i], place),
      literal("int", i, place),
    ], place),
  }));
  const items = names.map((name) => nameOf(name, place));
  const values = methodDeclaration("values", place, {
    type: { kind: "array", item: type, rank: 1, place },
    body: { kind: "return", value: { kind: "items", items, place }, place },
  });
  const valueOf = methodDeclaration("valueOf", place, {
    type,
    parameters: [{ name: "name", type: rootedType("java.lang.String", place) }],
    body: {
      kind: "return",
      value: staticCall("java.lang.Enum", "$find", [
        { kind: "call", callee: nameOf("values", place), args: [], place },
        nameOf("name", place),
      ], place),
      place,
    },
  });
  const others = node.get("body").ofType("enum_body_declarations")?.parts ?? [];
  return typeDeclaration(name, place, {
    modifiers: new Set(["static"]),
    supertypes: [rootedType("java.lang.Enum", place), ...supertypesOf(node)],
    members: [
      ...fields,
      values,
      valueOf,
      ...others.flatMap((part) => readMember(part, name)).map(markInner),
    ],
    gap: constants.some((constant) => constant.find("body"))
      ? "an enum constant with a body"
      : undefined,
  });
}
