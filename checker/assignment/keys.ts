// The keys that an assignment file can name.
export const NAMED_KEYS = [
  ...["Up", "Down", "Left", "Right"].map((way) => `Arrow${way}`),
  ..."Enter Escape Space Tab Backspace Delete Home End PageUp PageDown Shift Control"
    .split(" "),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
];

/** As the runtime names it. */
export function keyFrom(written: string): string | undefined {
  if (written.length === 1) return written;
  const key = NAMED_KEYS.find((name) =>
    [written, `Arrow${written}`].some((one) =>
      one.toLowerCase() === name.toLowerCase()
    )
  );
  return key === "Space" ? " " : key;
}

/** As a file names it. */
export function writtenKey(key: string): string {
  return key === " " ? "Space" : key;
}
