// tree-sitter only marks where it gave up. This finds the likely cause, and words it.
import type { Node, Tree } from "web-tree-sitter";
import { mistake, type Stop } from "../problem.ts";

type Inspect = <T>(text: string, look: (tree: Tree) => T) => T;

/** How many line ends are tried as the place of a missing semicolon. */
const MOST_REPAIRS = 12;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

export function explainSyntaxError(
  file: string,
  text: string,
  tree: Tree,
  inspect: Inspect,
): Stop {
  const error = firstError(tree.rootNode);
  const tokens = tokensOf(tree);
  const atRow = (row: number, message: string) =>
    mistake(message, { file, line: row + 1 });
  const unpaired = unpairedBracket(tokens);
  const repair = lineEndsNear(tokens, error).find(({ end, row }) =>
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
  if (error.isMissing && error.type !== "}") {
    const what = error.isNamed ? "A name or value" : `A "${error.type}"`;
    return atRow(error.startPosition.row, `${what} is missing on this line.`);
  }
  if (unpaired) {
    const closer = CLOSERS[unpaired.type];
    return atRow(
      unpaired.row,
      closer
        ? `The "${unpaired.type}" on this line is never closed. A "${closer}" is missing somewhere after it.`
        : `The "${unpaired.type}" on this line closes nothing. There may be one too many.`,
    );
  }
  const excerpt = error.text.trim().split("\n")[0].slice(0, 40);
  return atRow(
    error.startPosition.row,
    `This line can't be understood, near "${excerpt}". Look for a missing or extra symbol here, or just before.`,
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
  return ends.slice(Math.max(first, 0))
    .filter(({ type, row }) =>
      row <= error.endPosition.row && type !== ";" && type !== "{"
    )
    .slice(0, MOST_REPAIRS);
}

function unpairedBracket(tokens: Token[]): Token | undefined {
  const open: Token[] = [];
  for (const token of tokens) {
    if (Object.hasOwn(CLOSERS, token.type)) open.push(token);
    if (!Object.values(CLOSERS).includes(token.type)) continue;
    const opener = open.pop();
    if (!opener) return token;
    if (CLOSERS[opener.type] !== token.type) {
      return opener.type === "{" ? token : opener;
    }
  }
  return open.at(-1);
}
