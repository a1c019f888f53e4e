// A stray drag from the toolbox leaves a component that nothing uses, of a kind that we may not know.
import type { Source } from "../program.ts";

/** The components of these namespaces show nothing. */
const UNSEEN =
  /^\s*private System\.(?:IO|IO\.Ports|Diagnostics|DirectoryServices|ServiceProcess)\.\w+ (\w+);/gm;

/** Blanks the designer's lines about each one that has no handler, and that no other code names. */
export function withoutIdleComponents(sources: Source[]): Source[] {
  return sources.map((source) => {
    if (!/\.designer\.cs$/i.test(source.path)) return source;
    let lines = source.text.split("\n");
    for (const [, name] of [...source.text.matchAll(UNSEEN)].slice(0, 20)) {
      const mention = new RegExp(`\\b${name}\\b`);
      const isIdle = sources.every((other) =>
        other === source || !mention.test(other.text)
      ) &&
        lines.every((line) =>
          !mention.test(line) || /^\s*\/\/|^[^+{}]*;\s*$/.test(line)
        );
      if (isIdle) {
        lines = lines.map((line) =>
          mention.test(line) ? "" : line
        );
      }
    }
    return { ...source, text: lines.join("\n") };
  });
}
