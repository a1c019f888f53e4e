import csharp from "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm" with {
  type: "bytes",
};
import java from "tree-sitter-java/tree-sitter-java.wasm" with {
  type: "bytes",
};
import core from "web-tree-sitter/web-tree-sitter.wasm" with { type: "bytes" };
import type { WasmFile } from "../runtime/mod.ts";

export const WASM: Record<WasmFile, Uint8Array> = {
  "web-tree-sitter.wasm": core,
  "tree-sitter-java.wasm": java,
  "tree-sitter-c_sharp.wasm": csharp,
};

export function loadWasm(file: WasmFile): Promise<Uint8Array> {
  return Promise.resolve(WASM[file]);
}
