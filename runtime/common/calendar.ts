import { DAY } from "../evaluator/chance.ts";
import { machine } from "../evaluator/machine.ts";

export const MONTHS =
  "January February March April May June July August September October November December"
    .split(" ");
export const WEEKDAYS =
  "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

export interface CalendarTime {
  year: number;
  month: number;
  day: number;
  /** 0 is Sunday. */
  weekday: number;
  hour: number;
  minute: number;
  second: number;
  millisecond: number;
}

/** The program's own date, in milliseconds since 1970. */
export function currentDate(): number {
  return machine.chance.startDate + machine.readClock();
}

/** Days since 1970. Years are counted from March here, which puts the leap day last. */
export function dayNumber(year: number, month: number, day: number): number {
  const y = month <= 2 ? year - 1 : year;
  const leapDays = Math.floor(y / 4) - Math.floor(y / 100) +
    Math.floor(y / 400);
  const daysBeforeMonth = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return 365 * y + leapDays + daysBeforeMonth + day - 719_469;
}

export function toCalendar(date: number): CalendarTime {
  const days = Math.floor(date / DAY);
  const time = Math.floor(date - days * DAY);
  let year = 1971 + Math.floor(days / 365.2425);
  for (let tries = 0; tries < 2 && dayNumber(year, 1, 1) > days; tries++) {
    year--;
  }
  let month = 12;
  while (month > 1 && dayNumber(year, month, 1) > days) month--;
  return {
    year,
    month,
    day: days - dayNumber(year, month, 1) + 1,
    weekday: (days % 7 + 11) % 7,
    hour: Math.floor(time / 3_600_000),
    minute: Math.floor(time / 60_000) % 60,
    second: Math.floor(time / 1000) % 60,
    millisecond: time % 1000,
  };
}
