import { addFamily, FORMS } from "./family.ts";
import { library } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { Place } from "../../problem.ts";
import type { ControlView } from "../../screen.ts";
import { Control } from "../control.ts";
import { defineEventKind, EventArgs, events } from "../events.ts";
import { KEY } from "../keys.ts";
import { cosmetic } from "../properties.ts";
import { SINGLE_LINE, TextBox } from "../text_box.ts";
import { defineWidget } from "../widgets.ts";
import { Mask } from "./mask.ts";

const FORMAT = { prompts: 1, literals: 2 };

class MaskInputRejectedEventArgs extends EventArgs {
  constructor(readonly position: number) {
    super();
  }
}

/** Without a mask, it is a plain text box. */
class MaskedTextBox extends TextBox {
  mask = new Mask("");
  format = FORMAT.literals;
  #shown = "";

  override details(): Partial<ControlView> {
    const details = super.details();
    return this.mask.pattern && !details.masked
      ? { ...details, text: this.#shown }
      : details;
  }

  /** What was typed stays, as far as the new mask takes it. */
  *setMask(pattern: string): Task {
    const { mask } = this;
    const typed = mask.pattern ? mask.text(false, false) : this.text;
    this.mask = Object.assign(new Mask(pattern), { prompt: mask.prompt });
    yield* this.setText(typed);
  }

  override *setText(text: string, source?: Place): Task {
    if (!this.mask.pattern) return yield* super.setText(text, source);
    this.mask.clear();
    let position = 0;
    for (const character of text) {
      position = yield* this.#put(character, position);
    }
    this.selectionStart = this.selectionLength = 0;
    yield* this.show(source);
  }

  /** A click puts the caret at the end of the text, which here means the first empty place. */
  override select(start: number, length: number): void {
    if (!this.mask.pattern) return super.select(start, length);
    const isAtEnd = start === this.text.length && length === 0;
    this.selectionStart = isAtEnd ? this.mask.firstEmpty(0) : start;
    this.selectionLength = length >= this.text.length && !isAtEnd
      ? this.#shown.length - start
      : length;
  }

  override *replaceSelection(added: string, source?: Place): Task {
    if (!this.mask.pattern) return yield* super.replaceSelection(added, source);
    this.mask.clear(
      this.selectionStart,
      this.selectionStart + this.selectionLength,
    );
    this.selectionLength = 0;
    for (const character of added) {
      this.selectionStart = yield* this.#put(character, this.selectionStart);
    }
    yield* this.show(source);
  }

  override *typeCharacter(code: number): Task {
    if (!this.mask.pattern || code !== KEY.back || this.isReadOnly) {
      return yield* super.typeCharacter(code);
    }
    if (this.selectionLength === 0) {
      this.selectionStart = this.mask.eraseBefore(this.selectionStart);
    }
    yield* this.replaceSelection("", this.source);
  }

  *show(source?: Place): Task {
    if (!this.mask.pattern) return;
    this.#shown = this.mask.text(true, true);
    this.touch();
    const text = this.mask.text(
      (this.format & FORMAT.prompts) > 0,
      (this.format & FORMAT.literals) > 0,
    );
    // A text box's own would move the caret.
    yield* Control.prototype.setText.call(this, text, source);
  }

  *#put(character: string, position: number): Task<number> {
    const next = this.mask.put(character, position);
    if (next === undefined) {
      yield* this.raise(
        "MaskInputRejected",
        new MaskInputRejectedEventArgs(position),
      );
    }
    return next ?? position;
  }
}

function* setMask(box: MaskedTextBox, pattern: string | null): Task {
  yield* box.setMask(pattern ?? "");
}

addFamily(() => {
  library.defineEnum(
    `${FORMS}.MaskFormat`,
    "ExcludePromptAndLiterals IncludePrompt IncludeLiterals IncludePromptAndLiterals",
  );
  defineEventKind(`${FORMS}.MaskInputRejected`, {
    "int Position": ({ position }: MaskInputRejectedEventArgs) => position,
  }, MaskInputRejectedEventArgs);
  defineWidget("MaskedTextBox : TextBoxBase", {
    ...SINGLE_LINE,
    "new(string)": setMask,
    "string? Mask": {
      get: ({ mask }: MaskedTextBox) => mask.pattern,
      set: setMask,
    },
    "bool MaskCompleted": ({ mask }: MaskedTextBox) => mask.isCompleted,
    "bool MaskFull": ({ mask }: MaskedTextBox) => mask.isFull,
    "char PromptChar": {
      get: ({ mask }: MaskedTextBox) => mask.prompt.charCodeAt(0),
      *set(box: MaskedTextBox, code: number) {
        box.mask.prompt = String.fromCharCode(code);
        yield* box.show();
      },
    },
    "MaskFormat TextMaskFormat": {
      get: ({ format }: MaskedTextBox) => format,
      *set(box: MaskedTextBox, format: number) {
        box.format = format;
        yield* box.show();
      },
    },
    ...cosmetic("Type?", "ValidatingType"),
    ...cosmetic("bool", "BeepOnError HidePromptOnLeave"),
    ...events("MaskInputRejected", "MaskInputRejected"),
  }, () => new MaskedTextBox());
});
