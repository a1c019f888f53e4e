// Numbers as decimal digits, which is how both languages round them for printing.

/** The number is 0.`digits` × 10^`point`. Zero has no digits. */
export interface Decimal {
  digits: string;
  point: number;
}

/** The number with the fewest digits that is still this 32-bit float. */
export function shortestFloat(value: number): number {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return value;
  for (let precision = 1; precision <= 9; precision++) {
    const shorter = Number(value.toPrecision(precision));
    if (Math.fround(shorter) === value) return shorter;
  }
  return value;
}

/** Leaves out the sign. Without a precision, it takes as few digits as identify the number. */
export function toDecimal(value: number | bigint, precision?: number): Decimal {
  if (typeof value === "bigint") {
    const digits = String(value).replace("-", "");
    return trimmed(digits, digits.length);
  }
  const [mantissa, exponent] = Math.abs(value)
    .toExponential(precision && precision - 1).split("e");
  return trimmed(mantissa.replace(".", ""), Number(exponent) + 1);
}

function trimmed(digits: string, point: number): Decimal {
  const significant = digits.replace(/0+$/, "");
  return { digits: significant, point: significant ? point : 1 };
}

/** Rounds to so many places after the point. A half goes up, or else to the even digit. */
export function roundDecimal(
  decimal: Decimal,
  places: number,
  halfToEven = false,
): Decimal {
  const { digits, point } = decimal;
  const kept = point + places;
  if (kept >= digits.length) return decimal;
  if (kept < 0) return trimmed("", 0);
  const head = BigInt(digits.slice(0, kept));
  const staysEven = halfToEven && digits.slice(kept) === "5" &&
    head % 2n === 0n;
  const rounded = String(digits[kept] >= "5" && !staysEven ? head + 1n : head);
  return trimmed(rounded, rounded.length - places);
}

/** The digits before and after the point. The first is empty for a number below 1. */
export function splitDecimal(
  { digits, point }: Decimal,
): [whole: string, fraction: string] {
  if (!digits) return ["", ""];
  if (point <= 0) return ["", "0".repeat(-point) + digits];
  return [digits.slice(0, point).padEnd(point, "0"), digits.slice(point)];
}

/** With exactly so many places, rounded half up. */
export function fixedText(
  decimal: Decimal,
  places: number,
  isGrouped = false,
): string {
  const [whole, fraction] = splitDecimal(roundDecimal(decimal, places));
  const start = isGrouped ? grouped(whole || "0") : whole || "0";
  return places > 0 ? `${start}.${fraction.padEnd(places, "0")}` : start;
}

/** Like "1.50", and the power of ten that goes with it. */
export function scientific(
  decimal: Decimal,
  places: number,
): [mantissa: string, exponent: number] {
  const rounded = roundDecimal(decimal, places + 1 - decimal.point);
  return [
    fixedText({ digits: rounded.digits, point: 1 }, places),
    rounded.point - 1,
  ];
}

export function grouped(whole: string): string {
  const first = whole.length % 3 || 3;
  return [whole.slice(0, first), ...whole.slice(first).match(/.../g) ?? []]
    .join(",");
}

export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  const isHalf = Math.abs(value % 1) === 0.5;
  return isHalf && rounded % 2 !== 0 ? rounded - 1 : rounded;
}
