// tree-sitter knows no names, so it sometimes reads a value as a type, and its C# grammar gives
// `is` and `?.` the wrong reach. Brackets around what was misread put it right.
import type { Node, Tree } from "web-tree-sitter";
import { PROSE } from "./odd_characters.ts";

const BUILT_IN_TYPES = [
  "predefined_type",
  "integral_type",
  "floating_point_type",
];

const TYPE_ARGUMENTS = /^<\s*[a-z][\w\s.,[\]]*(<[\w\s.,]+>\s*)?>\s*\(/i;
const BEFORE_INITIALIZER = /^\s*<[^{};]*>\s*?(\([\w\s.,[\]]+\))?(?=\s*\{)/;
const CALLEES = ["identifier", "member_access_expression"];

/** The steps of a chain like `a?.b.c(1)[2]`. */
const LINK = /^((member|element|conditional)_access|invocation)_expression$/;
/** What holds together less tightly than such a chain does. */
const LOOSE =
  /^(binary|prefix_unary|cast|await|is_pattern)_expression$|_pattern$/;
const ARITHMETIC = ["*", "/", "%", "+", "-", "<<", ">>"];

const SOFT_KEYWORD = new RegExp(
  `${PROSE}|(?<![\\w@])(async|file|partial|required|scoped)(?=\\s*[-+*/%=.,;)[<>!?&|])`,
  "gu",
);

/** Where a pair of brackets goes. */
type Span = [start: number, end: number];

/** The text with brackets around some of what was misread, or undefined if nothing was. */
export function withoutMisreadings(
  { rootNode }: Tree,
  text: string,
): string | undefined {
  const finders = rootNode.type === "compilation_unit"
    ? [genericCreation, genericCall, falseTypes, greedyChains, greedyPatterns]
    : [falseTypes];
  for (const find of finders) {
    const spans = find(rootNode, text);
    if (spans.length > 0) return bracketed(text, spans);
  }
}

/** C# lets a variable have such a name, which tree-sitter takes only with an `@`. */
export function withEscapedNames(text: string): string {
  return text.replace(
    SOFT_KEYWORD,
    (whole, name?: string) => name ? `@${name}` : whole,
  );
}

function bracketed(text: string, spans: Span[]): string {
  const marks = spans
    .flatMap((
      [start, end],
    ) => [{ at: start, mark: "(" }, { at: end, mark: ")" }])
    .sort((a, b) => a.at - b.at);
  const pieces = marks.map(({ at, mark }, i) =>
    text.slice(marks[i - 1]?.at ?? 0, at) + mark
  );
  return pieces.join("") + text.slice(marks.at(-1)!.at);
}

/**
 * `new List<(int x, int y)> { … }` is read rightly once it has an empty pair of brackets, and
 * `new List<T>(old) { … }` once its argument has a second pair, and so no longer looks like a cast.
 */
function genericCreation(root: Node, text: string): Span[] {
  return root.descendantsOfType("object_creation_expression")
    .filter(({ lastChild }) =>
      /^(identifier|qualified_name)$/.test(lastChild!.type)
    )
    .flatMap(({ endIndex }): Span[] => {
      const [whole, argument = ""] =
        BEFORE_INITIALIZER.exec(text.slice(endIndex)) ?? [];
      if (!whole) return [];
      const end = endIndex + whole.length;
      return [[end - argument.length, end]];
    });
}

/** In C#, `(int)Parse<T>(x)` is a call, not two comparisons. */
function genericCall(root: Node, text: string): Span[] {
  for (const comparison of root.descendantsOfType("binary_expression")) {
    const { startIndex } = comparison.childForFieldName("operator")!;
    const [opening] = TYPE_ARGUMENTS.exec(text.slice(startIndex)) ?? [];
    if (!opening) continue;
    const end = root.descendantForIndex(startIndex + opening.length - 1)!
      .parent!.children.find(({ type }) => type === ")")?.endIndex;
    let callee: Node | null = comparison.childForFieldName("left");
    while (callee && !CALLEES.includes(callee.type)) callee = callee.lastChild;
    if (callee && end) return [[callee.startIndex, end]];
  }
  return [];
}

/** In `a + b?.c` the chain starts at `b`, and `x is A.B` asks for no member of `x is A`. */
function greedyChains(root: Node): Span[] {
  return root.descendantsOfType([
    "conditional_access_expression",
    "member_access_expression",
  ]).flatMap((link): Span[] => {
    let first = link.firstChild!;
    if (!LOOSE.test(first.type)) return [];
    if (link.type === "conditional_access_expression") {
      while (LOOSE.test(first.type)) first = first.lastChild!;
    }
    while (
      LINK.test(link.parent!.type) && link.parent!.firstChild!.equals(link)
    ) {
      link = link.parent!;
    }
    return [[first.startIndex, link.endIndex]];
  });
}

/** In `x is Label && y`, the pattern ends before `&&`. */
function greedyPatterns(root: Node): Span[] {
  return root.descendantsOfType("is_pattern_expression").flatMap((test) => {
    let last = test.lastChild!;
    while (last.type.endsWith("_pattern")) last = last.lastChild!;
    while (isBeyondPattern(last)) last = last.firstChild!;
    const span: Span = [test.startIndex, last.endIndex];
    return last.endIndex < test.endIndex ? [span] : [];
  });
}

function isBeyondPattern(node: Node): boolean {
  return node.type === "binary_expression"
    ? !ARITHMETIC.includes(node.childForFieldName("operator")!.type)
    : /^(conditional|is|is_pattern|as)_expression$/.test(node.type);
}

/** Names that were read as types. One pair of brackets would look like a cast, so each gets two. */
function falseTypes(root: Node, text: string): Span[] {
  return root.descendantsOfType(["cast_expression", "declaration_expression"])
    .filter((node) =>
      node.type === "cast_expression"
        ? isFalseCast(node, text)
        : isFalseDeclaration(node)
    )
    .map((node) => firstToken(node.childForFieldName("type")!))
    .concat(falseTypeArguments(root, text))
    .flatMap(({ startIndex, endIndex }) =>
      Array(2).fill([startIndex, endIndex])
    );
}

/** In `a < b >> 1`, `b` is no type argument. */
function falseTypeArguments(root: Node, text: string): Node[] {
  const isInList = (node: Node | null): boolean =>
    !!node && (node.type === "type_argument_list" || isInList(node.parent));
  return root.descendantsOfType("type_argument_list")
    .filter((list) => text[list.endIndex] === ">" && !isInList(list.parent))
    .map((list) => firstToken(list.child(1)!));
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
