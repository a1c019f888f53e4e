// The runtime has no fonts, so it measures text by the usual proportions of a sans-serif one.
import { machine } from "../evaluator/machine.ts";

/** How far the letters reach above and below the baseline, as parts of the font's size. */
export const ASCENT = 0.8;
export const DESCENT = 0.2;

const USUAL_WIDTH = 0.55;
const WIDTHS = Array.from({ length: 128 }, (_, code) => {
  const letter = String.fromCharCode(code);
  if (" .,:;!'|ijlftI".includes(letter)) return 0.28;
  return /[A-Zmw]/.test(letter) ? 0.7 : USUAL_WIDTH;
});

export function textWidth(text: string, size: number): number {
  machine.spend(text.length / 4);
  return text.split("\n").reduce(
    (widest, line) => Math.max(widest, lineWidth(line)),
    0,
  ) * size;
}

export function lineWidth(line: string): number {
  let width = 0;
  for (let i = 0; i < line.length; i++) {
    width += WIDTHS[line.charCodeAt(i)] ?? USUAL_WIDTH;
  }
  return width;
}

/** Breaks a text at its own line ends, and between words where a line would be wider than `room`. */
export function textLines(
  text: string,
  size: number,
  room = Infinity,
): string[] {
  machine.spend(text.length / 4);
  const paragraphs = text.includes("\n") ? text.split(/\r?\n/) : [text];
  if (room === Infinity) return paragraphs;
  return paragraphs.flatMap((paragraph) => {
    const lines: string[] = [];
    let used = 0;
    for (const word of paragraph.split(" ")) {
      used += lineWidth(` ${word}`) * size;
      if (lines.length > 0 && used <= room) {
        lines[lines.length - 1] += ` ${word}`;
      } else {
        lines.push(word);
        used = lineWidth(word) * size;
      }
    }
    return lines;
  });
}
