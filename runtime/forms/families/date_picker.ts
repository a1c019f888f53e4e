import { addFamily, FORMS } from "./family.ts";
import type { Accessors } from "../../binder/library.ts";
import { dayNumber } from "../../common/calendar.ts";
import { library, thrown } from "../../csharp/objects.ts";
import { DateTime, type Moment, now } from "../../csharp/time.ts";
import { DAY } from "../../evaluator/chance.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { ControlKind, ControlView } from "../../screen.ts";
import { namedColor } from "../colors.ts";
import { Control } from "../control.ts";
import { events } from "../events.ts";
import { arrowStep } from "../keys.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";
import { parse } from "./date_texts.ts";

/** By the value of `DateTimePickerFormat`. */
const STYLES: Record<number, string> = { 1: "D", 2: "d", 4: "T" };

/** It shows as a combo box with nothing to pick, so only code changes its date. */
class DateTimePicker extends Control {
  override kind: ControlKind = "combo-box";
  override isSelectable = true;
  override ownBackColor = namedColor("Window");
  value = now();
  earliest: Moment = new DateTime(dayNumber(1753, 1, 1) * DAY);
  latest: Moment = new DateTime(dayNumber(9998, 12, 31) * DAY);
  format = 1;
  customFormat: string | null = null;
  override text = this.#caption();

  override details(): Partial<ControlView> {
    return { items: [], selected: -1 };
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0;
  }

  override *setText(text: string): Task {
    if (text === this.text) return;
    yield* this.setValue(text ? parse(text) : now());
  }

  *setValue(value: Moment): Task {
    requireOrder(this.earliest, value, this.latest);
    const hasChanged = value.milliseconds !== this.value.milliseconds;
    this.value = value;
    yield* super.setText(this.#caption());
    if (hasChanged) yield* this.raise("ValueChanged");
  }

  /** After a limit or the format has changed. */
  *refresh(): Task {
    const { earliest, value, latest } = this;
    requireOrder(earliest, latest);
    yield* this.setValue(
      [earliest, value, latest].sort((a, b) =>
        a.milliseconds - b.milliseconds
      )[1],
    );
  }

  #caption(): string {
    return this.value.format(STYLES[this.format] ?? (this.customFormat || "d"));
  }
}

function requireOrder(...dates: Moment[]): void {
  if (
    dates.every((date, i) =>
      i === 0 || date.milliseconds >= dates[i - 1].milliseconds
    )
  ) return;
  throw thrown(
    "ArgumentOutOfRangeException",
    "'Value' should be between 'MinDate' and 'MaxDate'.",
  );
}

function setting(
  key: "earliest" | "latest" | "format" | "customFormat",
): Accessors {
  return {
    get: (picker: DateTimePicker) => picker[key],
    *set(picker: DateTimePicker, value: never) {
      picker[key] = value;
      yield* picker.refresh();
    },
  };
}

addFamily(() => {
  library.defineEnum(
    `${FORMS}.DateTimePickerFormat`,
    "Long=1 Short Time=4 Custom=8",
  );
  defineWidget("DateTimePicker : Control", {
    "DateTime Value": {
      get: ({ value }: DateTimePicker) => value,
      *set(picker: DateTimePicker, value: Moment) {
        yield* picker.setValue(value);
      },
    },
    "DateTime MinDate": setting("earliest"),
    "DateTime MaxDate": setting("latest"),
    "DateTimePickerFormat Format": setting("format"),
    "string? CustomFormat": setting("customFormat"),
    ...cosmetic("bool", "ShowUpDown ShowCheckBox"),
    ...cosmetic("bool", "Checked", true),
    ...cosmetic("Font?", "CalendarFont"),
    ...cosmetic(
      "Color",
      "CalendarForeColor CalendarMonthBackground CalendarTitleBackColor CalendarTitleForeColor CalendarTrailingForeColor",
    ),
    // Its calendar never drops down.
    ...events("", "ValueChanged DropDown CloseUp"),
  }, () => new DateTimePicker(200, 20));
});
