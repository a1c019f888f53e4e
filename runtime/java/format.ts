// `String.format` and `printf`.
import { padded } from "../common/costs.ts";
import {
  fixedText,
  grouped,
  scientific,
  toDecimal,
} from "../common/decimals.ts";
import { isFloating } from "../evaluator/arithmetic.ts";
import { machine } from "../evaluator/machine.ts";
import { Boxed, type Sequence, type Value } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { thrown, toText } from "./objects.ts";

const SPECIFIER =
  /%(?:(\d{1,9})\$)?([-+ ,0]{0,5})(\d{1,9})?(?:\.(\d{1,3}))?([^]?)/g;

export function format(pattern: string, { items }: Sequence): string {
  let next = 0;
  let length = pattern.length;
  return pattern.replace(
    SPECIFIER,
    (whole, position, flags, width = "0", precision, conversion) => {
      if (conversion === "n") return "\n";
      if (conversion === "%") return "%";
      const index = position ? Number(position) - 1 : next++;
      if (!(index in items)) {
        throw thrown(
          "IllegalFormatException",
          `Format specifier '${whole}'`,
        );
      }
      const places = precision === undefined ? undefined : Number(precision);
      let text = convert(items[index], conversion.toLowerCase(), flags, places);
      if (conversion !== conversion.toLowerCase()) text = text.toUpperCase();
      machine.reserve(length += text.length + Number(width));
      if (!flags.includes("0")) {
        return padded(
          text,
          flags.includes("-") ? -width : Number(width),
        );
      }
      const [sign] = /^[-+ ]?/.exec(text)!;
      return sign + text.slice(sign.length).padStart(width - sign.length, "0");
    },
  );
}

function convert(
  value: Value,
  conversion: string,
  flags: string,
  places: number | undefined,
): string {
  if (!"sbcdxofe".includes(conversion) || conversion === "") {
    throw unsupported(`the format %${conversion}`);
  }
  const boxed = value instanceof Boxed ? value : undefined;
  const primitive = boxed?.type.wrapped?.primitive;
  if (conversion === "b") {
    return String(value !== null && boxed?.value !== false);
  }
  if (conversion === "s" || value === null) {
    return toText(value).slice(0, places);
  }
  if (conversion === "c" && (primitive === "char" || primitive === "int")) {
    return String.fromCharCode(boxed!.value as number);
  }
  const isNumber = boxed && primitive !== "bool" && primitive !== "char";
  if (
    !isNumber || conversion === "c" ||
    isFloating(primitive) !== "fe".includes(conversion)
  ) {
    throw thrown(
      "IllegalFormatException",
      `${conversion} != ${boxed?.type.fullName ?? "java.lang.String"}`,
    );
  }
  const number = boxed.value as number | bigint;
  if (conversion === "x" || conversion === "o") {
    return BigInt.asUintN(primitive === "long" ? 64 : 32, BigInt(number))
      .toString(conversion === "x" ? 16 : 8);
  }
  const isNegative = number < 0 || Object.is(number, -0);
  const sign = isNegative ? "-" : /[+ ]/.exec(flags)?.[0] ?? "";
  return sign + magnitude(number, conversion, flags.includes(","), places ?? 6);
}

function magnitude(
  number: number | bigint,
  conversion: string,
  isGrouped: boolean,
  places: number,
): string {
  if (conversion === "d" || !Number.isFinite(number)) {
    const digits = String(number).replace("-", "");
    return isGrouped && conversion === "d" ? grouped(digits) : digits;
  }
  if (conversion === "f") {
    return fixedText(toDecimal(number), places, isGrouped);
  }
  const [mantissa, exponent] = scientific(toDecimal(number), places);
  return `${mantissa}e${exponent < 0 ? "-" : "+"}${
    String(Math.abs(exponent)).padStart(2, "0")
  }`;
}
