// Reads a date from text. What a computer of another country might read differently is our gap.
import { addFamily } from "./family.ts";
import { each } from "../../binder/library.ts";
import { dayNumber, MONTHS, toCalendar } from "../../common/calendar.ts";
import { costly } from "../../common/costs.ts";
import type { Culture } from "../../csharp/culture.ts";
import { library, thrown } from "../../csharp/objects.ts";
import { DateTime, now, TimeSpan, YEAR_ONE } from "../../csharp/time.ts";
import { DAY } from "../../evaluator/chance.ts";
import type { Reference, Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";

const WRITTEN =
  /^(?:(\d\d?)\/(\d\d?)\/(\d{4})|(\d{4})-(\d\d?)-(\d\d?))?(?:(?:^| )([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?(?: ?([ap])m)?)?$/i;

/** Digits with one stray letter, which no country uses in a date. */
const NO_DATE = /^\d*[qswx]\d*$/i;
const SPAN =
  /^(-?)(?:(\d{1,7})\.)?([01]?\d|2[0-3]):([0-5]?\d)(?::([0-5]?\d))?$/;
/** Days from 30 December 1899, where OLE's dates start, to 1970. */
const OLE_EPOCH = 25_569;

/** As we ourselves write one, and so as a date picker's text reads. */
const LONG_DATE = new RegExp(
  `^(?:[A-Z][a-z]+day, )?(${MONTHS.join("|")}) (\\d\\d?), `,
);

function inNumbers(_: string, month: string, day: string): string {
  return `${MONTHS.indexOf(month) + 1}/${day}/`;
}

/** Undefined if it is no date anywhere. */
function read(untrimmed: string): DateTime | undefined {
  const text = untrimmed.trim().replace(LONG_DATE, inNumbers);
  if (/^(\d*|\D*)$/.test(text) || NO_DATE.test(text)) return undefined;
  const unsure = unsupported(`reading "${text.slice(0, 40)}" as a date`);
  const parts = WRITTEN.exec(text);
  if (!parts) throw unsure;
  const [month, day, year] =
    (parts[1] ? parts.slice(1, 4) : [parts[5], parts[6], parts[4]]).map(Number);
  const days = isNaN(year)
    ? Math.floor(now().milliseconds / DAY)
    : dayNumber(year, month, day);
  const found = toCalendar(days * DAY);
  if (!isNaN(year) && (found.month !== month || found.day !== day)) {
    throw unsure;
  }
  const [hour, minute, second] = parts.slice(7, 10).map((part) =>
    Number(part ?? 0)
  );
  const half = parts[10]?.toLowerCase();
  if (half && hour > 12) throw unsure;
  const hours = half ? hour % 12 + (half === "p" ? 12 : 0) : hour;
  return new DateTime(
    days * DAY + ((hours * 60 + minute) * 60 + second) * 1000,
  );
}

export function parse(text: string, culture?: Culture | null): DateTime {
  requireOurs(culture);
  return orThrow(read(text));
}

function requireOurs(culture?: Culture | null): void {
  if (culture?.write) throw unsupported("reading a date in another culture");
}

function orThrow(date: DateTime | undefined): DateTime {
  if (date) return date;
  throw thrown(
    "FormatException",
    "String was not recognized as a valid DateTime.",
  );
}

const EXACT_FIELD = /yyyy|MM?|dd?|HH?|mm|ss/g;
const EXACT_FORMAT =
  /^(?:(?:yyyy|MM?|dd?|HH?|mm|ss)(?:[-./: ]|$)|yyyy(?=MM)|MM(?=dd)|dd(?=MM)|MM(?=yyyy))+$/;

/** For formats of numbers alone, with a whole date or none. */
function readExactly(text: string, format: string): DateTime | undefined {
  const fields = [...format.matchAll(EXACT_FIELD)].map(([field]) => field[0]);
  const dateFields = fields.filter((field) => "yMd".includes(field)).length;
  if (fields.length < 2 || dateFields % 3 !== 0 || !EXACT_FORMAT.test(format)) {
    throw unsupported(`reading a date in the format "${format.slice(0, 40)}"`);
  }
  const pattern = format.replaceAll(".", "[.]").replace(
    EXACT_FIELD,
    ({ length }) => `([0-9]{${length},${Math.max(length, 2)}})`,
  );
  const parts = new RegExp(`^${pattern}$`).exec(text);
  if (!parts) return undefined;
  const today = toCalendar(now().milliseconds);
  const {
    y = today.year,
    M = today.month,
    d = today.day,
    H = 0,
    m = 0,
    s = 0,
  } = Object.fromEntries(
    fields.map((field, i) => [field, Number(parts[i + 1])]),
  );
  const midnight = dayNumber(y, M, d) * DAY;
  const { month, day } = toCalendar(midnight);
  const isReal = y > 0 && month === M && day === d && H < 24 && m < 60 &&
    s < 60;
  return isReal
    ? new DateTime(midnight + ((H * 60 + m) * 60 + s) * 1000)
    : undefined;
}

function parseExactly(
  text: string,
  format: string,
  culture: Culture | null,
): DateTime {
  requireOurs(culture);
  return orThrow(readExactly(text, format));
}

function convert(value: Value): DateTime {
  if (typeof value === "string") return parse(value);
  if (value instanceof DateTime) return value;
  if (value === null) return new DateTime(YEAR_ONE);
  throw thrown("InvalidCastException", "Specified cast is not valid.");
}

/** Undefined if it is no length of time. A lone number is of days. */
function readSpan(untrimmed: string): TimeSpan | undefined {
  const text = untrimmed.trim();
  if (/^-?\d{1,7}$/.test(text)) return new TimeSpan(Number(text) * DAY);
  if (/^$|[a-z]/i.test(text)) return undefined;
  const [whole, minus, ...parts] = SPAN.exec(text) ?? [];
  if (!whole) throw unsupported(`reading "${text.slice(0, 40)}" as a TimeSpan`);
  const [days, hours, minutes, seconds] = parts.map((part) =>
    Number(part ?? 0)
  );
  const length = days * DAY + ((hours * 60 + minutes) * 60 + seconds) * 1000;
  return new TimeSpan(minus ? -length : length);
}

export function toOleDate({ milliseconds }: DateTime): number {
  return milliseconds / DAY + OLE_EPOCH;
}

addFamily(() => {
  library.extend(
    library.type("TimeSpan"),
    costly({
      "static TimeSpan Parse(string)": (text: string) => {
        const span = readSpan(text);
        if (span) return span;
        throw thrown(
          "FormatException",
          "String was not recognized as a valid TimeSpan.",
        );
      },
      "static bool TryParse(string?, ref TimeSpan)": (
        text: string | null,
        result: Reference,
      ) => {
        const span = readSpan(text ?? "");
        result.value = span ?? new TimeSpan(0);
        return span !== undefined;
      },
    }),
  );
  library.extend(library.type("DateTime"), {
    "static DateTime MaxValue": () =>
      new DateTime(dayNumber(10_000, 1, 1) * DAY - 1),
    "double ToOADate()": toOleDate,
    "static DateTime FromOADate(double)": (days: number) =>
      new DateTime((days - OLE_EPOCH) * DAY),
  });
  library.defineEnum("System.Globalization.DateTimeStyles", "None");
  library.extend(
    library.type("DateTime"),
    costly({
      ...each(
        "static DateTime Parse(string) | static DateTime Parse(string, CultureInfo?)",
        parse,
      ),
      "static DateTime ParseExact(string, string, CultureInfo?)": parseExactly,
      "static bool TryParseExact(string?, string, CultureInfo?, DateTimeStyles, ref DateTime)":
        (
          text: string | null,
          format: string,
          culture: Culture | null,
          _style: number,
          result: Reference,
        ) => {
          requireOurs(culture);
          const date = readExactly(text ?? "", format);
          result.value = date ?? new DateTime(YEAR_ONE);
          return date !== undefined;
        },
      "static bool TryParse(string?, ref DateTime)": (
        text: string | null,
        result: Reference,
      ) => {
        const date = read(text ?? "");
        result.value = date ?? new DateTime(YEAR_ONE);
        return date !== undefined;
      },
    }),
  );
  library.extend(
    library.type("Convert"),
    costly({ "static DateTime ToDateTime(object)": convert }),
  );
});
