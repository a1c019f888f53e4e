// Errors and cited lines, in the editor. They move with their lines as the text is edited.
import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  WidgetType,
} from "@codemirror/view";
import { withoutBackticks } from "../../engine/sentences.ts";
import type { Mark } from "./marks.ts";

class Message extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), {
      className: "code-message",
      textContent: withoutBackticks(this.text),
    });
  }
}

export const setMarks = StateEffect.define<Mark[]>();

export const lineMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { changes, effects, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value;
    if (!marks) return old.map(changes);
    const ranges = marks.filter(({ line }) => line >= 1 && line <= newDoc.lines)
      .flatMap(({ line, message }) => {
        const { from, to } = newDoc.line(line);
        const widget = message &&
          Decoration.widget({
            widget: new Message(message),
            block: true,
            side: 1,
          });
        return [
          Decoration.line({ class: "code-marked" }).range(from),
          ...widget ? [widget.range(to)] : [],
        ];
      });
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
