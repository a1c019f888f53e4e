// Every family imports this first, as the types that it builds on must be defined before it.
import { dialect } from "../dialect.ts";

export const FORMS = "System.Windows.Forms";

export function addFamily(define: () => void): void {
  define();
  dialect.library.finish();
}
