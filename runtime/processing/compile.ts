// Does what Processing's preprocessor does: makes one class of a sketch's tabs.
import { bindProgram } from "../binder/declarations.ts";
import { fileName } from "../common/assets.ts";
import { Routine } from "../evaluator/code.ts";
import type { Method } from "../evaluator/types.ts";
import { requireFieldOrder } from "../java/field_order.ts";
import { inPlainForms, PROSE } from "../java/plain_forms.ts";
import { readMember } from "../java/read_declarations.ts";
import { isPlainJava, pathOf } from "../java/read_expressions.ts";
import { readStatement } from "../java/read_statements.ts";
import { mistake, type Place } from "../problem.ts";
import type { Asset, Program, Source } from "../program.ts";
import { programOf } from "../run.ts";
import {
  block,
  methodDeclaration,
  rootedType,
  typeDeclaration,
} from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { Parse } from "../syntax/parser.ts";
import type {
  Imports,
  MemberDeclaration,
  Stmt,
  TypeDeclaration,
} from "../syntax/tree.ts";
import { dialect } from "./dialect.ts";
import { Sketch } from "./sketch.ts";

const SKETCH = "The sketch";

const JAVA_IMPORTS: Imports = {
  namespace: "",
  opened: ["java.lang"],
  statics: [],
  aliases: new Map(),
  isImplicit: true,
};

const SKETCH_IMPORTS: Imports = {
  namespace: "",
  opened: [
    "java.lang",
    "processing.core",
    "processing.data",
    "processing.event",
  ],
  statics: [],
  aliases: new Map(
    [
      "java.util.ArrayList",
      "java.util.HashMap",
      "java.io.BufferedReader",
      "java.io.File",
      "java.io.IOException",
      "java.io.PrintWriter",
    ].map((name) => [name.split(".")[2], name]),
  ),
  isImplicit: true,
};

const NOT_YET_JAVA = new RegExp(
  `${PROSE}|#([\\da-fA-F]{8}|[\\da-fA-F]{6})\\b|\\b(int|float|boolean|char|byte)(?=\\s*\\()`,
  "g",
);

export function compile(
  sources: Source[],
  assets: Asset[],
  parse: Parse,
): Program {
  const tabs = inTabOrder(sources.filter(({ path }) => /\.pde$/i.test(path)));
  const nodes = tabs.flatMap(({ path, text }) =>
    // Code that is copied from a web page has no-break spaces, which Processing takes as spaces.
    parse(path, inPlainForms(toJava(text.replaceAll("\u00a0", " ")))).parts
  );
  const start = { file: tabs[0].path, line: 1 };
  const declaration = typeDeclaration(SKETCH, start, {
    modifiers: new Set(["singleton"]),
    supertypes: [rootedType("processing.core.PApplet", start)],
    members: membersOf(nodes.filter((node) => !isImport(node)), start),
  });
  // The sketch is a class with the name of its main tab.
  const importsOf = (nodes: Node[], { aliases, ...implicit }: Imports) =>
    readImports(nodes.filter(isImport), {
      ...implicit,
      aliases: new Map([[stem(start.file), SKETCH], ...aliases]),
    });
  const javaTypes = sources.filter(({ path }) => isPlainJava(path))
    .flatMap(({ path, text }) => {
      const { parts } = parse(path, inPlainForms(text));
      const imports = importsOf(parts, JAVA_IMPORTS);
      return typesOf(parts).map((declaration) => ({ declaration, imports }));
    });
  const program = bindProgram(dialect, [
    { declaration, imports: importsOf(nodes, SKETCH_IMPORTS) },
    ...javaTypes,
  ]);
  const { type, methods, prepare } = program.types.find(({ type }) =>
    type.singleton
  )!;
  const handlers = new Map(
    methods.map(({ method }) => method).filter(mayBeHandler)
      .toSorted((a, b) => a.parameters.length - b.parameters.length)
      .map(({ name, code }) => [name, code as Routine]),
  );
  const code = {
    title: stem(start.file),
    start,
    singleton: type.singleton!,
    prepare,
    handlers,
  };
  return programOf(
    program,
    start,
    assets,
    (showFrame) => new Sketch(code, showFrame),
  );
}

function stem(path: string): string {
  return fileName(path).replace(/\.pde$/i, "");
}

/** The main tab is named after its folder, and comes first. A renamed folder hides which that is. */
function inTabOrder(tabs: Source[]): Source[] {
  const byName = tabs.toSorted((a, b) => a.path < b.path ? -1 : 1);
  const main =
    byName.find(({ path }) => path.split("/").at(-2) === stem(path)) ??
      byName.find(({ text }) => /\bvoid\s+setup\b/.test(text)) ?? byName[0];
  return [main, ...byName.filter((tab) => tab !== main)];
}

/** Rewrites `#FF0000` and `int(x)`, and leaves every line where it is. */
function toJava(text: string): string {
  return text.replace(NOT_YET_JAVA, (whole, color?: string, type?: string) => {
    if (color) return `0x${color.padStart(8, "F")}`;
    return type ? `parse${type[0].toUpperCase()}${type.slice(1)}` : whole;
  });
}

function isImport({ type }: Node): boolean {
  return type === "import_declaration" || type === "package_declaration";
}

function isType({ type }: Node): boolean {
  return /^(class|interface|enum|record|annotation_type)_declaration$/.test(
    type,
  );
}

function typesOf(javaTab: Node[]): TypeDeclaration[] {
  const stray = javaTab.find((node) => !isImport(node) && !isType(node));
  if (stray) {
    throw mistake(
      "In a .java tab, everything must be inside a class. Move this into one, or into a .pde tab.",
      stray.place,
    );
  }
  return javaTab.filter(isType)
    .flatMap((node) => readMember(node, "") as TypeDeclaration[]);
}

function readImports(nodes: Node[], outer: Imports): Imports {
  const imports: Imports = {
    namespace: "",
    opened: [],
    statics: [],
    aliases: new Map(),
    isImplicit: true,
    outer,
  };
  for (const node of nodes) {
    if (node.type === "package_declaration") continue;
    const path = pathOf(node.parts[0]);
    const isWhole = node.ofType("asterisk") !== undefined;
    if (node.ofType("static")) {
      imports.statics.push((isWhole ? path : path.slice(0, -1)).join("."));
    } else if (isWhole) imports.opened.push(path.join("."));
    else imports.aliases.set(path.at(-1)!, path.join("."));
  }
  return imports;
}

function membersOf(nodes: Node[], start: Place): MemberDeclaration[] {
  const read = (node: Node) => readMember(node, "");
  if (!nodes.some(({ type }) => type === "method_declaration")) {
    // A sketch without functions is one list of statements, which runs once.
    const body = block(
      nodes.filter((node) => !isType(node)).map(readStatement),
      start,
    );
    return [
      ...nodes.filter(isType).flatMap(read),
      asStatic(
        methodDeclaration("setup", start, { body, modifiers: new Set() }),
      ),
    ];
  }
  const stray = nodes.find(({ type }) =>
    !type.endsWith("_declaration") && type !== "block"
  );
  if (stray) {
    throw mistake(
      "This line is outside every function. Move it into setup(), draw() or another function, or look for a } too many above it.",
      stray.place,
    );
  }
  const members = nodes.flatMap(read);
  requireFieldOrder(members);
  return members.map(asStatic).map(withSizeFirst);
}

function asStatic(member: MemberDeclaration): MemberDeclaration {
  const { modifiers } = member;
  return "members" in member || modifiers.has("static")
    ? member
    : { ...member, modifiers: new Set([...modifiers, "static", "of-sketch"]) };
}

/** Processing opens the window before it runs the rest of `setup()`. */
function withSizeFirst(member: MemberDeclaration): MemberDeclaration {
  if (
    member.kind !== "method" || member.name !== "setup" ||
    member.body?.kind !== "block"
  ) return member;
  const { body, place } = member.body;
  return {
    ...member,
    body: block([
      ...body.filter(isFixedSize),
      ...body.filter((s) => !isFixedSize(s)),
    ], place),
  };
}

function isFixedSize(stmt: Stmt): boolean {
  if (stmt.kind !== "expression" || stmt.value.kind !== "call") return false;
  const { callee, args } = stmt.value;
  return callee.kind === "name" &&
    ["size", "fullScreen"].includes(callee.name) &&
    args.slice(0, 2).every(({ value }) => value.kind === "literal");
}

/** A function that takes a file may be named to `selectInput()`. */
function mayBeHandler({ name, code, parameters }: Method): boolean {
  const event = name.startsWith("key")
    ? "KeyEvent"
    : name.startsWith("mouse")
    ? "MouseEvent"
    : "File";
  return code instanceof Routine && parameters.length <= 1 &&
    parameters.every(({ type }) => type.isLibrary && type.name === event);
}
