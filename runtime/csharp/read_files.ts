// Reads C#'s files: their directives, imports and namespaces.
import { qualify } from "../binder/type_names.ts";
import { mistake, unsupported } from "../problem.ts";
import type { Source } from "../program.ts";
import {
  block,
  methodDeclaration,
  rootedType,
  typeDeclaration,
} from "../syntax/builders.ts";
import type { Node } from "../syntax/node.ts";
import type { Parse } from "../syntax/parser.ts";
import type { Imports, TopLevelType, TypeName } from "../syntax/tree.ts";
import { isTypeDeclaration, readTypeDeclaration } from "./read_declarations.ts";
import { readStatements } from "./read_statements.ts";
import { pathOf } from "./read_types.ts";

const DIRECTIVE =
  /^\s*#\s*(if|elif|else|endif|region|endregion|pragma|nullable|define|undef|warning)\b(.*)/;

/** `implicit` are the namespaces that a .NET 6 project opens without being told. */
export function readFiles(
  sources: Source[],
  parse: Parse,
  implicit: string[],
): TopLevelType[] {
  const global = level("", {
    ...level(""),
    opened: implicit,
    isImplicit: true,
  });
  return sources.flatMap((source) =>
    readNamespace(
      parse(source.path, withoutDirectives(source)).parts,
      level("", global),
      global,
    )
  );
}

function level(namespace: string, outer?: Imports): Imports {
  return { namespace, opened: [], statics: [], aliases: new Map(), outer };
}

function readNamespace(
  nodes: Node[],
  imports: Imports,
  global: Imports,
): TopLevelType[] {
  const types: TopLevelType[] = [];
  const statements = nodes.filter(({ type }) => type === "global_statement");
  if (statements.length > 0) {
    types.push({ declaration: mainClassOf(statements), imports });
  }
  const enter = (node: Node) =>
    pathOf(node.get("name")).reduce(
      (outer, name) => level(qualify(outer.namespace, name), outer),
      imports,
    );
  for (const node of nodes) {
    if (isTypeDeclaration(node)) {
      types.push({ declaration: readTypeDeclaration(node), imports });
    } else if (node.type === "using_directive") {
      addImport(node, node.ofType("global") ? global : imports);
    } else if (node.type === "file_scoped_namespace_declaration") {
      imports = enter(node);
    } else if (node.type === "namespace_declaration") {
      types.push(...readNamespace(node.get("body").parts, enter(node), global));
    } else if (node.type.endsWith("_declaration")) {
      throw mistake(
        "This line is outside every class. Look for a } too many above it.",
        node.place,
      );
    }
  }
  return types;
}

function addImport(node: Node, imports: Imports): void {
  const last = node.parts.at(-1)!;
  const alias = node.ofType("=") && node.get("name").text;
  const target = pathOf(last).join(".");
  if (alias) {
    imports.aliases.set(alias, last.text.includes("<") ? last.text : target);
  } else if (node.ofType("static")) imports.statics.push(target);
  // Inside a namespace, a name may be relative to it.
  else imports.opened.push(target, qualify(imports.namespace, target));
}

/** Statements outside any class are the body of `Main`. */
function mainClassOf(statements: Node[]): TopLevelType["declaration"] {
  const { place } = statements[0];
  const type: TypeName = {
    kind: "array",
    item: rootedType("string", place),
    rank: 1,
    place,
  };
  const body = block(
    readStatements(statements.map(({ parts }) => parts[0])),
    place,
  );
  const main = methodDeclaration("Main", place, {
    body,
    parameters: [{ name: "args", type }],
  });
  return typeDeclaration("Program", place, {
    modifiers: new Set(["partial"]),
    members: [main],
  });
}

/** Blanks the `#` lines, and the code that an `#if` leaves out of a debug build. */
function withoutDirectives({ path, text }: Source): string {
  const defined = new Set(["true", "DEBUG", "TRACE"]);
  const open: { isOn: boolean; wasOn: boolean }[] = [];
  return text.split("\n").map((line, row) => {
    const [, word, rest] = DIRECTIVE.exec(line) ?? [];
    if (!word) return open.at(-1)?.isOn === false ? "" : line;
    const [, not, symbol] =
      /^\s*\(?(!?)\s*(\w+)\)?\s*(?:\/\/.*)?$/.exec(rest.slice(0, 200)) ?? [];
    if (word === "define") defined.add(symbol);
    if (word === "undef") defined.delete(symbol);
    if (word === "endif") open.pop();
    if (word === "if") {
      open.push({ isOn: false, wasOn: open.at(-1)?.isOn === false });
    }
    const branch = open.at(-1);
    if (branch && ["if", "elif", "else"].includes(word)) {
      if (word !== "else" && !symbol) {
        throw unsupported("this #if", { file: path, line: row + 1 });
      }
      branch.isOn = !branch.wasOn &&
        (word === "else" || defined.has(symbol) !== (not === "!"));
      branch.wasOn ||= branch.isOn;
    }
    return "";
  }).join("\n");
}
