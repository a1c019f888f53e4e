// Code that is typed or pasted has no file name, so its words give it one.
import { formNameIn } from "./code.ts";
import { withoutExtension } from "./paths.ts";
import type { Project } from "./projects.ts";

/** Words that a form can hardly do without, and that mean nothing in a sketch. */
const CSHARP =
  /^[ \t]*(using\s+System\b|namespace\s+[\w.]+\s*[{;])|\bclass\s+\w+\s*:\s*[\w.]*Form\b|\bpartial\s+class\b|\bobject\s+sender\b/m;

export function typedProject(text: string): Project {
  const isCSharp = CSHARP.test(text);
  const name = isCSharp ? formNameIn(text) ?? "Program" : "Sketch";
  return {
    name,
    language: isCSharp ? "csharp" : "processing",
    sources: [{ path: `${name}.${isCSharp ? "cs" : "pde"}`, text }],
    otherFiles: [],
  };
}

/** Names a typed program afresh. Once it has several files, only their endings change, and only to C#'s. */
export function renamed(project: Project): Project {
  const { sources, otherFiles, media } = project;
  if (sources.length === 1) {
    const [{ text }] = sources;
    return text.trim() ? { ...typedProject(text), otherFiles, media } : project;
  }
  if (
    !sources.some(({ path, text }) => path.endsWith(".cs") || CSHARP.test(text))
  ) return project;
  return {
    ...project,
    language: "csharp",
    sources: sources.map(({ path, text }) => ({
      path: `${withoutExtension(path)}.cs`,
      text,
    })),
  };
}
