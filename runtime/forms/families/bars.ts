// Progress bars, track bars and scroll bars, which all hold a whole number within a range.
import { addFamily, FORMS } from "./family.ts";
import { type Members, stored } from "../../binder/library.ts";
import { library, thrown } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import { fractionAt, THUMB_LENGTH } from "../../metrics/contents.ts";
import type { ControlKind, ControlView } from "../../screen.ts";
import { Control, type Pointing } from "../control.ts";
import {
  defineEventKind,
  EventArgs,
  events,
  MouseEventArgs,
} from "../events.ts";
import { arrowStep, KEY, KEY_CODE } from "../keys.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

abstract class Bar extends Control {
  override canBeTransparent = false;
  minimum = 0;
  abstract maximum: number;
  value = 0;

  get fraction(): number {
    return (this.value - this.minimum) / (this.maximum - this.minimum || 1);
  }

  override details(): Partial<ControlView> {
    return { text: "", fraction: this.fraction };
  }

  nearest(value: number): number {
    return Math.max(this.minimum, Math.min(value, this.maximum));
  }

  setRange(minimum: number, maximum: number): void {
    Object.assign(this, { minimum, maximum });
    this.value = this.nearest(this.value);
    this.touch();
  }

  *setValue(value: number): Task {
    if (value === this.value) return;
    this.requireInRange(value);
    this.value = value;
    this.touch();
    yield* this.raise("ValueChanged");
  }

  protected requireInRange(value: number): void {
    if (value === this.nearest(value)) return;
    throw thrown(
      "ArgumentOutOfRangeException",
      `Value of '${value}' is not valid for 'Value'. 'Value' should be between 'minimum' and 'maximum'.`,
    );
  }
}

class ProgressBar extends Bar {
  override kind: ControlKind = "progress-bar";
  maximum = 100;
  step = 10;

  override setRange(minimum: number, maximum: number): void {
    if (minimum < 0) {
      throw thrown(
        "ArgumentOutOfRangeException",
        `Value of '${minimum}' is not valid. It must be at least 0.`,
      );
    }
    super.setRange(minimum, maximum);
  }
}

/** A bar with a thumb. */
abstract class Slider extends Bar {
  override kind: ControlKind = "track-bar";
  abstract largeChange: number;
  /** While the thumb is held: how far along from its middle, as a `fraction`. */
  #grip: number | undefined;
  /** Which way the press was from the thumb. */
  #side: number | undefined;

  protected abstract get runsBackwards(): boolean;
  protected abstract scrollTo(wanted: number): Task;

  override *usePointer({ phase, view, point }: Pointing): Task {
    const along = fractionAt(view, point);
    const at = this.runsBackwards ? 1 - along : along;
    if (phase === "down") {
      const grip = at - this.fraction;
      const length = view.isVertical ? this.height : this.width;
      const isOnThumb = Math.abs(grip) * length <= THUMB_LENGTH;
      this.#grip = isOnThumb ? grip : undefined;
      this.#side = isOnThumb ? 0 : Math.sign(grip);
    } else if (phase === "drag" && this.#grip !== undefined) {
      const range = this.maximum - this.minimum;
      yield* this.scrollTo(
        this.minimum + Math.round((at - this.#grip) * range),
      );
    }
  }

  /** A click beside the thumb moves it a large step that way, and raises no event of its own. */
  override *click(args?: EventArgs): Task {
    // A press of the whole control is at its middle.
    const side = this.#side ?? Math.sign(0.5 - this.fraction);
    this.#side = undefined;
    if (side === 0 || !(args instanceof MouseEventArgs)) return;
    yield* this.scrollTo(this.value + side * this.largeChange);
  }
}

class TrackBar extends Slider {
  override isSelectable = true;
  maximum = 10;
  smallChange = 1;
  largeChange = 5;
  isVertical = false;

  override details(): Partial<ControlView> {
    return { ...super.details(), isVertical: this.isVertical };
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0;
  }

  /** Up and down move the thumb that way on an upright bar, whose maximum is at the top. */
  override *useKey(keyData: number): Task {
    const key = keyData & KEY_CODE;
    if (key === KEY.home || key === KEY.end) {
      yield* this.scrollTo(
        (key === KEY.end) === this.isVertical ? this.minimum : this.maximum,
      );
    }
    yield* this.scrollTo(
      this.value +
        arrowStep(key) * (this.isVertical ? -1 : 1) * this.smallChange,
    );
  }

  protected get runsBackwards(): boolean {
    return false;
  }

  protected *scrollTo(wanted: number): Task {
    const value = this.nearest(wanted);
    if (value === this.value) return;
    this.value = value;
    this.touch();
    yield* this.raise("Scroll");
    yield* this.raise("ValueChanged");
  }
}

class ScrollEventArgs extends EventArgs {
  constructor(readonly old: number, public next: number) {
    super();
  }
}

/** It shows as a track bar. */
class ScrollBar extends Slider {
  maximum = 100;
  smallChange = 1;
  largeChange = 10;

  constructor(private readonly isVertical: boolean) {
    super(isVertical ? 17 : 80, isVertical ? 80 : 17);
  }

  /** An upright one has its maximum at the bottom. */
  override details(): Partial<ControlView> {
    const { isVertical, fraction } = this;
    return {
      text: "",
      isVertical,
      fraction: isVertical ? 1 - fraction : fraction,
    };
  }

  protected get runsBackwards(): boolean {
    return this.isVertical;
  }

  /** The thumb is a large step long, so a person can't reach the maximum. */
  protected *scrollTo(wanted: number): Task {
    const next = this.nearest(
      Math.min(wanted, this.maximum - this.largeChange + 1),
    );
    // The second event ends the scrolling, and only then has `Value` changed.
    for (let i = 0; i < 2; i++) {
      const scroll = new ScrollEventArgs(
        this.value,
        i === 0 ? next : this.value,
      );
      yield* this.raise("Scroll", scroll);
      yield* this.setValue(scroll.next);
    }
  }
}

const RANGE: Members = {
  "int Minimum": {
    get: ({ minimum }: Bar) => minimum,
    set: (bar: Bar, least: number) =>
      bar.setRange(least, Math.max(least, bar.maximum)),
  },
  "int Maximum": {
    get: ({ maximum }: Bar) => maximum,
    set: (bar: Bar, most: number) =>
      bar.setRange(Math.min(bar.minimum, most), most),
  },
  "int Value": {
    get: ({ value }: Bar) => value,
    *set(bar: Bar, value: number) {
      yield* bar.setValue(value);
    },
  },
};

function* increment(bar: ProgressBar, amount = bar.step): Task {
  yield* bar.setValue(bar.nearest(bar.value + amount));
}

addFamily(() => {
  library.defineEnum(`${FORMS}.ProgressBarStyle`, "Blocks Continuous Marquee");
  library.defineEnum(`${FORMS}.TickStyle`, "None TopLeft BottomRight Both");
  defineWidget("ProgressBar : Control", {
    ...RANGE,
    ...cosmetic("ProgressBarStyle", "Style"),
    ...cosmetic("int", "MarqueeAnimationSpeed", 100),
    "int Step": stored<ProgressBar>("step"),
    "void Increment(int)": increment,
    "void PerformStep()": increment,
  }, () => new ProgressBar(100, 23));
  defineWidget("TrackBar : Control, ISupportInitialize", {
    ...RANGE,
    "void SetRange(int, int)": (bar: Bar, least: number, most: number) =>
      bar.setRange(least, Math.max(least, most)),
    "int SmallChange": stored<TrackBar>("smallChange"),
    "int LargeChange": stored<TrackBar>("largeChange"),
    "Orientation Orientation": {
      get: ({ isVertical }: TrackBar) => Number(isVertical),
      *set(bar: TrackBar, orientation: number) {
        if (Boolean(orientation) === bar.isVertical) return;
        bar.isVertical = !bar.isVertical;
        yield* bar.setBounds({ width: bar.height, height: bar.width });
      },
    },
    ...cosmetic("int", "TickFrequency", 1),
    ...cosmetic("TickStyle", "TickStyle", 2),
    ...events("", "Scroll ValueChanged"),
  }, () => new TrackBar(104, 45));
  defineEventKind(`${FORMS}.Scroll`, {
    "int OldValue": ({ old }: ScrollEventArgs) => old,
    "int NewValue": stored<ScrollEventArgs>("next"),
  }, ScrollEventArgs);
  library.define(`class ${FORMS}.ScrollBar : Control`, {
    ...RANGE,
    "int SmallChange": stored<ScrollBar>("smallChange"),
    "int LargeChange": stored<ScrollBar>("largeChange"),
    ...events("", "ValueChanged"),
    // `events` would take the name `OnScroll` from a track bar.
    "ScrollEventHandler? Scroll": events("", "Scroll")["EventHandler? Scroll"],
  });
  defineWidget("HScrollBar : ScrollBar", {}, () => new ScrollBar(false));
  defineWidget("VScrollBar : ScrollBar", {}, () => new ScrollBar(true));
});
