// Numbers as text, the way that .NET writes them for American English.
import { padded } from "../common/costs.ts";
import {
  type Decimal,
  fixedText,
  roundDecimal,
  scientific,
  shortestFloat,
  toDecimal,
} from "../common/decimals.ts";
import { isFloating, RANGES } from "../evaluator/arithmetic.ts";
import { machine } from "../evaluator/machine.ts";
import type { Primitive, Type } from "../evaluator/types.ts";
import {
  Boxed,
  Instance,
  type Thrown,
  type Value,
} from "../evaluator/values.ts";
import { customText } from "./custom_format.ts";
import { box, library, thrown, toText } from "./objects.ts";
import { framework, runsOn } from "./project.ts";
import { Moment } from "./time.ts";

const PLACEHOLDER =
  /\{\{|\}\}|\{(\d{1,6}) *(?:, *(-?\d{1,6}) *)?(?::([^{}]{0,200}))?\}|[{}]/g;

const EXACT_DIGITS = 40;

export function badFormat(): Thrown {
  return thrown("FormatException", "Input string was not in a correct format.");
}

/** `string.Format`. */
export function format(
  pattern: string,
  { items }: { items: Value[] },
  write = formatValue,
): string {
  let length = pattern.length;
  return pattern.replace(
    PLACEHOLDER,
    (whole, index, width = "0", style = "") => {
      if (whole === "{{" || whole === "}}") return whole[0];
      if (
        index === undefined || Number(index) >= items.length
      ) throw badFormat();
      const text = padded(
        write(
          box(items[Number(index)], library.builtIn("object")),
          style,
        ),
        Number(width),
      );
      machine.requireRoom(length += text.length);
      return text;
    },
  );
}

export function formatValue(value: Value, style: string | null): string {
  if (value instanceof Moment && style) return value.format(style);
  if (value instanceof Instance && value.formatted) {
    return value.formatted(style);
  }
  if (!(value instanceof Boxed)) return toText(value);
  const { type, value: raw } = value;
  if (typeof raw === "boolean") return raw ? "True" : "False";
  if (type.primitive === "char") return String.fromCharCode(raw as number);
  if (type.kind === "enum" && !/^[dx]$/i.test(style ?? "")) {
    return enumText(type, raw as number);
  }
  if (!style && !isFloating(type.primitive)) return String(raw);
  return formatNumber(raw, type.primitive ?? "int", style || "G");
}

function enumText({ enumNames }: Type, value: number): string {
  return enumNames.get(value) ?? String(value);
}

/** `exact` is for a number with more digits than `value` can hold. */
export function formatNumber(
  value: number | bigint,
  primitive: Primitive,
  style: string,
  exact?: Decimal,
): string {
  const classic = numberText(value, primitive, style, exact);
  if (
    exact || !isFloating(primitive) || !Number.isFinite(value) ||
    framework() === "classic"
  ) {
    return classic;
  }
  const modern = modernText(value as number, primitive, style) ?? classic;
  const isModern = modern !== classic && runsOn(
        "classic",
        ".NET Framework rounds a number before printing it, but later versions don't.",
      ) === "modern";
  return isModern ? modern : classic;
}

/** From .NET Core 3 on, the standard formats start from all of a number's digits. */
function modernText(
  value: number,
  primitive: Primitive,
  style: string,
): string | undefined {
  if (style === "G") return numberText(value, primitive, "R");
  if (!/^[CEFNP]\d*$/i.test(style)) return undefined;
  return numberText(value, primitive, style, toDecimal(value, EXACT_DIGITS));
}

function numberText(
  value: number | bigint,
  primitive: Primitive,
  style: string,
  exact?: Decimal,
): string {
  if (typeof value === "number" && !Number.isFinite(value)) {
    return String(value);
  }
  const isWhole = !isFloating(primitive);
  const usual = isWhole ? 20 : primitive === "float" ? 7 : 15;
  const decimal = exact ?? toDecimal(value, isWhole ? undefined : usual);
  const [, letter, digits] = /^([a-z])(\d{0,2})$/i.exec(style) ?? [];
  const count = digits ? Number(digits) : undefined;
  const signed = (text: string) =>
    value < 0 && /[1-9]/.test(text) ? `-${text}` : text;
  switch (letter?.toUpperCase()) {
    case undefined:
      return customText(decimal, value < 0, style);
    case "F":
    case "N":
      return signed(
        fixedText(decimal, count ?? 2, letter.toUpperCase() === "N"),
      );
    case "C":
      return signed(`$${fixedText(decimal, count ?? 2, true)}`);
    case "P":
      return signed(`${fixedText(hundredfold(decimal), count ?? 2, true)}%`);
    case "E":
      return signed(
        exponentText(...scientific(decimal, count ?? 6), letter, 3),
      );
    case "G":
      return signed(
        generalText(
          count && count > usual && !exact ? toDecimal(value, count) : decimal,
          count || usual,
        ),
      );
    case "R":
      return signed(
        generalText(
          toDecimal(
            primitive === "float" ? shortestFloat(value as number) : value,
          ),
          usual + 2,
        ),
      );
    case "D":
      if (isWhole) {
        return signed(fixedText(decimal, 0).padStart(count ?? 0, "0"));
      }
      break;
    case "X":
      if (isWhole) {
        return hexText(value, primitive, letter).padStart(count ?? 0, "0");
      }
  }
  throw thrown("FormatException", "Format specifier was invalid.");
}

function hundredfold({ digits, point }: Decimal): Decimal {
  return { digits, point: point + 2 };
}

function hexText(
  value: number | bigint,
  primitive: Primitive,
  letter: string,
): string {
  const [least, greatest] = RANGES[primitive] ?? [0, 2 ** 64];
  const text = BigInt.asUintN(
    Math.round(Math.log2(greatest - least)),
    BigInt(value),
  ).toString(16);
  return letter === "X" ? text.toUpperCase() : text;
}

function exponentText(
  mantissa: string,
  exponent: number,
  letter: string,
  width: number,
): string {
  return `${mantissa}${letter}${exponent < 0 ? "-" : "+"}${
    String(Math.abs(exponent)).padStart(width, "0")
  }`;
}

function generalText(exact: Decimal, precision: number): string {
  const decimal = roundDecimal(exact, precision - exact.point);
  const { digits, point } = decimal;
  if (point > precision || point < -3) {
    return exponentText(...scientific(decimal, digits.length - 1), "E", 2);
  }
  return fixedText(decimal, Math.max(digits.length - point, 0));
}
