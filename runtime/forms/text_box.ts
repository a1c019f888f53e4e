import { isOtherwise } from "../assumptions.ts";
import { harmless, type Members, stored } from "../binder/library.ts";
import { joinTexts } from "../common/costs.ts";
import { library, outOfRange } from "../csharp/objects.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import { Sequence } from "../evaluator/values.ts";
import { stepFrom } from "../metrics/letters.ts";
import type { Place } from "../problem.ts";
import type { ControlKind, ControlView } from "../screen.ts";
import { type Font, namedColor } from "./colors.ts";
import { Control, type Pointing } from "./control.ts";
import { arrowStep, KEY } from "./keys.ts";
import { cosmetic, shown } from "./properties.ts";
import { editByKey, selectByMouse } from "./text_editing.ts";
import { BORDERED, defineWidget } from "./widgets.ts";

const ALIGNMENTS = ["left", "right", "center"] as const;

export class TextBox extends Control {
  override kind: ControlKind = "text-box";
  override isSelectable = true;
  override canBeTransparent = false;
  override ownBackColor = namedColor("Window");
  override ownForeColor = namedColor("WindowText");
  passwordCharacter = 0;
  usesSystemPassword = false;
  isReadOnly = false;
  isMultiline = false;
  acceptsReturn = false;
  placeholder: string | null = "";
  /** With no length, the start is the caret. */
  selectionStart = 0;
  selectionLength = 0;
  maxLength = 32767;
  alignment = 0;
  casing = 0;
  /** A person has changed its text. */
  isModified = false;
  /** Until there has been one, getting the focus from the keyboard selects everything. */
  #hasHadSelection = false;
  #ignoresMask = false;
  #isCaretAtStart = false;
  /** How it was before the latest run of typing, and where that run has got to. */
  #undone?: {
    text: string;
    start: number;
    length: number;
    end?: number;
    isRedo?: boolean;
  };

  constructor() {
    super(100, 20);
  }

  override get hasFixedHeight(): boolean {
    return !this.isMultiline;
  }

  get shownText(): string {
    return this.details().text!;
  }

  override details(): Partial<ControlView> {
    const mask = this.#ignoresMask
      ? ""
      : this.usesSystemPassword
      ? "●"
      : this.passwordCharacter
      ? String.fromCharCode(this.passwordCharacter)
      : "";
    const text = mask ? mask.repeat(this.text.length) : this.text;
    const start = this.selectionStart;
    const end = start + this.selectionLength;
    return {
      text,
      masked: mask !== "",
      selection: this.#isCaretAtStart
        ? { anchor: end, caret: start }
        : { anchor: start, caret: end },
      isMultiline: this.isMultiline,
      isReadOnly: this.isReadOnly,
      ...!text && this.placeholder && { placeholder: this.placeholder },
      textAlign: ALIGNMENTS[this.alignment] ?? "left",
    };
  }

  override *load(): Task {
    this.#ignoresMask = this.isMultiline &&
      (this.usesSystemPassword || this.passwordCharacter !== 0) &&
      isOtherwise(
        "A Multiline text box hides a password on some versions of Windows, and shows it on others.",
      );
    yield* super.load();
  }

  override *setText(text: string, source?: Place): Task {
    if (text !== this.text) {
      this.selectionStart = this.selectionLength = 0;
      this.#hasHadSelection = false;
      this.#undone = undefined;
      this.isModified = false;
    }
    yield* super.setText(this.#cased(text), source);
  }

  select(start: number, length: number): void {
    const { selectionStart, selectionLength } = this;
    this.selectionStart = Math.min(start, this.text.length);
    this.selectionLength = Math.min(
      length,
      this.text.length - this.selectionStart,
    );
    this.#hasHadSelection = true;
    this.#isCaretAtStart = false;
    if (
      selectionStart !== this.selectionStart ||
      selectionLength !== this.selectionLength
    ) this.touch();
  }

  /** As a person does, in either direction. */
  selectBetween(anchor: number, caret: number): void {
    this.select(Math.min(anchor, caret), Math.abs(caret - anchor));
    this.#isCaretAtStart = caret < anchor;
    this.touch();
  }

  /** The caret ends up after what is put in. */
  *replaceSelection(added: string, source?: Place): Task {
    const { text, selectionStart: start, selectionLength: length } = this;
    machine.spend(text.length / 64);
    machine.requireRoom(text.length + added.length);
    this.selectionStart += added.length;
    this.selectionLength = 0;
    this.#hasHadSelection = true;
    if (length > 0) this.touch();
    yield* super.setText(
      text.slice(0, start) + this.#cased(added) + text.slice(start + length),
      source,
    );
  }

  override *enter(): Task {
    if (!this.#hasHadSelection) this.select(0, this.text.length);
    yield* super.enter();
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0 ||
      keyData === KEY.enter && this.isMultiline && this.acceptsReturn;
  }

  override *useKey(keyData: number): Task {
    yield* editByKey(this, keyData);
  }

  // deno-lint-ignore require-yield
  override *usePointer(pointing: Pointing): Task {
    selectByMouse(this, pointing);
  }

  *typeCharacter(code: number): Task {
    if (this.isReadOnly) return;
    const { text, selectionStart: start, selectionLength: length } = this;
    if (code === KEY.back) {
      if (length === 0) this.selectBetween(stepFrom(text, start, -1), start);
      yield* this.paste("");
    } else if (code === KEY.enter && this.isMultiline) yield* this.paste("\n");
    else if (code >= KEY.space) yield* this.paste(String.fromCharCode(code));
  }

  /** A person's edit. No line of the program does this, so the text's source stays as it is. */
  *paste(pasted: string): Task {
    const { text, selectionStart: start, selectionLength: length } = this;
    const lines = pasted.split(/\r?\n/);
    const room = (this.maxLength || Infinity) - text.length + length;
    const added = (this.isMultiline ? lines.join("\r\n") : lines[0])
      .slice(0, Math.max(room, 0));
    if (this.isReadOnly || pasted && !added) return;
    if (length > 0 || this.#undone?.end !== start) {
      this.#undone = { text, start, length };
    }
    this.#undone.end = start + added.length;
    this.isModified = true;
    yield* this.replaceSelection(added, this.source);
  }

  /** Its last change was an undo, which another would take back. */
  get isUndone(): boolean {
    return this.#undone?.isRedo ?? false;
  }

  get canUndo(): boolean {
    return this.#undone !== undefined;
  }

  forgetUndo(): void {
    this.#undone = undefined;
  }

  /** As on Windows, there is one step, and a second undo takes back the first. */
  *undo(): Task {
    const { text, selectionStart: start, selectionLength: length } = this;
    const undone = this.#undone;
    if (!undone || this.isReadOnly) return;
    this.select(0, text.length);
    yield* this.replaceSelection(undone.text, this.source);
    this.select(undone.start, undone.length);
    this.#undone = { text, start, length, isRedo: !undone.isRedo };
  }

  #cased(text: string): string {
    if (this.casing === 0) return text;
    return this.casing === 1 ? text.toUpperCase() : text.toLowerCase();
  }
}

function select(box: TextBox, start: number, length: number): void {
  if (start < 0) throw outOfRange();
  box.select(start, Math.max(length, 0));
}

const TEXT_BOX: Members = {
  ...BORDERED,
  "bool ReadOnly": stored<TextBox>("isReadOnly"),
  "bool Multiline": stored<TextBox>("isMultiline"),
  "int MaxLength": stored<TextBox>("maxLength"),
  "int TextLength": ({ text }: TextBox) => text.length,
  "string[]? Lines": {
    get: (
      { text }: TextBox,
    ) => (machine.spend(text.length),
      new Sequence(text ? text.split(/\r?\n/) : [])),
    *set(box: TextBox, lines: Sequence<string | null> | null) {
      const items = lines?.items ?? [];
      yield* box.setText(joinTexts(items.map((line) => line ?? ""), "\r\n"));
    },
  },
  *"void Clear()"(box: TextBox) {
    yield* box.setText("");
  },
  *"void AppendText(string?)"(box: TextBox, more: string | null) {
    box.select(box.text.length, 0);
    yield* box.replaceSelection(more ?? "");
  },
  "void SelectAll()": (box: TextBox) => box.select(0, box.text.length),
  "void DeselectAll()": (box: TextBox) => box.select(box.selectionStart, 0),
  "void Select(int, int)": select,
  "int SelectionStart": {
    get: ({ selectionStart }: TextBox) => selectionStart,
    set: (box: TextBox, start: number) =>
      select(box, start, box.selectionLength),
  },
  "int SelectionLength": {
    get: ({ selectionLength }: TextBox) => selectionLength,
    set: (box: TextBox, length: number) =>
      select(box, box.selectionStart, length),
  },
  "string? SelectedText": {
    get: ({ text, selectionStart, selectionLength }: TextBox) =>
      text.slice(selectionStart, selectionStart + selectionLength),
    *set(box: TextBox, text: string | null) {
      yield* box.replaceSelection(text ?? "");
    },
  },
  "void ScrollToCaret()": harmless,
  "bool AcceptsReturn": stored<TextBox>("acceptsReturn"),
  ...cosmetic("bool", "WordWrap HideSelection ShortcutsEnabled", true),
  ...cosmetic("bool", "AcceptsTab"),
};

export const SINGLE_LINE: Members = {
  "char PasswordChar": shown<TextBox>("passwordCharacter"),
  "bool UseSystemPasswordChar": shown<TextBox>("usesSystemPassword"),
  "HorizontalAlignment TextAlign": shown<TextBox>("alignment"),
};

export function defineTextBoxes(): void {
  library.define("class System.Windows.Forms.TextBoxBase : Control", TEXT_BOX);
  defineWidget("TextBox : TextBoxBase", {
    ...SINGLE_LINE,
    "CharacterCasing CharacterCasing": stored<TextBox>("casing"),
    ...cosmetic("ScrollBars", "ScrollBars"),
    "string? PlaceholderText": shown<TextBox>("placeholder"),
  }, () => new TextBox());
  defineWidget(
    "RichTextBox : TextBoxBase",
    {
      ...cosmetic("RichTextBoxScrollBars", "ScrollBars"),
      ...cosmetic("Color", "SelectionColor SelectionBackColor"),
      ...cosmetic("HorizontalAlignment", "SelectionAlignment"),
      "Font SelectionFont": {
        get: ({ settings, font }: TextBox) =>
          settings.get("SelectionFont") ?? font,
        set: ({ settings }: TextBox, font: Font) =>
          settings.set("SelectionFont", font),
      },
      ...cosmetic("bool", "DetectUrls"),
    },
    () => Object.assign(new TextBox(), { isMultiline: true, height: 96 }),
  );
}
