// Code that is typed or pasted has no file name, so its words give it one.
import type { Project } from "./projects.ts";

/** Words that a form can hardly do without, and that mean nothing in a sketch. */
const CSHARP =
  /^[ \t]*(using\s+System\b|namespace\s+[\w.]+\s*[{;])|\bclass\s+\w+\s*:\s*[\w.]*Form\b|\bpartial\s+class\b|\bobject\s+sender\b/m;

const FORM = /\bclass\s+(\w+)\s*:\s*[\w.]*Form\b/;

export function typedProject(text: string): Project {
  const isCSharp = CSHARP.test(text);
  const name = isCSharp ? FORM.exec(text)?.[1] ?? "Program" : "Sketch";
  return {
    name,
    language: isCSharp ? "csharp" : "processing",
    sources: [{ path: `${name}.${isCSharp ? "cs" : "pde"}`, text }],
    otherFiles: [],
  };
}
