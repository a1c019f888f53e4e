// `BigInteger`, in which beginners work out factorials.
import { addFamily } from "./family.ts";
import { each, forNames, type Members } from "../../binder/library.ts";
import { toDecimal } from "../../common/decimals.ts";
import { badFormat, formatNumber } from "../../csharp/format.ts";
import { convert } from "../../csharp/numbers.ts";
import { library, outOfRange } from "../../csharp/objects.ts";
import { COMPARISONS } from "../../evaluator/arithmetic.ts";
import { fault, machine } from "../../evaluator/machine.ts";
import type { Primitive } from "../../evaluator/types.ts";
import { Instance, type Reference } from "../../evaluator/values.ts";
import { pastLimit } from "../../limits.ts";

const MOST_BITS = 200_000;
const BIG = "BigInteger";

class Big extends Instance {
  readonly bits: number;

  constructor(readonly value = 0n) {
    super();
    this.bits = 4 * value.toString(16).length;
    requireRoom(this.bits);
    machine.spend(10 + this.bits / 32);
  }

  override contentKey(): string {
    return this.toText();
  }

  override toText(): string {
    machine.spend(this.bits / 4);
    return String(this.value);
  }

  override formatted(style: string | null): string {
    return style
      ? formatNumber(this.value, "long", style, toDecimal(this.value))
      : this.toText();
  }
}

function requireRoom(bits: number): void {
  if (bits > MOST_BITS) throw pastLimit("bits in a number", MOST_BITS);
}

function divisor(value: bigint): bigint {
  if (value === 0n) throw fault("divide");
  return value;
}

function read(text: string | null): Big | undefined {
  requireRoom(text?.length ?? 0);
  return /^\s*[+-]?\d+\s*$/.test(text ?? "")
    ? new Big(BigInt(text!))
    : undefined;
}

const OPERATIONS: [string, string, (a: bigint, b: bigint) => bigint][] = [
  ["+", "Add", (a, b) => a + b],
  ["-", "Subtract", (a, b) => a - b],
  ["*", "Multiply", (a, b) => a * b],
  ["/", "Divide", (a, b) => a / divisor(b)],
  ["%", "Remainder", (a, b) => a % divisor(b)],
];

const ARITHMETIC: Members = Object.assign(
  {},
  ...OPERATIONS.map(([sign, name, run]) =>
    each(
      `static ${BIG} operator${sign}(${BIG}, ${BIG}) | static ${BIG} ${name}(${BIG}, ${BIG})`,
      (a: Big, b: Big) => new Big(run(a.value, b.value)),
    )
  ),
);

addFamily(() => {
  library.define(`struct System.Numerics.${BIG}`, {
    ...ARITHMETIC,
    ...forNames("< <= > >= == !=", (sign) => ({
      [`static bool operator${sign}(${BIG}, ${BIG})`]: (a: Big, b: Big) =>
        COMPARISONS[sign]!(a.value as never, b.value as never),
    })),
    ...forNames("byte short int uint long ulong", (name) => ({
      ...each(
        `new(${name}) | static ${BIG} implicit(${name})`,
        (value: number) => new Big(BigInt(value)),
      ),
      [`static ${name} explicit(${BIG})`]: (big: Big) =>
        convert(big.toText().slice(0, 99), name as Primitive),
    })),
    [`static double explicit(${BIG})`]: ({ value }: Big) => Number(value),
    [`static ${BIG} operator-(${BIG})`]: ({ value }: Big) => new Big(-value),
    [`static ${BIG} Abs(${BIG})`]: ({ value }: Big) =>
      new Big(value < 0 ? -value : value),
    [`static ${BIG} Pow(${BIG}, int)`]: ({ value }: Big, power: number) => {
      if (power < 0) throw outOfRange();
      requireRoom((value.toString(2).length - 1) * power);
      return new Big(value ** BigInt(power));
    },
    [`static ${BIG} Zero`]: () => new Big(),
    [`static ${BIG} One`]: () => new Big(1n),
    "bool IsZero": ({ value }: Big) => value === 0n,
    "bool IsEven": ({ value }: Big) => value % 2n === 0n,
    "string ToString(string?)": (big: Big, style: string | null) =>
      big.formatted(style),
    [`static ${BIG} Parse(string)`]: (text: string) => {
      const big = read(text);
      if (!big) throw badFormat();
      return big;
    },
    [`static bool TryParse(string?, ref ${BIG})`]: (
      text: string | null,
      result: Reference,
    ) => {
      const big = read(text);
      result.value = big ?? new Big();
      return big !== undefined;
    },
  }, { instances: Big, allocate: () => new Big() });
});
