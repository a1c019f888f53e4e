// `DataTable.Compute`, which calculators use to work out a sum from its text.
import { addFamily } from "./family.ts";
import { box, library, thrown } from "../../csharp/objects.ts";
import { INT_MAX } from "../../evaluator/arithmetic.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Thrown, Value } from "../../evaluator/values.ts";
import * as decimals from "../../numbers/decimal.ts";
import "../../numbers/members.ts";
import { unsupported } from "../../problem.ts";
import { nothing } from "./data_table.ts";

/** A whole number is a bigint here, and a `double` is a number. */
type Amount = bigint | number | decimals.Decimal;

const LONGEST_SUM = 500;
const ON_DECIMALS = {
  "+": decimals.add,
  "-": decimals.subtract,
  "*": decimals.multiply,
  "/": decimals.divide,
  "%": decimals.remainder,
};
type Operator = keyof typeof ON_DECIMALS;

const ON_NUMBERS: Record<Operator, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

function asNumber(amount: Amount): number {
  return amount instanceof decimals.Decimal
    ? decimals.toDouble(amount)
    : Number(amount);
}

function asDecimal(amount: Amount): decimals.Decimal {
  return amount instanceof decimals.Decimal
    ? amount
    : decimals.fromWhole(amount);
}

function operate(operator: Operator, a: Amount, b: Amount): Amount {
  const areWhole = typeof a === "bigint" && typeof b === "bigint";
  if (operator === "%" && !areWhole) throw unsupported("% on fractions here");
  const result = ON_NUMBERS[operator](asNumber(a), asNumber(b));
  if (typeof a === "number" || typeof b === "number") return result;
  if (!areWhole) return ON_DECIMALS[operator](asDecimal(a), asDecimal(b));
  if (operator === "/") return result;
  if (isNaN(result)) {
    throw thrown("DivideByZeroException", "Attempted to divide by zero.");
  }
  if (Math.abs(result) <= INT_MAX) return BigInt(result);
  throw thrown(
    "OverflowException",
    "Value is either too large or too small for Type 'Int32'.",
  );
}

function misspelt(): Thrown {
  return thrown("SyntaxErrorException", "Syntax error in the expression.");
}

/** Reads all of a sum before it works out any of it. */
class Reader {
  constructor(private readonly tokens: string[]) {}

  whole(closing?: string): () => Amount {
    const sum = this.#chain(
      "+-",
      () => this.#chain("*/%", () => this.#factor()),
    );
    if (this.tokens.shift() !== closing) throw misspelt();
    return sum;
  }

  #chain(operators: string, readPart: () => () => Amount): () => Amount {
    let chain = readPart();
    while (operators.includes(this.tokens[0])) {
      const [left, operator, right] = [chain, this.tokens.shift(), readPart()];
      chain = () => operate(operator as Operator, left(), right());
    }
    return chain;
  }

  #factor(): () => Amount {
    const token = this.tokens.shift() ?? "";
    if (token === "(") return this.whole(")");
    if (token === "+") return this.#factor();
    if (token === "-") {
      const inner = this.#factor();
      return () => operate("*", -1n, inner());
    }
    if (!/^(\d+\.?\d*|\.\d+)$/.test(token)) throw misspelt();
    if (token.startsWith(".")) return () => Number(token);
    if (token.includes(".")) return () => decimals.parse(token);
    if (Number(token) > INT_MAX) throw unsupported("so large a number here");
    return () => BigInt(token);
  }
}

function compute(_: Value, text: string | null, filter: string | null): Value {
  if (!text?.trim()) return nothing();
  if (filter || text.length > LONGEST_SUM || /[^\d\s.+\-*/%(),]/.test(text)) {
    throw unsupported("Compute with more than arithmetic");
  }
  machine.spend(100 * text.length);
  const amount = new Reader(text.match(/[\d.]+|\S/g)!).whole()();
  if (typeof amount === "object") return amount;
  const type = library.builtIn(typeof amount === "bigint" ? "int" : "double");
  return box(Number(amount), type);
}

addFamily(() => {
  const data = "class System.Data";
  library.define(`${data}.InvalidExpressionException : DataException`);
  library.define(`${data}.SyntaxErrorException : InvalidExpressionException`);
  library.extend(library.type("DataTable"), {
    "object Compute(string?, string?)": compute,
  });
});
