import type { Sample } from "../../../checker/sample.ts";
import text from "./sample/Apples/ApplesForm.cs" with { type: "text" };

export const sample: Sample = {
  name: "Apples",
  language: "csharp",
  sources: [{ path: "ApplesForm.cs", text }],
  mistakes: [
    {
      name: "catching-in-the-sky",
      rule: "A5",
      edits: [{ from: "isOnApple && isLowEnough", to: "isOnApple" }],
    },
    {
      name: "same-wait-each-time",
      rule: "A3",
      edits: [{ from: "random.Next(18, 91)", to: "60" }],
    },
  ],
};
