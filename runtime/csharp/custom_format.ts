// .NET's custom number formats, such as "#,##0.00", "(###) ###-####" and "0.0;minus 0.0;none".
import {
  type Decimal,
  roundDecimal,
  splitDecimal,
} from "../common/decimals.ts";
import { unsupported } from "../problem.ts";

const LONGEST_STYLE = 200;
const TOKEN = /\\.|'[^']*'?|"[^"]*"?|E[+-]?0+|[^]/gi;
const EXPONENT = /^E([+-]?)(0+)$/i;

function isDigit(token: string): boolean {
  return token === "0" || token === "#";
}

/** Up to three sections stand between semicolons: for a positive number, a negative one, and zero. */
export function customText(
  decimal: Decimal,
  isNegative: boolean,
  style: string,
): string {
  if (style.length > LONGEST_STYLE) {
    throw unsupported(`the number format "${style.slice(0, 40)}"`);
  }
  const sections: string[][] = [[]];
  for (const token of style.match(TOKEN) ?? []) {
    if (token === ";") sections.push([]);
    else sections.at(-1)!.push(token);
  }
  const [positive, negative, zero] = sections;
  const hasOwnSign = isNegative && negative?.length > 0;
  const { text, isZero } = filledIn(hasOwnSign ? negative : positive, decimal);
  if (isZero) {
    return filledIn(zero?.length ? zero : positive, { digits: "", point: 1 })
      .text;
  }
  return isNegative && !hasOwnSign ? `-${text}` : text;
}

function filledIn(
  tokens: string[],
  { digits, point }: Decimal,
): { text: string; isZero: boolean } {
  const dot = tokens.includes(".") ? tokens.indexOf(".") : tokens.length;
  const [before, after] = [tokens.slice(0, dot), tokens.slice(dot + 1)];
  const [wholePlaces, fractionPlaces] = [before, after].map((part) =>
    part.filter(isDigit).join("")
  );
  // A comma between digits groups them, and one after the last divides by a thousand.
  const marks = before.filter((token) => isDigit(token) || token === ",").join(
    "",
  )
    .replace(/^,+/, "");
  const shift = 2 * tokens.filter((token) => token === "%").length -
    3 * /,*$/.exec(marks)![0].length;
  const isScientific = tokens.some((token) => EXPONENT.test(token));
  const rounded = roundDecimal(
    { digits, point: isScientific ? wholePlaces.length : point + shift },
    fractionPlaces.length,
  );
  const carry = isScientific ? rounded.point - wholePlaces.length : 0;
  const exponent = digits ? point + shift - wholePlaces.length + carry : 0;
  const [whole, fraction] = splitDecimal({
    digits: rounded.digits,
    point: rounded.point - carry,
  });
  const start = [...whole.padStart(wholePlaces.replace(/^#*/, "").length, "0")]
    .map((digit, i, { length }) =>
      /,[0#]/.test(marks) && i < length - 1 && (length - i) % 3 === 1
        ? `${digit},`
        : digit
    );
  const end = [...fraction.padEnd(fractionPlaces.lastIndexOf("0") + 1, "0")];
  const separator = end.length > 0 ? "." : "";
  // The first place takes all the digits that have none of their own.
  let placesLeft = wholePlaces.length;
  const nextWhole = () =>
    start.splice(0, Math.max(start.length - --placesLeft, 0)).join("");
  const written = (part: string[], next: () => string) =>
    part.map((token) => isDigit(token) ? next() : textOf(token, exponent))
      .join("");
  const text = written(before, nextWhole) +
    (dot < tokens.length ? start.join("") + separator : "") +
    written(after, () => end.shift() ?? "");
  return { text, isZero: rounded.digits === "" };
}

function textOf(token: string, exponent: number): string {
  const [, sign, zeros] = EXPONENT.exec(token) ?? [];
  if (zeros) {
    return token[0] + (exponent < 0 ? "-" : sign.replace("-", "")) +
      String(Math.abs(exponent)).padStart(zeros.length, "0");
  }
  if (token[0] === "\\") return token.slice(1);
  if (/^['"]/.test(token)) return token.replaceAll(token[0], "");
  return token === "," || token === "." ? "" : token;
}
