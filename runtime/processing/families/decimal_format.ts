// `DecimalFormat`, for patterns such as "0.00" and "$#,##0.##".
import { each } from "../../binder/library.ts";
import { costly } from "../../common/costs.ts";
import {
  grouped,
  roundDecimal,
  splitDecimal,
  toDecimal,
} from "../../common/decimals.ts";
import { Boxed, Instance, type Value } from "../../evaluator/values.ts";
import { library, thrown } from "../../java/objects.ts";
import { unsupported } from "../../problem.ts";
import { addFamily } from "./family.ts";

const PATTERN =
  /^([^0#.,;'E¤-]{0,20})([#,]{0,20}[0,]{0,20})(?:\.(0{0,20})(#{0,20}))?([^0#.,;'E¤-]{0,20})$/;
/** Enough to tell a true half from a number that only prints as one. */
const EXACT_DIGITS = 60;

class DecimalFormat extends Instance {
  readonly #parts: string[];

  constructor(pattern = "#,##0.###") {
    super();
    const parts = PATTERN.exec(pattern);
    if (
      !parts || !/^[#0]*$|,[#0]{3}$/.test(parts[2]) || !/[#0]/.test(pattern)
    ) {
      throw unsupported(`the number pattern "${pattern.slice(0, 40)}"`);
    }
    this.#parts = parts.slice(1).map((part) => part ?? "");
  }

  format(given: number | bigint): string {
    const [before, places, zeros, hashes, after] = this.#parts;
    const value = (before + after).includes("%") ? Number(given) * 100 : given;
    if (typeof value === "number" && !(Math.abs(value) < 1e15)) {
      throw unsupported("formatting a number of this size");
    }
    const [whole, fraction] = splitDecimal(
      roundDecimal(
        toDecimal(value, EXACT_DIGITS),
        zeros.length + hashes.length,
        true,
      ),
    );
    // "#.##" shows a zero before its point, but "#.00" and ".##" don't.
    const least = places.replace(/[#,]/g, "").length ||
      Number(places !== "" && zeros === "");
    const end = fraction.padEnd(zeros.length || Number(places === ""), "0");
    const start = whole.padStart(least, "0") || (end ? "" : "0");
    const sign = value < 0 || Object.is(value, -0) ? "-" : "";
    return `${sign}${before}${places.includes(",") ? grouped(start) : start}${
      end && "."
    }${end}${after}`;
  }
}

function format(formatter: DecimalFormat, value: Value): string {
  const number = value instanceof Boxed ? value.value : value;
  if (typeof number === "number" || typeof number === "bigint") {
    return formatter.format(number);
  }
  throw thrown(
    "IllegalArgumentException",
    "Cannot format given Object as a Number",
  );
}

addFamily(() => {
  library.define("class java.text.NumberFormat", {
    ...costly(
      each(
        "String format(double) | String format(long) | String format(Object)",
        format,
      ),
    ),
    ...each(
      "static NumberFormat getInstance() | static NumberFormat getNumberInstance()",
      () => new DecimalFormat(),
    ),
    "static NumberFormat getCurrencyInstance()": () =>
      new DecimalFormat("$#,##0.00"),
  });
  library.define(
    "class java.text.DecimalFormat : NumberFormat",
    each(
      "new() | new(String)",
      (pattern?: string) => new DecimalFormat(pattern),
    ),
    { instances: DecimalFormat },
  );
});
