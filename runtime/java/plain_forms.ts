// Two forms are good Java, but tree-sitter's grammar can't read them: `021f` and `(x) = 1`.

/** Comments and quoted text come first in a search, so that what is inside them is left alone. */
export const PROSE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/.source;

const LEADING_ZEROS = /(?<![\w$.])0+(?=\d{1,40}[.defDEF])/.source;
const VARIABLE =
  /[\w$]{1,80}(?:\.[\w$]{1,80}|\[[^;=\n]{1,80}?\]|\([^()\n]{0,80}\)){0,4}/
    .source;
const ASSIGNS = /\s*(?:[-+*/%&|^]|<<|>>>?)?=(?!=)/.source;
/** After a name, the brackets are those of a call. */
const BRACKETED_TARGET =
  `\\((?<=(?:^|[;{}():,]|\\belse|\\*/|\\n)[ \\t]*\\() *(${VARIABLE}) *\\)(?=${ASSIGNS})`;
const UNREADABLE = new RegExp(
  `(${PROSE})|${LEADING_ZEROS}|${BRACKETED_TARGET}`,
  "g",
);

/** Leaves every line where it is. */
export function inPlainForms(text: string): string {
  return text.replace(
    UNREADABLE,
    (_, prose?: string, target?: string) =>
      prose ?? (target ? ` ${target}` : ""),
  );
}
