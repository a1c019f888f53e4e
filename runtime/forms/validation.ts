// The `Validating` event, by which a control can keep the focus.
import type { Task } from "../evaluator/thread.ts";
import type { Control } from "./control.ts";
import { CancelEventArgs } from "./events.ts";
import type { Form } from "./form.ts";

const [NEVER, KEEPING_FOCUS] = [0, 1];

export function causesValidation({ settings }: Control): boolean {
  return settings.get("CausesValidation") !== false;
}

/** Returns whether none of them objects. */
export function* validate(controls: Control[]): Task<boolean> {
  let areValid = true;
  for (const control of controls.filter(causesValidation)) {
    const args = new CancelEventArgs();
    yield* control.raise("Validating", args);
    if (args.isCancelled) areValid = false;
    else yield* control.raise("Validated");
  }
  return areValid;
}

export class Validation {
  /** The control that was last left. It waits while the focus is on one that causes no validation. */
  #waiting: Control | undefined;
  #isBusy = false;
  /** The control that was last kept from getting the focus. It gets no click either. */
  refused: Control | undefined;

  constructor(private readonly form: Form) {}

  /** Returns the control that objects to the focus going from `left` to `next`, if one does. */
  *objectorTo(left: Control | null, next: Control): Task<Control | undefined> {
    const mode = this.form.settings.get("AutoValidate") ?? KEEPING_FOCUS;
    if (this.#isBusy || mode === NEVER) return undefined;
    this.refused = undefined;
    if (left && causesValidation(left)) this.#waiting ??= left;
    const waiting = this.#waiting;
    if (!waiting || !causesValidation(next)) return undefined;
    this.#waiting = undefined;
    this.#isBusy = true;
    try {
      for (
        let at: Control | undefined = waiting;
        at && !at.holds(next);
        at = at.parent
      ) {
        if (yield* validate([at])) continue;
        if (mode !== KEEPING_FOCUS) break;
        this.refused = next;
        return waiting;
      }
    } finally {
      this.#isBusy = false;
    }
  }
}
