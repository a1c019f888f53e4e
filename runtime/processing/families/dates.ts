// Java's older classes for dates, as far as they tell the time of the sketch's own clock.
import { forNames } from "../../binder/library.ts";
import {
  type CalendarTime,
  currentDate,
  MONTHS,
  toCalendar,
  WEEKDAYS,
} from "../../common/calendar.ts";
import { costly } from "../../common/costs.ts";
import { Instance } from "../../evaluator/values.ts";
import { library } from "../../java/objects.ts";
import { unsupported } from "../../problem.ts";
import { addFamily } from "./family.ts";

const FIELD = /'([^']*)'|([a-zA-Z])\2*/g;

/** Each has its constant's value, and how it is read. */
const FIELDS: Record<string, [number, (time: CalendarTime) => number]> = {
  YEAR: [1, ({ year }) => year],
  MONTH: [2, ({ month }) => month - 1],
  DATE: [5, ({ day }) => day],
  DAY_OF_MONTH: [5, ({ day }) => day],
  DAY_OF_WEEK: [7, ({ weekday }) => weekday + 1],
  AM_PM: [9, ({ hour }) => Number(hour >= 12)],
  HOUR: [10, ({ hour }) => hour % 12],
  HOUR_OF_DAY: [11, ({ hour }) => hour],
  MINUTE: [12, ({ minute }) => minute],
  SECOND: [13, ({ second }) => second],
  MILLISECOND: [14, ({ millisecond }) => millisecond],
};

class Moment extends Instance {
  constructor(
    kind: "Date" | "Calendar",
    readonly milliseconds = Math.floor(currentDate()),
  ) {
    super();
    this.type = library.type(kind);
  }

  override toText(): string {
    return format("EEE MMM dd HH:mm:ss 'UTC' yyyy", this);
  }
}

class DateFormat extends Instance {
  constructor(readonly pattern: string) {
    super();
  }
}

function format(pattern: string, { milliseconds }: Moment): string {
  const { year, month, day, weekday, hour, minute, second, millisecond } =
    toCalendar(milliseconds);
  return pattern.replace(FIELD, (field, quoted?: string) => {
    if (quoted !== undefined) return quoted || "'";
    const named = (name: string) => field.length > 3 ? name : name.slice(0, 3);
    const text = {
      y: field.length === 2 ? year % 100 : year,
      M: field.length > 2 ? named(MONTHS[month - 1]) : month,
      d: day,
      E: named(WEEKDAYS[weekday]),
      H: hour,
      h: hour % 12 || 12,
      m: minute,
      s: second,
      S: millisecond,
      a: hour < 12 ? "AM" : "PM",
    }[field[0]];
    if (text === undefined) throw unsupported(`the date pattern "${field[0]}"`);
    return typeof text === "number"
      ? String(text).padStart(field.length, "0")
      : text;
  });
}

function fieldOf({ milliseconds }: Moment, wanted: number): number {
  const field = Object.values(FIELDS).find(([code]) => code === wanted);
  if (!field) throw unsupported("this field of a Calendar");
  return field[1](toCalendar(milliseconds));
}

addFamily(() => {
  const timeOf = ({ milliseconds }: Moment) => BigInt(milliseconds);
  library.define("class java.util.Date", {
    "new()": () => new Moment("Date"),
    "new(long)": (time: bigint) => new Moment("Date", Number(time)),
    "long getTime()": timeOf,
  });
  library.define("class java.util.Calendar", {
    "static Calendar getInstance()": () => new Moment("Calendar"),
    ...forNames(
      Object.keys(FIELDS).join(" "),
      (name) => ({ [`const int ${name}`]: FIELDS[name][0] }),
    ),
    "int get(int)": fieldOf,
    "long getTimeInMillis()": timeOf,
    "Date getTime()": ({ milliseconds }: Moment) =>
      new Moment("Date", milliseconds),
  });
  library.define(
    "class java.text.DateFormat",
    costly({
      "String format(Date)": ({ pattern }: DateFormat, date: Moment) =>
        format(pattern, date),
    }),
  );
  library.define("class java.text.SimpleDateFormat : DateFormat", {
    "new(String)": (pattern: string) => new DateFormat(pattern),
  }, { instances: DateFormat });
});
