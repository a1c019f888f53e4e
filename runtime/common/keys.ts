/** The codes that Java and Windows agree on, by the names that browsers give the keys. */
const CODES = new Map([
  ["Backspace", 8],
  ["Tab", 9],
  ["Shift", 16],
  ["Control", 17],
  ["Alt", 18],
  ["Escape", 27],
  [" ", 32],
  ["PageUp", 33],
  ["PageDown", 34],
  ["End", 35],
  ["Home", 36],
  ["ArrowLeft", 37],
  ["ArrowUp", 38],
  ["ArrowRight", 39],
  ["ArrowDown", 40],
]);

const F1 = 112;

export function keyCodeOf(key: string): number | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase().charCodeAt(0);
  if (/^F([1-9]|1[0-2])$/.test(key)) return F1 + Number(key.slice(1)) - 1;
  return CODES.get(key);
}

/** The character that a key types, if any. Enter is left to the caller, as the two differ on it. */
export function characterOf(key: string): number | undefined {
  if (key.length === 1) return key.charCodeAt(0);
  return ["Backspace", "Tab", "Escape"].includes(key)
    ? CODES.get(key)
    : undefined;
}

/** The keys that type a text. */
export function keysOf(text: string): string[] {
  return text.split("").map((key) =>
    key === "\n" ? "Enter" : key === "\t" ? "Tab" : key
  );
}
