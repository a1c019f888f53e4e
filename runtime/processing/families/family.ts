// Every family imports this, as the types that it builds on must be defined before it.
import type { Members } from "../../binder/library.ts";
import { addFunctions, dialect } from "../dialect.ts";

/** `functions` are those that it gives to every sketch. */
export function addFamily(define: () => void, functions: Members = {}): void {
  define();
  addFunctions(functions);
  dialect.library.finish();
}
