import { addFamily, FORMS } from "./family.ts";
import { type Accessors, stored } from "../../binder/library.ts";
import { library, thrown } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Thrown } from "../../evaluator/values.ts";
import {
  add,
  compare,
  type Decimal,
  fromWhole,
  negate,
  parse,
} from "../../numbers/decimal.ts";
import "../../numbers/members.ts";
import { type Place, unsupported } from "../../problem.ts";
import { type EventArgs, events, KeyEventArgs } from "../events.ts";
import { KEY, KEY_CODE } from "../keys.ts";
import { cosmetic } from "../properties.ts";
import { BORDERED, defineWidget } from "../widgets.ts";
import { UpDown } from "./arrows.ts";

const MOST_PLACES = 99;
const ZERO = fromWhole(0);

/** What is typed becomes its value only on Enter, on an arrow, on losing the focus, or when `Value` is read. */
class NumericUpDown extends UpDown {
  override text = "0";
  value = ZERO;
  minimum = ZERO;
  maximum = fromWhole(100);
  increment = fromWhole(1);
  places = 0;
  hasSeparators = false;
  usesArrowKeys = true;
  #isInitializing = false;
  #isEdited = false;

  override *setInitializing(isInitializing: boolean): Task {
    this.#isInitializing = isInitializing;
    if (isInitializing) return;
    yield* this.keepInRange();
    yield* this.show();
  }

  /** It acts after the handlers, even on a key that they have dealt with. */
  override *raise(event: string, args?: EventArgs): Task {
    yield* super.raise(event, args);
    if (event === "LostFocus") yield* this.commit();
    if (event !== "KeyDown" || !(args instanceof KeyEventArgs)) return;
    const { keyData } = args;
    if ((keyData & KEY_CODE) === KEY.enter) yield* this.commit();
    if (this.usesArrowKeys && (keyData === KEY.up || keyData === KEY.down)) {
      yield* this.step(keyData === KEY.up);
    }
  }

  override *typeCharacter(code: number): Task {
    if (code === KEY.back || /[\d.,-]/.test(String.fromCharCode(code))) {
      yield* super.typeCharacter(code);
    }
  }

  override *replaceSelection(added: string, source?: Place): Task {
    this.#isEdited ||= added !== "" || this.selectionLength > 0;
    yield* super.replaceSelection(added, source);
  }

  override *setText(text: string, source?: Place): Task {
    this.#isEdited ||= text !== this.text;
    yield* super.setText(text, source);
    yield* this.commit();
  }

  *setValue(value: Decimal): Task {
    if (compare(value, this.value) === 0) return;
    if (!this.#isInitializing && this.#nearest(value) !== value) {
      throw invalid("Value", value.formatted(null), "'Minimum' and 'Maximum'");
    }
    this.value = value;
    yield* this.raise("ValueChanged");
    yield* this.show(true);
  }

  *keepInRange(): Task {
    yield* this.setValue(this.#nearest(this.value));
  }

  *step(isUp: boolean): Task {
    yield* this.#readEdit();
    const { value, increment } = this;
    let next = isUp ? this.maximum : this.minimum;
    try {
      next = add(value, isUp ? increment : negate(increment));
    } catch (overflow) {
      if (!(overflow instanceof Thrown)) throw overflow;
    }
    yield* this.setValue(this.#nearest(next));
  }

  *commit(): Task {
    if (!this.#isEdited) return;
    yield* this.#readEdit();
    yield* this.show();
  }

  /** A box that is empty, or has only a minus sign, stays so until its value changes. */
  *show(hasChanged = false): Task {
    if (this.#isInitializing) return;
    yield* this.#readEdit();
    if (!hasChanged && /^-?$/.test(this.text)) return;
    const style = `${this.hasSeparators ? "N" : "F"}${this.places}`;
    yield* super.setText(this.value.formatted(style));
  }

  /** Windows Forms swallows any exception here, even one from a `ValueChanged` handler. */
  *#readEdit(): Task {
    if (!this.#isEdited) return;
    try {
      yield* this.setValue(this.#nearest(parse(this.text)));
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
    }
    this.#isEdited = false;
  }

  #nearest(value: Decimal): Decimal {
    if (compare(value, this.minimum) < 0) return this.minimum;
    return compare(value, this.maximum) > 0 ? this.maximum : value;
  }
}

function invalid(name: string, value: string | number, range?: string): Thrown {
  return thrown(
    "ArgumentOutOfRangeException",
    `Value of '${value}' is not valid for '${name}'.` +
      (range ? ` '${name}' should be between ${range}.` : ""),
  );
}

/** The other limit gives way to one that passes it. */
function limit(key: "minimum" | "maximum"): Accessors {
  return {
    get: (box: NumericUpDown) => box[key],
    *set(box: NumericUpDown, value: Decimal) {
      box[key] = value;
      if (compare(box.minimum, box.maximum) > 0) {
        box.minimum = box.maximum = value;
      }
      yield* box.keepInRange();
    },
  };
}

addFamily(() => {
  library.defineEnum(`${FORMS}.LeftRightAlignment`, "Left Right");
  defineWidget("NumericUpDown : Control, ISupportInitialize", {
    "decimal Value": {
      *get(box: NumericUpDown): Task<Decimal> {
        yield* box.commit();
        return box.value;
      },
      *set(box: NumericUpDown, value: Decimal) {
        yield* box.setValue(value);
      },
    },
    "decimal Minimum": limit("minimum"),
    "decimal Maximum": limit("maximum"),
    "decimal Increment": {
      get: ({ increment }: NumericUpDown) => increment,
      set: (box: NumericUpDown, increment: Decimal) => {
        if (compare(increment, ZERO) < 0) {
          throw invalid("Increment", increment.formatted(null));
        }
        box.increment = increment;
      },
    },
    "int DecimalPlaces": {
      get: ({ places }: NumericUpDown) => places,
      *set(box: NumericUpDown, places: number) {
        if (places < 0 || places > MOST_PLACES) {
          throw invalid("DecimalPlaces", places, `0 and ${MOST_PLACES}`);
        }
        box.places = places;
        yield* box.show();
      },
    },
    "bool ThousandsSeparator": {
      get: ({ hasSeparators }: NumericUpDown) => hasSeparators,
      *set(box: NumericUpDown, hasSeparators: boolean) {
        box.hasSeparators = hasSeparators;
        yield* box.show();
      },
    },
    *"void UpButton()"(box: NumericUpDown) {
      yield* box.step(true);
    },
    *"void DownButton()"(box: NumericUpDown) {
      yield* box.step(false);
    },
    "bool ReadOnly": stored<NumericUpDown>("isReadOnly"),
    "bool InterceptArrowKeys": stored<NumericUpDown>("usesArrowKeys"),
    "ControlCollection Controls": () => {
      throw unsupported("the controls inside a NumericUpDown");
    },
    ...BORDERED,
    ...cosmetic("HorizontalAlignment", "TextAlign"),
    ...cosmetic("LeftRightAlignment", "UpDownAlign", 1),
    ...events("", "ValueChanged"),
  }, () => new NumericUpDown());
});
