// .NET's `decimal`: 96 bits of digits, of which up to 28 come after the point.
import { Decimal as Library } from "decimal.js";
import { roundHalfEven, toDecimal } from "../common/decimals.ts";
import { badFormat, formatNumber } from "../csharp/format.ts";
import { createFault, thrown } from "../csharp/objects.ts";
import { Boxed, Thrown } from "../evaluator/values.ts";

/** With digits enough that only our own rounding ever shows. */
const Exact = Library.clone({ precision: 90, rounding: Library.ROUND_DOWN });

export const MOST_PLACES = 28;
const LIMIT = new Exact(2).pow(96);
const MOST_DIGITS = 29;

export const ROUNDING = {
  ToEven: Library.ROUND_HALF_EVEN,
  AwayFromZero: Library.ROUND_HALF_UP,
  Floor: Library.ROUND_FLOOR,
  Ceiling: Library.ROUND_CEIL,
  Truncate: Library.ROUND_DOWN,
};

/** It is never changed. As a box it holds the nearest plain number, which is what `Convert` wants. */
export class Decimal extends Boxed {
  /** `places` counts the zeros at the end too, as 1.50 prints otherwise than 1.5. */
  constructor(readonly exact: Library, readonly places: number) {
    super(
      Decimal.prototype.type,
      exact.isInteger() ? BigInt(exact.toFixed()) : exact.toNumber(),
    );
  }

  override contentKey(): string {
    return this.exact.toFixed();
  }

  override formatted(style: string | null): string {
    if (!style || /^g$/i.test(style)) return this.exact.toFixed(this.places);
    if (/^g0+$/i.test(style)) style = `G${MOST_DIGITS}`;
    const { digits, point } = toDecimal(wholeDigitsOf(this));
    const scaled = { digits, point: digits ? point - this.places : point };
    return formatNumber(Number(this.value), "double", style, scaled);
  }
}

/** Its digits without the point. */
function wholeDigitsOf({ exact, places }: Decimal): bigint {
  return BigInt(exact.toFixed(places).replace(".", ""));
}

/** Keeps as many of the places as there is room for. */
function fitted(exact: Library, wanted: number): Decimal {
  const most = Math.min(wanted, MOST_PLACES, MOST_DIGITS - 1 - exact.e);
  for (let places = most; places >= 0; places--) {
    const rounded = exact.toDecimalPlaces(places, ROUNDING.ToEven);
    const hasRoom = rounded.e + places < MOST_DIGITS - 1 ||
      rounded.abs().times(`1e${places}`).lt(LIMIT);
    if (hasRoom) return new Decimal(rounded, places);
  }
  throw overflow();
}

function withoutEndZeros({ exact }: Decimal): Decimal {
  return new Decimal(exact, exact.decimalPlaces());
}

function overflow(): Thrown {
  return thrown(
    "OverflowException",
    "Value was either too large or too small for a Decimal.",
  );
}

function divisor({ exact }: Decimal): Library {
  if (exact.isZero()) throw new Thrown(createFault("divide"), "divide");
  return exact;
}

export function add(a: Decimal, b: Decimal): Decimal {
  return fitted(a.exact.plus(b.exact), Math.max(a.places, b.places));
}

export function subtract(a: Decimal, b: Decimal): Decimal {
  return add(a, negate(b));
}

export function multiply(a: Decimal, b: Decimal): Decimal {
  // A zero keeps its places only on the quick path that .NET has for short numbers.
  const isLong = (factor: Decimal) =>
    factor.exact.abs().times(`1e${factor.places}`).gte(2 ** 32);
  if ([a, b].some(({ exact }) => exact.isZero()) && [a, b].some(isLong)) {
    return fromWhole(0);
  }
  return fitted(a.exact.times(b.exact), a.places + b.places);
}

export function divide(a: Decimal, b: Decimal): Decimal {
  const quotient = a.exact.dividedBy(divisor(b));
  const natural = Math.max(a.places - b.places, 0);
  return quotient.decimalPlaces() <= natural
    ? fitted(quotient, natural)
    : withoutEndZeros(fitted(quotient, MOST_PLACES));
}

export function remainder(a: Decimal, b: Decimal): Decimal {
  if (a.exact.abs().lt(divisor(b).abs())) return a;
  return fitted(a.exact.modulo(b.exact), Math.max(a.places, b.places));
}

export function negate({ exact, places }: Decimal): Decimal {
  return new Decimal(exact.negated(), places);
}

export function compare(a: Decimal, b: Decimal): number {
  return a.exact.comparedTo(b.exact);
}

export function round(
  value: Decimal,
  places: number,
  mode: Library.Rounding,
): Decimal {
  if (places >= value.places) return value;
  return new Decimal(value.exact.toDecimalPlaces(places, mode), places);
}

export function fromWhole(value: number | bigint): Decimal {
  return new Decimal(new Exact(String(value)), 0);
}

/** .NET keeps only the digits that a float or a double is sure of, and finds them in doubles. */
export function fromReal(value: number, digits: number): Decimal {
  if (!(Math.abs(value) < 2 ** 96)) throw overflow();
  const bits = Math.floor(Math.log2(Math.abs(value))) + 1;
  if (bits < -94) return fromWhole(0);
  let places = Math.min(
    digits - 1 - Math.floor(bits * Math.log10(2)),
    MOST_PLACES,
  );
  let scaled = places < 0 ? value / tenTo(-places) : value * tenTo(places);
  if (Math.abs(scaled) < tenTo(digits - 1) && places < MOST_PLACES) {
    scaled *= 10;
    places++;
  }
  const exact = new Exact(`${roundHalfEven(scaled)}e${-places}`);
  return withoutEndZeros(fitted(exact, MOST_PLACES));
}

/** As .NET divides, which doesn't always give the nearest double. */
export function toDouble(value: Decimal): number {
  const digits = wholeDigitsOf(value);
  const low = digits % 2n ** 64n;
  return (Number(low) + Number(digits - low)) / tenTo(value.places);
}

function tenTo(power: number): number {
  return Number(`1e${power}`);
}

/** From three words of digits, lowest first, as a form's designer writes a number. */
export function fromBits(
  words: number[],
  isNegative: boolean,
  places: number,
): Decimal {
  const digits = words.reduceRight(
    (high, word) => high << 32n | BigInt(word >>> 0),
    0n,
  );
  return fitted(
    new Exact(`${isNegative ? "-" : ""}${digits}e-${places}`),
    places,
  );
}

/** From digits with perhaps a point and an exponent. */
export function fromLiteral(text: string): Decimal {
  const [, fraction = "", exponent = 0] = /(?:\.(\d*))?(?:e(.*))?$/i.exec(
    text,
  )!;
  const places = Math.max(fraction.length - Number(exponent), 0);
  return fitted(new Exact(text), places);
}

/** Unlike a double, it may end in its sign, and can't have an exponent. */
export function parse(text: string): Decimal {
  const [, before, digits, after] =
    /^([+-]?)(\d[\d,]*(?:\.\d*)?|\.\d+)\s*([+-]?)$/.exec(text.trim()) ?? [];
  if (!digits || before && after) throw badFormat();
  return fromLiteral(before + after + digits.replaceAll(",", ""));
}
