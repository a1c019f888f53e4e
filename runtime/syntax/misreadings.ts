// tree-sitter knows no names, so it sometimes reads a value as a type where the language doesn't.
import type { Node, Tree } from "web-tree-sitter";

const BUILT_IN_TYPES = [
  "predefined_type",
  "integral_type",
  "floating_point_type",
];

/** The text with brackets around each value that was misread, or undefined if none was. */
export function withoutMisreadings(
  tree: Tree,
  text: string,
): string | undefined {
  const names = tree.rootNode.descendantsOfType([
    "cast_expression",
    "declaration_expression",
  ])
    .filter((node) =>
      node.type === "cast_expression"
        ? isFalseCast(node, text)
        : isFalseDeclaration(node)
    )
    .map((node) => firstToken(node.childForFieldName("type")!))
    .sort((a, b) => a.startIndex - b.startIndex);
  if (names.length === 0) return undefined;
  const pieces = names.map(({ startIndex, text: name }, i) =>
    `${text.slice(names[i - 1]?.endIndex ?? 0, startIndex)}((${name}))`
  );
  return pieces.join("") + text.slice(names.at(-1)!.endIndex);
}

/** `(x) - 1` is a cast only if `x` is a built-in type. */
function isFalseCast(cast: Node, text: string): boolean {
  const type = cast.childForFieldName("type")!;
  return /[-+*&^]/.test(text[cast.childForFieldName("value")!.startIndex]) &&
    !BUILT_IN_TYPES.includes(type.type) && type.text !== "color";
}

/** `a * b` doesn't declare a pointer, and `f(a < b, c > d)` doesn't declare `d`. */
function isFalseDeclaration(node: Node): boolean {
  const type = node.childForFieldName("type")!;
  return node.previousSibling?.type !== "out" && /[*>]$/.test(type.text) &&
    firstToken(type).type === "identifier";
}

function firstToken(node: Node): Node {
  return node.firstChild ? firstToken(node.firstChild) : node;
}
