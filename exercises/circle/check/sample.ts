import type { Sample } from "../../../checker/sample.ts";
import text from "./sample/Circle/CircleForm.cs" with { type: "text" };

export const sample: Sample = {
  name: "Circle",
  language: "csharp",
  sources: [{ path: "CircleForm.cs", text }],
  mistakes: [
    {
      name: "height-for-client-height",
      rule: "C4",
      edits: [{ from: ">= ClientSize.Height", to: ">= Height" }],
    },
    {
      name: "radius-counted-twice",
      rule: "C3",
      edits: [{ from: "x - Radius <= 0", to: "x - 2 * Radius <= 0" }],
    },
  ],
};
