// A file in an old Windows encoding loses its accents when it is read, which must decide nothing.
import type { Place, Source } from "../runtime/mod.ts";
import { withLiterals } from "./intake/code.ts";

const LOST = /\ufffd/g;
/** In Shift-JIS and Big5 a letter may end in the byte of a backslash, which would swallow a closing quote. */
const SECOND_BYTE = /(?<=\ufffd)\\/g;
/** The first of some thousands of letters, none of which a judge looks for. */
const OTHER_LETTERS = 0x4e00;

export interface Reading extends Place {
  cause: string;
  sources: Source[];
}

/** A lost character may have been a space. Two that now look alike may have been different letters. */
export function otherReadings(sources: Source[]): Reading[] {
  const read = (guess: () => string): Source[] =>
    sources.map((source) => ({
      ...source,
      text: source.text.includes("\ufffd")
        ? withLiterals(
          { ...source, text: source.text.replace(SECOND_BYTE, "") },
          (literal) => literal.replace(LOST, guess),
        )
        : source.text,
    }));
  const asSpaces = read(() => " ");
  const index = sources.findIndex(({ text }, i) => text !== asSpaces[i].text);
  if (index < 0) return [];
  const { path: file, text } = sources[index];
  const [before, after] = [text, asSpaces[index].text]
    .map((text) => text.split(/\r\n?|\n/));
  const line = before.findIndex((words, i) => words !== after[i]) + 1;
  const cause =
    `${file} isn't saved as UTF-8, so we couldn't read a character in it.`;
  let count = 0;
  const asLetters = read(() =>
    String.fromCharCode(OTHER_LETTERS + count++ % 5000)
  );
  return [asSpaces, asLetters].map((sources) => ({
    cause,
    file,
    line,
    sources,
  }));
}
