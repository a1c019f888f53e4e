// Finds a character that came from a word processor or a web page, and that looks like code.
import type { Slip } from "./unpaired.ts";

/** Anything may be in a comment, a region's title or a quoted text, so a search steps over those first. */
export const PROSE =
  /\/\/.*|#(?:end)?region.*|\/\*[^]*?(?:\*\/|$)|@\$?"(?:[^"]|"")*"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/u
    .source;
const ODD = new RegExp(`${PROSE}|([“”„‘’–—−×]|(?!\ufeff)\\p{Cf})`, "gu");
const NAME = new RegExp(`${PROSE}|([\\p{L}_][\\p{L}\\d_\\p{Cf}]*)`, "gu");
const INVISIBLE = /\p{Cf}/gu;

const LOOKALIKES = [
  ["“”„", "a curly quote", '"'],
  ["‘’", "a curly quote", "'"],
  ["–—−", "a long dash", "-"],
  ["×", "a times sign", "*"],
];

/** Both languages ignore an invisible character in a name, or straight after one. */
export function withPlainNames(text: string): string {
  if (text.search(INVISIBLE) < 0) return text;
  return text.replace(
    NAME,
    (whole, name?: string) => name?.replace(INVISIBLE, "") ?? whole,
  );
}

export function findOddCharacter(text: string): Slip | undefined {
  for (const { 1: character, index } of text.matchAll(ODD)) {
    if (!character) continue;
    const lines = text.slice(0, index).split("\n");
    return {
      row: lines.length - 1,
      message: describe(character, lines.at(-1)!),
    };
  }
}

function describe(character: string, before: string): string {
  const [, name, plain] = LOOKALIKES.find(([all]) => all.includes(character)) ??
    [];
  if (name) {
    return `This line has ${name} (${character}), which often comes from copied text. Type a plain ${plain} in its place.`;
  }
  const excerpt = before.trim().slice(-20);
  const where = excerpt ? `after "${excerpt}"` : "at its start";
  return `This line has an invisible character ${where}, which often comes from copied text. Delete the line, and type it again.`;
}
