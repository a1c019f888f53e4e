// What a small text editor asks of its box.
import { addFamily, FORMS } from "./family.ts";
import { each, harmless, stored } from "../../binder/library.ts";
import { costly } from "../../common/costs.ts";
import { library, outOfRange } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { unsupported } from "../../problem.ts";
import { defineEventKind } from "../events.ts";
import { cosmetic } from "../properties.ts";
import type { TextBox } from "../text_box.ts";
import { readAll, writeAll } from "./files.ts";

const FINDS = { wholeWord: 2, matchCase: 4, noHighlight: 8, reverse: 16 };
const PLAIN_TEXT = 1;
const LETTER = /[\p{L}\d]/u;

function find(
  box: TextBox,
  wanted: string,
  from: number,
  to: number,
  options: number,
): number {
  machine.spend(box.text.length);
  if (from < 0 || from > box.text.length) throw outOfRange();
  const [text, part] = [box.text, wanted].map((text) =>
    options & FINDS.matchCase ? text : text.toLowerCase()
  );
  const isApart = (at: number) =>
    !LETTER.test((text[at - 1] ?? "") + (text[at + part.length] ?? ""));
  const places: number[] = [];
  for (
    let at = text.indexOf(part, from);
    part && at >= 0;
    at = text.indexOf(part, at + 1)
  ) {
    const isWithin = to < 0 || at + part.length <= to;
    if (isWithin && (!(options & FINDS.wholeWord) || isApart(at))) {
      places.push(at);
    }
  }
  const place = places.at(options & FINDS.reverse ? -1 : 0) ?? -1;
  if (place >= 0 && !(options & FINDS.noHighlight)) {
    box.select(place, part.length);
  }
  return place;
}

/** Only a line that has been ended counts, though Windows also counts one that wraps. */
function lineAt({ text }: TextBox, index: number): number {
  machine.spend(text.length / 8);
  return text.slice(0, index).split("\n").length - 1;
}

function startOfLine({ text }: TextBox, line: number): number {
  if (line < 0) throw outOfRange();
  machine.spend(text.length / 8);
  const lines = text.split("\n");
  return line < lines.length ? lines.slice(0, line).join("").length + line : -1;
}

function requirePlain(kind: number | undefined): void {
  if (kind !== PLAIN_TEXT) throw unsupported("a file of rich text");
}

function defineRichText(): void {
  library.defineEnum(
    `${FORMS}.RichTextBoxFinds`,
    "None WholeWord=2 MatchCase=4 NoHighlight=8 Reverse=16",
  );
  library.defineEnum(
    `${FORMS}.RichTextBoxStreamType`,
    "RichText PlainText RichNoOleObjs TextTextOleObjs UnicodePlainText",
  );
  defineEventKind(`${FORMS}.LinkClicked`, {});
  library.extend(library.type("RichTextBox"), {
    ...costly({
      ...each(
        "int Find(string) | int Find(string, RichTextBoxFinds)",
        (box: TextBox, wanted: string, options = 0) =>
          find(box, wanted, 0, -1, options),
      ),
      "int Find(string, int, RichTextBoxFinds)": (
        box: TextBox,
        wanted: string,
        from: number,
        options: number,
      ) => find(box, wanted, from, -1, options),
      "int Find(string, int, int, RichTextBoxFinds)": find,
    }),
    ...each(
      "void LoadFile(string) | void LoadFile(string, RichTextBoxStreamType)",
      function* (box: TextBox, path: string, kind?: number): Task {
        const text = readAll(path);
        requirePlain(kind);
        yield* box.setText(text.replaceAll("\r\n", "\n"));
      },
    ),
    ...each(
      "void SaveFile(string) | void SaveFile(string, RichTextBoxStreamType)",
      ({ text }: TextBox, path: string, kind?: number) => {
        requirePlain(kind);
        writeAll(path, text.replace(/\r?\n/g, "\r\n"));
      },
    ),
    "bool CanRedo": ({ isUndone }: TextBox) => isUndone,
    *"void Redo()"(box: TextBox): Task {
      if (box.isUndone) yield* box.undo();
    },
    ...cosmetic("bool", "SelectionBullet"),
    ...cosmetic(
      "int",
      "SelectionIndent SelectionRightIndent SelectionHangingIndent SelectionCharOffset",
    ),
    // Its links are plain text here, so this is never raised.
    "LinkClickedEventHandler? LinkClicked": { get: harmless, set: harmless },
  });
}

addFamily(() => {
  defineRichText();
  library.extend(library.type("TextBoxBase"), {
    "bool CanUndo": ({ canUndo }: TextBox) => canUndo,
    "void ClearUndo()": (box: TextBox) => box.forgetUndo(),
    "bool Modified": stored<TextBox>("isModified"),
    "int GetLineFromCharIndex(int)": lineAt,
    "int GetFirstCharIndexFromLine(int)": startOfLine,
    "int GetFirstCharIndexOfCurrentLine()": (box: TextBox) =>
      startOfLine(box, lineAt(box, box.selectionStart)),
  });
});
