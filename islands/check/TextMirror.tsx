// An unseen copy of a program's text box. Keys never change it, as they go straight to the program.
// What does change it, such as a phone's keyboard or dictation, is passed on as an edit.
import type { CSSProperties, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ControlView, ProgramInput } from "../../runtime/mod.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;

export interface MirrorProps {
  control: ControlView;
  label: string;
  style: CSSProperties;
  send(input: ProgramInput): void;
}

interface Content {
  value: string;
  start: number;
  end: number;
}

export function TextMirror(
  { control, label, style, send }: MirrorProps,
): JSX.Element {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const known = useRef<Content>({ value: "", start: 0, end: 0 });
  const isComposing = useRef(false);
  const { id, text, selection, isMultiline, masked } = control;

  // A phone's keyboard loses its word if the text is changed under it.
  useLayoutEffect(() => {
    if (isComposing.current) return;
    const element = field.current!;
    const { anchor, caret } = selection!;
    const [value, before, through] = [
      text.length,
      Math.min(anchor, caret),
      Math.max(anchor, caret),
    ].map((end) => text.slice(0, end).replaceAll("\r\n", "\n"));
    if (element.value !== value) element.value = value;
    const now = contentOf(element);
    // Safari gives the focus to a box whose selection is set.
    if (
      document.activeElement === element &&
      (now.start !== before.length || now.end !== through.length)
    ) element.setSelectionRange(before.length, through.length);
    known.current = contentOf(element);
  });

  function select(start: number, end: number): void {
    const [anchor, caret] = [start, end].map((at) => offsetIn(text, at));
    send({ type: "select", control: id, anchor, caret });
  }

  /** It is sent as keys at the program's own caret where it can be, since this copy may be behind. */
  function sendEdit({ inputType = "", data }: Partial<InputEvent>): void {
    const [was, now] = [known.current, contentOf(field.current!)];
    known.current = now;
    // Chromium miscounts a password box's caret after an emoji.
    if (masked && inputType === "insertText" && data) {
      return send({ type: "type", text: data });
    }
    const end = was.value.length - (now.value.length - now.end);
    let start = 0;
    while (
      start < Math.min(was.start, end, now.end) &&
      was.value[start] === now.value[start]
    ) start++;
    const added = now.value.slice(start, now.end);
    const isAtCaret = end === was.end && was.start === was.end;
    if (end !== was.end || !isAtCaret && start !== was.start) {
      select(start, end);
    }
    const erased = isAtCaret ? [...was.value.slice(start, end)].length : 0;
    if (/Paste|Drop|Cut/.test(inputType) || !added && !erased) {
      send({ type: "paste", text: added });
    } else send({ type: "type", text: "\b".repeat(erased) + added });
  }

  function sendSelection(): void {
    const [was, now] = [known.current, contentOf(field.current!)];
    if (
      isComposing.current || document.activeElement !== field.current ||
      now.value !== was.value || now.start === was.start && now.end === was.end
    ) return;
    known.current = now;
    select(now.start, now.end);
  }

  const Element = (isMultiline ? "textarea" : "input") as "input";
  return (
    <Element
      ref={field}
      type={(masked && !isMultiline ? "password" : undefined) as "password"}
      data-control={id}
      tabIndex={-1}
      aria-label={label}
      disabled={!control.enabled}
      readOnly={control.isReadOnly}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      style={style}
      onInput={sendEdit}
      onCompositionStart={() => isComposing.current = true}
      onCompositionEnd={() => isComposing.current = false}
      onSelectionChange={sendSelection}
    />
  );
}

function contentOf({ value, selectionStart, selectionEnd }: Field): Content {
  return { value, start: selectionStart ?? 0, end: selectionEnd ?? 0 };
}

/** The program's line ends are two characters long, and the page's are one. */
function offsetIn(text: string, place: number): number {
  let offset = 0;
  while (place-- > 0) offset += text.startsWith("\r\n", offset) ? 2 : 1;
  return offset;
}
