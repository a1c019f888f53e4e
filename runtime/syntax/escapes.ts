const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  s: " ",
  t: "\t",
  v: "\v",
};

/** Reads the backslash escapes of a Java or C# string. Only Java has octal ones, and only C# `\x`. */
export function unescape(text: string, hasOctal: boolean): string {
  const pattern = hasOctal
    ? /\\(u+[\da-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|[^])/g
    : /\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|x[\da-fA-F]{1,4}|[^])/g;
  return text.replace(pattern, (_, code: string) => {
    if (/^[0-7]/.test(code)) return String.fromCharCode(parseInt(code, 8));
    if (code.length === 1) return ESCAPES[code] ?? code;
    return String.fromCodePoint(parseInt(code.replace(/^[uUx]+/, ""), 16));
  });
}
