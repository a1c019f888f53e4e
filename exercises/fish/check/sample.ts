import type { Sample } from "../../../checker/sample.ts";
import text from "./sample/Fish/Fish.pde" with { type: "text" };

export const sample: Sample = {
  name: "Fish",
  language: "processing",
  sources: [{ path: "Fish.pde", text }],
  mistakes: [
    {
      name: "no-test-after-steering",
      rule: "F9",
      edits: [{
        from: "  checkBarriers(); // The fish may have moved into one.\n",
        to: "",
      }],
    },
    {
      name: "tail-forgotten",
      rule: "F8",
      edits: [{ from: "fishX - fishWidth >= width", to: "fishX >= width" }],
    },
  ],
};
