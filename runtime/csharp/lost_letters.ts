// Visual Studio saves a file in the computer's own code page, and its letters beyond ASCII reach us as U+FFFD.
import type { Source } from "../program.ts";

const LOST = "\ufffd";
/** Comments and quoted text come first in this, so that what is inside them is left alone. */
const WORDS =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|([\p{L}\d_\ufffd]+)/gu;

/** A name gets the spelling that another file has for it. Two that might differ only in lost letters are left as they are. */
export function withLostLetters(sources: Source[]): Source[] {
  if (!sources.some(({ text }) => text.includes(LOST))) return sources;
  const spellings = new Map<string, Set<string>>();
  for (const { text } of sources) {
    for (const [, word = ""] of text.matchAll(WORDS)) {
      const damaged = word.replace(/[^\w]/g, LOST);
      if (damaged === word) continue;
      spellings.set(damaged, (spellings.get(damaged) ?? new Set()).add(word));
    }
  }
  const mend = (whole: string, word?: string) => {
    if (!word?.includes(LOST)) return whole;
    const [spelling, other] = spellings.get(word) ?? [];
    const kept = word.replaceAll(LOST, "").length;
    if (other || 2 * kept < word.length) return word;
    return spelling ?? word.replaceAll(LOST, "ø");
  };
  return sources.map(({ path, text }) => ({
    path,
    text: text.replace(WORDS, mend),
  }));
}
