// A calendar shows only its chosen day, and as with a date picker only code changes that.
import { addFamily, FORMS } from "./family.ts";
import { type Accessors, each } from "../../binder/library.ts";
import { dayNumber } from "../../common/calendar.ts";
import { library } from "../../csharp/objects.ts";
import { DateTime, type Moment, now } from "../../csharp/time.ts";
import { DAY } from "../../evaluator/chance.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { ControlKind, ControlView } from "../../screen.ts";
import { Control } from "../control.ts";
import { defineEventKind, EventArgs, events } from "../events.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

function today(): Moment {
  return new DateTime(Math.floor(now().milliseconds / DAY) * DAY);
}

class DayEventArgs extends EventArgs {
  constructor(readonly day: Moment) {
    super();
  }
}

class MonthCalendar extends Control {
  override kind: ControlKind = "label";
  override border = 1;
  day = today();
  earliest: Moment = new DateTime(dayNumber(1753, 1, 1) * DAY);
  latest: Moment = new DateTime(dayNumber(9998, 12, 31) * DAY);

  override details(): Partial<ControlView> {
    return { text: this.day.format("D") };
  }
}

function* setDay(calendar: MonthCalendar, day: Moment): Task {
  if (day.milliseconds === calendar.day.milliseconds) return;
  calendar.day = day;
  calendar.touch();
  yield* calendar.raise("DateChanged", new DayEventArgs(day));
}

/** A day that a new limit shuts out becomes that limit. */
function limit(key: "earliest" | "latest"): Accessors {
  return {
    get: (calendar: MonthCalendar) => calendar[key],
    *set(calendar: MonthCalendar, date: Moment): Task {
      calendar[key] = date;
      const sign = key === "earliest" ? 1 : -1;
      if (sign * (date.milliseconds - calendar.day.milliseconds) > 0) {
        yield* setDay(calendar, date);
      }
    },
  };
}

addFamily(() => {
  const dayOf = ({ day }: DayEventArgs | MonthCalendar) => day;
  const ends = each("DateTime Start | DateTime End", dayOf);
  defineEventKind(`${FORMS}.DateRange`, ends, DayEventArgs);
  library.define(`class ${FORMS}.SelectionRange`, ends);
  defineWidget("MonthCalendar : Control", {
    "DateTime SelectionStart": { get: dayOf, set: setDay },
    "DateTime SelectionEnd": dayOf,
    "SelectionRange SelectionRange": (calendar: MonthCalendar) => calendar,
    "DateTime TodayDate": today,
    "DateTime MinDate": limit("earliest"),
    "DateTime MaxDate": limit("latest"),
    "void SetDate(DateTime)": setDay,
    ...cosmetic("int", "MaxSelectionCount", 7),
    ...cosmetic("bool", "ShowToday ShowTodayCircle", true),
    ...cosmetic("bool", "ShowWeekNumbers"),
    ...cosmetic("Size", "CalendarDimensions"),
    ...cosmetic("Color", "TitleBackColor TitleForeColor TrailingForeColor"),
    ...events("DateRange", "DateChanged DateSelected"),
  }, () => new MonthCalendar(227, 162));
});
