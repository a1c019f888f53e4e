import type { JSX } from "preact";
import { UNTRANSLATED } from "./untranslated.ts";

/** A name in backticks, or one that is plainly a variable's, like startRow or dx. */
const NAME = /(`[^`]+`|\b(?:[a-z]+[A-Z]\w*|d[xy])\b)/;

/** A sentence whose names aren't translated. Those in `backticks` are shown as code. Like `Live`, it may change. */
export function Prose({ text }: { text: string }): JSX.Element {
  const pieces = text.split(NAME).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return piece.startsWith("`")
      ? <code key={index} {...UNTRANSLATED}>{piece.slice(1, -1)}</code>
      : <span key={index} {...UNTRANSLATED}>{piece}</span>;
  });
  return <span key={text}>{pieces}</span>;
}
