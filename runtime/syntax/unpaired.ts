// Finds a bracket, quote or comment without its partner. This reads the text itself, because
// tree-sitter's tokens can't be trusted after such a slip.

export interface Slip {
  row: number;
  message: string;
}

interface Bracket {
  symbol: string;
  row: number;
  /** How far its line is indented. */
  indent: number;
}

const CLOSERS = new Map([["(", ")"], ["[", "]"], ["{", "}"]]);

/** Whole comments and quoted texts come first, so that a lone mark is matched only if it is unclosed. */
const PIECE =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|@\$?"(?:[^"]|"")*"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\*|["'()[\]{}]|\n[ \t]*/g;

export function findUnpaired(text: string): Slip | undefined {
  const open: Bracket[] = [];
  // If a brace is missing, the likeliest is the first whose partner is indented less than it is.
  let suspect: Bracket | undefined;
  let [row, indent] = [0, 0];
  for (const [symbol] of text.matchAll(PIECE)) {
    if (symbol === "/*") {
      return {
        row,
        message: "The comment that begins on this line has no */ to end it.",
      };
    }
    if (symbol === '"' || symbol === "'") {
      return {
        row,
        message:
          `A quote mark (${symbol}) is missing on this line, or there is one too many.`,
      };
    }
    if (symbol.startsWith("\n")) {
      indent = symbol.replaceAll("\t", "    ").length - 1;
    }
    if (symbol.length > 1 || symbol === "\n") {
      row += symbol.split("\n").length - 1;
    } else if (CLOSERS.has(symbol)) open.push({ symbol, row, indent });
    else {
      const opener = open.pop();
      if (!opener || opener.symbol === "{" && symbol !== "}") {
        return closesNothing(symbol, row);
      }
      if (CLOSERS.get(opener.symbol) !== symbol) return neverClosed(opener);
      if (symbol === "}" && indent < opener.indent) suspect ??= opener;
    }
  }
  return open.length > 0 ? neverClosed(suspect ?? open.at(-1)!) : undefined;
}

function closesNothing(symbol: string, row: number): Slip {
  return {
    row,
    message:
      `The "${symbol}" on this line closes nothing. There may be one too many, here or above.`,
  };
}

function neverClosed({ symbol, row }: Bracket): Slip {
  return {
    row,
    message: `The "${symbol}" on this line seems never to be closed. A "${
      CLOSERS.get(symbol)
    }" is missing after it.`,
  };
}
