import { Language, Parser, type Tree } from "web-tree-sitter";
import { LIMITS } from "../limits.ts";
import { unsupported } from "../problem.ts";
import { withoutMisreadings } from "./misreadings.ts";
import { copyTree, type Node } from "./node.ts";
import { explainSyntaxError } from "./syntax_errors.ts";

/** Each is a file of the npm package that has much the same name. */
export type WasmFile =
  | "web-tree-sitter.wasm"
  | "tree-sitter-java.wasm"
  | "tree-sitter-c_sharp.wasm";

export type LoadWasm = (file: WasmFile) => Promise<Uint8Array>;

/** Throws if the text has a syntax error. */
export type Parse = (file: string, text: string) => Node;

const loaded = new Map<WasmFile, Promise<unknown>>();

export async function loadParser(
  grammar: WasmFile,
  loadWasm: LoadWasm,
): Promise<Parse> {
  const core = once("web-tree-sitter.wasm", async (file) => {
    const wasmBinary = await loadWasm(file);
    // Without `locateFile`, it would work out a URL that a bundle doesn't have.
    await Parser.init({ wasmBinary, locateFile: () => file });
  });
  const parser = await once(grammar, async (file) => {
    const [bytes] = await Promise.all([loadWasm(file), core]);
    return new Parser().setLanguage(await Language.load(bytes));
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

function parse(parser: Parser, file: string, text: string): Node {
  let steps = 0;
  function inspect<T>(text: string, look: (tree: Tree) => T): T {
    const progressCallback = () => ++steps > LIMITS.parserSteps;
    const tree = parser.parse(text, null, { progressCallback });
    if (!tree) {
      parser.reset();
      throw unsupported("a file that takes so long to read", { file, line: 1 });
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
        throw explainSyntaxError(file, text, tree, inspect);
      }
      return withoutMisreadings(tree, text) ?? copyTree(tree, file, text);
    });
    return typeof result === "string" ? read(result) : result;
  }
  return read(text);
}
