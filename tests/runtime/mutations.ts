// @ts-nocheck: Tests have no type annotations.
import * as fc from "fast-check";

const TOKEN = /"(?:\\.|[^"\\\n])*"|[A-Za-z_]\w*|\d[\w.]*|[-+*/<>=!&|?]+|\S/g;
const EXTRAS = [
  "null",
  "this",
  "0",
  "-1",
  "1.5f",
  "2147483647",
  "true",
  '""',
  "var",
  "void",
  "static",
  "new",
  "return",
  "object",
];

const kindOf = (token) =>
  /^\d|^"/.test(token) ? "value" : /^\w/.test(token) ? "word" : "sign";

/** Swapping like for like often leaves code that parses, which reaches deeper than a syntax error. */
export function mutate(original, { where, other, how }) {
  const text = original.replace(/\/\/.*/g, "");
  const tokens = [...text.matchAll(TOKEN)];
  const { 0: old, index } = tokens[where % tokens.length];
  const alike = tokens.map(([token]) => token).filter((token) =>
    kindOf(token) === kindOf(old)
  );
  const replacement = {
    swap: alike[other % alike.length],
    extra: EXTRAS[other % EXTRAS.length],
    drop: "",
  }[how];
  return text.slice(0, index) + replacement + text.slice(index + old.length);
}

export const mutation = fc.noBias(fc.record({
  where: fc.nat(),
  other: fc.nat(),
  how: fc.constantFrom("swap", "swap", "swap", "extra", "drop"),
}));
