import { save } from "../../ui/save.ts";

export function saveCsv(csv: string, name: string): void {
  save(new Blob([csv], { type: "text/csv;charset=utf-8" }), name);
}
