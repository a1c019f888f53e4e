// `DateTime`, `TimeSpan` and `Stopwatch`, on the program's own clock.
import { each, forNames, type Members } from "../binder/library.ts";
import {
  currentDate,
  dayNumber,
  MONTHS,
  toCalendar,
  WEEKDAYS,
} from "../common/calendar.ts";
import { COMPARISONS } from "../evaluator/arithmetic.ts";
import { DAY } from "../evaluator/chance.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { library, type Sortable, thrown } from "./objects.ts";

/** Windows moves its clock, and looks at its timers, 64 times a second. */
export const CLOCK_STEP = 1000 / 64;

const UNITS = {
  Days: DAY,
  Hours: 3_600_000,
  Minutes: 60_000,
  Seconds: 1000,
  Milliseconds: 1,
};
const TICKS_PER_MILLISECOND = 10_000n;
export const YEAR_ONE = -719_162 * DAY;
const LONGEST_SPAN = 922_337_203_685_477;
const FIELD = /\\.|'[^']*'|([yMdHhmsft])\1*/g;

const DATE_STYLES = new Map([
  ["d", "M/d/yyyy"],
  ["D", "dddd, MMMM d, yyyy"],
  ["t", "h:mm tt"],
  ["T", "h:mm:ss tt"],
  ["g", "M/d/yyyy h:mm tt"],
  ["G", "M/d/yyyy h:mm:ss tt"],
  ["f", "dddd, MMMM d, yyyy h:mm tt"],
  ["F", "dddd, MMMM d, yyyy h:mm:ss tt"],
  ["m", "MMMM d"],
  ["M", "MMMM d"],
  ["y", "MMMM yyyy"],
  ["Y", "MMMM yyyy"],
  ["s", "yyyy-MM-dd'T'HH:mm:ss"],
  ["u", "yyyy-MM-dd HH:mm:ss'Z'"],
]);

/** A time or a length of time, in whole milliseconds. */
export abstract class Moment extends Instance implements Sortable {
  readonly milliseconds: number;

  constructor(milliseconds: number) {
    super();
    if (!(Math.abs(milliseconds) <= LONGEST_SPAN)) {
      throw thrown("OverflowException", "The time is out of range.");
    }
    this.milliseconds = Math.round(milliseconds);
  }

  get sortKey(): number {
    return this.milliseconds;
  }

  abstract format(style: string): string;

  override contentKey(): string {
    return String(this.milliseconds);
  }
}

/** Fills in a pattern like "mm:ss". `textOf` is given each run of one letter. */
function filledIn(
  pattern: string,
  textOf: (field: string) => string | number | undefined,
): string {
  return pattern.slice(0, 200).replace(FIELD, (field, letter) => {
    if (!letter) return field.replace(/^\\|'/g, "");
    const text = textOf(field);
    if (text === undefined) throw unsupported(`the time format "${field}"`);
    return typeof text === "number"
      ? String(text).padStart(field.length, "0")
      : text;
  });
}

function fractionText(milliseconds: number, { length }: string): string {
  return String(milliseconds).padStart(3, "0").padEnd(length, "0").slice(
    0,
    length,
  );
}

export class DateTime extends Moment {
  format(style: string): string {
    const { year, month, day, weekday, hour, minute, second, millisecond } =
      toCalendar(this.milliseconds);
    if (style.length === 1 && !DATE_STYLES.has(style)) {
      throw unsupported(`the date format "${style}"`);
    }
    return filledIn(DATE_STYLES.get(style) ?? style, (field) => {
      const named = (name: string, number: number) =>
        field.length < 3
          ? number
          : field.length === 3
          ? name.slice(0, 3)
          : name;
      return {
        y: field.length < 3 ? year % 100 : year,
        M: named(MONTHS[month - 1], month),
        d: named(WEEKDAYS[weekday], day),
        H: hour,
        h: hour % 12 || 12,
        m: minute,
        s: second,
        f: fractionText(millisecond, field),
        t: hour < 12 ? "AM" : "PM",
      }[field[0]];
    });
  }

  override toText(): string {
    return this.format("G");
  }
}

export class TimeSpan extends Moment {
  /** The whole days, or the hours that are left over from them, and so on. */
  part(unit: keyof typeof UNITS): number {
    const sizes = Object.values(UNITS);
    const larger = sizes[sizes.indexOf(UNITS[unit]) - 1] ?? Infinity;
    return this.milliseconds % larger / UNITS[unit] | 0;
  }

  format(style: string): string {
    if (/^[ctT]$/.test(style)) return this.toText();
    if (style.length === 1) throw unsupported(`the time format "${style}"`);
    const part = (unit: keyof typeof UNITS) => Math.abs(this.part(unit));
    return filledIn(
      style,
      (field) =>
        ({
          d: part("Days"),
          h: part("Hours"),
          m: part("Minutes"),
          s: part("Seconds"),
          f: fractionText(part("Milliseconds"), field),
        })[field[0]],
    );
  }

  override toText(): string {
    const style = `${this.part("Days") ? "d." : ""}hh:mm:ss${
      this.part("Milliseconds") ? ".fffffff" : ""
    }`;
    return `${this.milliseconds < 0 ? "-" : ""}${this.format(style)}`;
  }
}

class Stopwatch extends Instance {
  #earlier = 0;
  #startTime: number | undefined;

  get isRunning(): boolean {
    return this.#startTime !== undefined;
  }

  get elapsed(): number {
    return this.#earlier +
      (this.isRunning ? machine.readClock() - this.#startTime! : 0);
  }

  set(elapsed: number, isRunning: boolean): this {
    this.#earlier = elapsed;
    this.#startTime = isRunning ? machine.readClock() : undefined;
    return this;
  }
}

export function now(): Moment {
  return new DateTime(currentDate());
}

export function defineTime(): void {
  library.defineEnum("System.DayOfWeek", WEEKDAYS.join(" "));
  library.define("struct System.DateTime", dateMembers(), {
    instances: DateTime,
    allocate: () => new DateTime(YEAR_ONE),
  });
  library.define("struct System.TimeSpan", spanMembers(), {
    instances: TimeSpan,
    allocate: () => new TimeSpan(0),
  });
  library.define("class System.Diagnostics.Stopwatch", {
    "new()": () => new Stopwatch(),
    "static Stopwatch StartNew()": () => new Stopwatch().set(0, true),
    "void Start()": (watch: Stopwatch) => watch.set(watch.elapsed, true),
    "void Stop()": (watch: Stopwatch) => watch.set(watch.elapsed, false),
    "void Reset()": (watch: Stopwatch) => watch.set(0, false),
    "void Restart()": (watch: Stopwatch) => watch.set(0, true),
    "bool IsRunning": ({ isRunning }: Stopwatch) => isRunning,
    "TimeSpan Elapsed": ({ elapsed }: Stopwatch) => new TimeSpan(elapsed),
    "long ElapsedMilliseconds": ({ elapsed }: Stopwatch) => BigInt(elapsed),
  }, { instances: Stopwatch });
}

function momentMembers(
  type: string,
  create: (milliseconds: number) => Moment,
): Members {
  return {
    "string ToString(string?)": (moment: Moment, style: string | null) =>
      style ? moment.format(style) : moment.toText(),
    ...each(
      `${type} Add(TimeSpan) | static ${type} operator+(${type}, TimeSpan)`,
      (a: Moment, b: Moment) => create(a.milliseconds + b.milliseconds),
    ),
    ...each(
      `${type} Subtract(TimeSpan) | static ${type} operator-(${type}, TimeSpan)`,
      (a: Moment, b: Moment) => create(a.milliseconds - b.milliseconds),
    ),
    ...each(
      `int CompareTo(${type}) | static int Compare(${type}, ${type})`,
      (a: Moment, b: Moment) => Math.sign(a.milliseconds - b.milliseconds) | 0,
    ),
    ...forNames("< <= > >=", (operator) => ({
      [`static bool operator${operator}(${type}, ${type})`]: (
        a: Moment,
        b: Moment,
      ) =>
        COMPARISONS[operator]!(
          a.milliseconds as never,
          b.milliseconds as never,
        ),
    })),
  };
}

function daysInMonth(year: number, month: number): number {
  return month === 12
    ? 31
    : dayNumber(year, month + 1, 1) - dayNumber(year, month, 1);
}

/** A day that the new month lacks becomes its last. */
function addMonths({ milliseconds }: Moment, count: number): DateTime {
  const from = toCalendar(milliseconds);
  const months = 12 * from.year + from.month - 1 + count;
  const [year, month] = [Math.floor(months / 12), months % 12 + 1];
  const days =
    dayNumber(year, month, Math.min(from.day, daysInMonth(year, month))) -
    dayNumber(from.year, from.month, from.day);
  return new DateTime(milliseconds + days * DAY);
}

function dateMembers(): Members {
  const midnight = ({ milliseconds }: Moment) =>
    Math.floor(milliseconds / DAY) * DAY;
  return {
    ...momentMembers("DateTime", (milliseconds) => new DateTime(milliseconds)),
    ...each(
      "new(int, int, int) | new(int, int, int, int, int, int) | new(int, int, int, int, int, int, int)",
      (year: number, month: number, day: number, h = 0, m = 0, s = 0, ms = 0) =>
        new DateTime(
          dayNumber(year, month, day) * DAY + ((h * 60 + m) * 60 + s) * 1000 +
            ms,
        ),
    ),
    ...each("static DateTime Now | static DateTime UtcNow", now),
    "static DateTime Today": () => new DateTime(midnight(now())),
    "static DateTime MinValue": () => new DateTime(YEAR_ONE),
    "DateTime AddMonths(int)": addMonths,
    "DateTime AddYears(int)": (date: Moment, count: number) =>
      addMonths(date, 12 * count),
    "static int DaysInMonth(int, int)": daysInMonth,
    "static bool IsLeapYear(int)": (year: number) =>
      daysInMonth(year, 2) === 29,
    "int DayOfYear": (date: Moment) =>
      midnight(date) / DAY -
      dayNumber(toCalendar(date.milliseconds).year, 1, 0),
    "DateTime AddTicks(long)": (date: Moment, ticks: bigint) =>
      new DateTime(date.milliseconds + Number(ticks / TICKS_PER_MILLISECOND)),
    "new(long)": (ticks: bigint) =>
      new DateTime(YEAR_ONE + Number(ticks / TICKS_PER_MILLISECOND)),
    "DateTime Date": (date: Moment) => new DateTime(midnight(date)),
    "TimeSpan TimeOfDay": (date: Moment) =>
      new TimeSpan(date.milliseconds - midnight(date)),
    "DayOfWeek DayOfWeek": ({ milliseconds }: Moment) =>
      toCalendar(milliseconds).weekday,
    "long Ticks": ({ milliseconds }: Moment) =>
      BigInt(milliseconds - YEAR_ONE) * TICKS_PER_MILLISECOND,
    ...forNames("Year Month Day Hour Minute Second Millisecond", (name) => ({
      [`int ${name}`]: ({ milliseconds }: Moment) =>
        toCalendar(milliseconds)[name.toLowerCase() as "year"],
    })),
    ...forNames(Object.keys(UNITS).join(" "), (unit) => ({
      [`DateTime Add${unit}(double)`]: (date: Moment, count: number) =>
        new DateTime(date.milliseconds + count * UNITS[unit as "Days"]),
    })),
    ...each(
      "TimeSpan Subtract(DateTime) | static TimeSpan operator-(DateTime, DateTime)",
      (a: Moment, b: Moment) => new TimeSpan(a.milliseconds - b.milliseconds),
    ),
    ...forNames("ShortDate LongDate ShortTime LongTime", (name, i) => ({
      [`string To${name}String()`]: (date: Moment) => date.format("dDtT"[i]),
    })),
  };
}

function spanMembers(): Members {
  const sizes = Object.values(UNITS);
  const fromParts = (...parts: number[]) =>
    new TimeSpan(parts.reduce((sum, part, i) => sum + part * sizes[i], 0));
  return {
    ...momentMembers("TimeSpan", (milliseconds) => new TimeSpan(milliseconds)),
    "new(int, int, int)": (...parts: number[]) => fromParts(0, ...parts),
    ...each(
      "new(int, int, int, int) | new(int, int, int, int, int)",
      fromParts,
    ),
    ...each(
      "new(long) | static TimeSpan FromTicks(long)",
      (ticks: bigint) => new TimeSpan(Number(ticks / TICKS_PER_MILLISECOND)),
    ),
    ...each(
      "TimeSpan Negate() | static TimeSpan operator-(TimeSpan)",
      ({ milliseconds }: Moment) => new TimeSpan(0 - milliseconds),
    ),
    "TimeSpan Duration()": ({ milliseconds }: Moment) =>
      new TimeSpan(Math.abs(milliseconds)),
    "const long TicksPerMillisecond": TICKS_PER_MILLISECOND,
    "const long TicksPerSecond": 1000n * TICKS_PER_MILLISECOND,
    "static TimeSpan Zero": () => new TimeSpan(0),
    "long Ticks": ({ milliseconds }: Moment) =>
      BigInt(milliseconds) * TICKS_PER_MILLISECOND,
    ...forNames(Object.keys(UNITS).join(" "), (unit, i) => ({
      [`static TimeSpan From${unit}(double)`]: (count: number) =>
        new TimeSpan(count * sizes[i]),
      [`double Total${unit}`]: ({ milliseconds }: Moment) =>
        milliseconds / sizes[i],
      [`int ${unit}`]: (span: TimeSpan) => span.part(unit as "Days"),
    })),
  };
}
