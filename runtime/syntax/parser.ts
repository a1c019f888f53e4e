import { Language, Parser, type Tree } from "web-tree-sitter";
import { LIMITS } from "../limits.ts";
import { mistake, unsupported } from "../problem.ts";
import { withEscapedNames, withoutMisreadings } from "./misreadings.ts";
import { copyTree, type Node } from "./node.ts";
import { withPlainNames } from "./odd_characters.ts";
import { findReservedName } from "./reserved_words.ts";
import { explainSyntaxError } from "./syntax_errors.ts";

/** Each is a file of the npm package that has much the same name. */
export type WasmFile =
  | "web-tree-sitter.wasm"
  | "tree-sitter-java.wasm"
  | "tree-sitter-c_sharp.wasm";

export type LoadWasm = (file: WasmFile) => Promise<Uint8Array>;

/** Throws if the text has a syntax error. */
export type Parse = (file: string, text: string) => Node;

// Every browser and Deno has this, but the language's own types don't.
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<Parameters<typeof Language.loadSync>[0]>;
  Memory: new (
    pages: { initial: number; maximum: number },
  ) => { buffer: ArrayBuffer };
};

/** The sizes are tree-sitter's own. We make it ourselves so as to watch it grow. */
let wasmMemory: { buffer: ArrayBuffer };

const STEPS_PER_READ = 2;

const loaded = new Map<WasmFile, Promise<unknown>>();

export async function loadParser(
  grammar: WasmFile,
  loadWasm: LoadWasm,
): Promise<Parse> {
  const core = once("web-tree-sitter.wasm", async (file) => {
    const wasmBinary = await loadWasm(file);
    wasmMemory = new WebAssembly.Memory({ initial: 512, maximum: 32768 });
    // Without `locateFile`, it would work out a URL that a bundle doesn't have.
    await Parser.init({ wasmBinary, wasmMemory, locateFile: () => file });
  });
  const parser = await once(grammar, async (file) => {
    // It compiles on another thread, while the rest of the runtime loads.
    const compiling = loadWasm(file).then(WebAssembly.compile);
    const [module] = await Promise.all([compiling, core]);
    return new Parser().setLanguage(Language.loadSync(module));
  });
  return (file, text) => parse(parser, file, text);
}

/** A failure isn't kept, so that a dropped connection can be tried again. */
function once<T>(
  file: WasmFile,
  load: (file: WasmFile) => Promise<T>,
): Promise<T> {
  if (!loaded.has(file)) {
    const loading = load(file);
    loading.catch(() => loaded.delete(file));
    loaded.set(file, loading);
  }
  return loaded.get(file) as Promise<T>;
}

/** Keeps the work on one file within the limits, however often it is parsed. */
class Budget {
  #steps = 0;
  /** A parser that runs out of memory can never be used again, so it is stopped long before. */
  readonly #mostBytes = Math.max(
    LIMITS.parserBytes,
    wasmMemory.buffer.byteLength,
  );

  /** Returns whether it has run out. */
  spend(steps: number): boolean {
    this.#steps += steps;
    return this.#steps > LIMITS.parserSteps ||
      wasmMemory.buffer.byteLength > this.#mostBytes;
  }
}

function parseWithin(
  budget: Budget,
  parser: Parser,
  text: string,
): Tree | undefined {
  let isParsing = true;
  // Reading is charged too, as each comment that isn't closed is read to the end of the file.
  const readFrom = (index: number) =>
    isParsing && budget.spend(STEPS_PER_READ) ? "" : text.slice(index);
  const tree = parser.parse(readFrom, null, {
    progressCallback: () => budget.spend(1),
  });
  isParsing = false;
  if (tree && !budget.spend(0)) return tree;
  tree?.delete();
  parser.reset();
}

function parse(parser: Parser, file: string, text: string): Node {
  const budget = new Budget();
  function inspect<T>(text: string, look: (tree: Tree) => T): T {
    const tree = parseWithin(budget, parser, text);
    if (!tree) {
      throw unsupported("a file that is so hard to read", { file, line: 1 });
    }
    try {
      return look(tree);
    } finally {
      tree.delete();
    }
  }
  function read(text: string): Node {
    const result = inspect(text, (tree) => {
      if (tree.rootNode.hasError) {
        const escaped = /\.cs$/i.test(file) ? withEscapedNames(text) : text;
        if (escaped !== text) return escaped;
        throw explainSyntaxError(file, text, tree, inspect);
      }
      const mended = withoutMisreadings(tree, text);
      if (mended) return mended;
      const slip = findReservedName(tree.rootNode);
      if (slip) throw mistake(slip.message, { file, line: slip.row + 1 });
      return copyTree(tree, file, text);
    });
    return typeof result === "string" ? read(result) : result;
  }
  return read(withPlainNames(text));
}
