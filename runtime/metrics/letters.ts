// The widths of a text box's letters. The painter fits its font to them, so a click finds its letter.

/** Arial's, from the space to the tilde, in thousandths of the font's size. */
const WIDTHS = `278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278
556 556 556 556 556 556 556 556 556 556 278 278 584 584 584 556
1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778
667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556
333 556 556 500 556 556 278 556 556 222 222 500 222 833 556 556
556 556 333 500 278 556 500 722 500 500 500 334 260 334 584`
  .split(/\s/).map((width) => Number(width) / 1000);
const USUAL = 0.6;
const FIRST_WIDE = 0x2e80;

/** In parts of the font's size. */
export function widthOf(text: string, start: number, end: number): number {
  let width = 0;
  for (let i = start; i < end; i++) {
    const code = text.charCodeAt(i);
    const isWide = code >= FIRST_WIDE && (code < 0xd800 || code > 0xdfff);
    width += WIDTHS[Math.max(code - 32, 0)] ?? (isWide ? 1 : USUAL);
  }
  return width;
}

/** The caret's next place, forwards or back. It never stops inside a line end or an emoji. */
export function stepFrom(text: string, offset: number, step: number): number {
  const next = Math.max(0, Math.min(offset + step, text.length));
  const around = text.slice(Math.max(next - 1, 0), next + 1);
  const isInside = around === "\r\n" || around.codePointAt(0)! > 0xffff;
  return isInside && next > 0 ? next + step : next;
}
