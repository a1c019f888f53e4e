// tree-sitter only marks where it gave up. This finds the likely cause, and words it.
import type { Node, Tree } from "web-tree-sitter";
import { mistake, Stop } from "../problem.ts";
import { findOddCharacter } from "./odd_characters.ts";
import { findUnpaired } from "./unpaired.ts";

type Inspect = <T>(text: string, look: (tree: Tree) => T) => T;

/** How many line ends are tried as the place of a missing semicolon. */
const MOST_REPAIRS = 12;

export function explainSyntaxError(
  file: string,
  text: string,
  tree: Tree,
  inspect: Inspect,
): Stop {
  const atRow = (row: number, message: string) =>
    mistake(message, { file, line: row + 1 });
  const slip = findOddCharacter(text) ?? findUnpaired(text);
  if (slip) return atRow(slip.row, slip.message);
  const error = firstError(tree.rootNode);
  // The real compiler may well read this file, which an older Windows editor saved.
  if (error.text.includes("\ufffd")) {
    return new Stop(
      "unsupported",
      "Windfall can't read a letter on this line. That is our gap. Save the file as UTF-8, and check again.",
      { file, line: error.startPosition.row + 1 },
    );
  }
  const cutOff = semicolonAfterIf(tree.rootNode, error);
  if (cutOff) {
    return atRow(
      cutOff.startPosition.row,
      'The semicolon (;) after this "if" ends it, so its "else" has nothing to belong to. Remove the semicolon.',
    );
  }
  const repair = lineEndsNear(tokensOf(tree), error).find(({ end, row }) =>
    inspect(`${text.slice(0, end)};${text.slice(end)}`, ({ rootNode }) => {
      if (!rootNode.hasError) return true;
      const next = firstError(rootNode).startPosition.row;
      return next > Math.max(row, error.endPosition.row) + 1;
    })
  );
  if (repair) {
    return atRow(
      repair.row,
      "A semicolon (;) is missing at the end of this line.",
    );
  }
  if (error.isMissing) {
    const what = error.isNamed ? "A name or value" : `A "${error.type}"`;
    return atRow(
      error.startPosition.row,
      `${what} seems to be missing on this line.`,
    );
  }
  const excerpt = error.text.trim().split("\n")[0].slice(0, 40);
  return atRow(
    error.startPosition.row,
    `This line can't be understood, near "${excerpt}". Look for a missing or extra symbol here, or just before.`,
  );
}

/** The nearest `if (…);` above an error, where an `else` follows the statement after it. */
function semicolonAfterIf(root: Node, error: Node): Node | undefined {
  return root.descendantsOfType("if_statement").findLast((node) =>
    node.childForFieldName("consequence")?.text === ";" &&
    node.endIndex <= error.startIndex &&
    /^else\b/.test(node.nextNamedSibling?.nextNamedSibling?.text ?? "")
  );
}

interface Token {
  type: string;
  row: number;
  end: number;
}

/** The innermost, as tree-sitter may wrap much good code in an error too. */
function firstError(root: Node): Node {
  let node = root;
  for (;;) {
    const next = node.children.find((child) =>
      child.hasError || child.isMissing
    );
    if (!next) return node;
    node = next;
  }
}

function tokensOf(tree: Tree): Token[] {
  const tokens: Token[] = [];
  const cursor = tree.walk();
  let isDone = false;
  while (!isDone) {
    if (cursor.gotoFirstChild()) continue;
    if (!cursor.nodeIsMissing && !cursor.nodeType.endsWith("comment")) {
      tokens.push({
        type: cursor.nodeType,
        row: cursor.endPosition.row,
        end: cursor.endIndex,
      });
    }
    while (!isDone && !cursor.gotoNextSibling()) isDone = !cursor.gotoParent();
  }
  cursor.delete();
  return tokens;
}

function lineEndsNear(tokens: Token[], error: Node): Token[] {
  const ends = tokens.filter((token, i) => tokens[i + 1]?.row !== token.row);
  const first = ends.findLastIndex(({ row }) => row < error.startPosition.row);
  const start = Math.max(first, 0);
  // Before a closing brace, the parser may go on for a line or two.
  const earlier = ends.slice(Math.max(start - 2, 0), start).reverse();
  return [...ends.slice(start), ...earlier]
    .filter(({ type, row }) =>
      row <= error.endPosition.row && type !== ";" && type !== "{"
    )
    .slice(0, MOST_REPAIRS);
}
