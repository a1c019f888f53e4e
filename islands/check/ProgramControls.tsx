// Unseen mirrors of the painted controls, for a screen reader and a phone's keyboard. They hold
// nothing of their own: the program has the focus, the caret and the hit test.
import type { CSSProperties, JSX } from "preact";
import type { Box } from "../../engine/shapes.ts";
import type { ControlView, ProgramInput } from "../../runtime/mod.ts";
import {
  closeButtonOf,
  inPicture,
  type Layout,
} from "../../workers/check/layout.ts";
import { type MirrorProps, TextMirror } from "./TextMirror.tsx";

const PRESSABLE = ["button", "check-box", "radio-button", "menu-item"];

type Send = (input: ProgramInput) => void;

export function ProgramControls(
  { layout, send }: { layout: Layout; send: Send },
): JSX.Element {
  const place = ({ x, y, width, height }: Box): CSSProperties => ({
    left: `${100 * x / layout.width}%`,
    top: `${100 * y / layout.height}%`,
    width: `${100 * width / layout.width}%`,
    height: `${100 * height / layout.height}%`,
  });
  // In the order of their making, so that raising a window doesn't move the focused control.
  const windows = [...layout.windows].sort((a, b) => a.window.id - b.window.id);
  return (
    <>
      {windows.map((placed) => {
        const { id, title, controls, enabled, lacksCloseButton } =
          placed.window;
        const shown = controls.filter(({ visible }) => visible)
          .sort((a, b) => a.y - b.y || a.x - b.x);
        return (
          <div
            key={id}
            class="program-controls"
            role="group"
            aria-label={title || "A window with no title"}
            data-front={enabled && placed === layout.windows.at(-1) ||
              undefined}
          >
            {shown.map((control) => {
              const Control = componentFor(control);
              return Control && (
                <Control
                  key={control.id}
                  control={control}
                  label={captionBefore(control, shown)}
                  style={place(inPicture(placed, control.clip))}
                  send={send}
                />
              );
            })}
            {placed.titleBar && !lacksCloseButton && (
              <button
                type="button"
                tabIndex={-1}
                aria-label={`Close ${title}`}
                style={place(closeButtonOf(placed.titleBar))}
                onClick={() => send({ type: "close", window: id })}
              />
            )}
          </div>
        );
      })}
    </>
  );
}

function componentFor(
  { kind, items }: ControlView,
): ((props: MirrorProps) => JSX.Element) | undefined {
  if (PRESSABLE.includes(kind)) return Pressable;
  if (kind === "text-box") return TextMirror;
  if (kind === "track-bar") return Slider;
  return items && Choice;
}

/** The nearest label to the left of a box or above it, which is what names it for a person. */
function captionBefore(box: Box, controls: ControlView[]): string {
  const distance = ({ x, y }: Box): number =>
    Math.hypot(box.x - x, 4 * (box.y - y));
  const [nearest] = controls.filter(({ kind, text, x, y }) =>
    kind === "label" && text && x < box.x + box.width && y < box.y + box.height
  ).sort((a, b) => distance(a) - distance(b));
  return nearest?.text ?? "A box with no label";
}

function Pressable({ control, style, send }: MirrorProps): JSX.Element {
  const { id, kind, text, enabled, checked, isOpen } = control;
  return (
    <button
      type="button"
      data-control={id}
      tabIndex={-1}
      aria-label={text || "A button with no text"}
      aria-disabled={!enabled}
      aria-pressed={kind === "menu-item" ? checked || undefined : checked}
      aria-expanded={isOpen}
      style={style}
      onClick={() => send({ type: "press", control: id })}
    />
  );
}

function Choice({ control, label, style, send }: MirrorProps): JSX.Element {
  const { id, items = [], selected = -1, enabled, text } = control;
  const rowId = (index: number): string => `program-row-${id}-${index}`;
  return (
    <div
      role="listbox"
      data-control={id}
      tabIndex={-1}
      aria-label={selected < 0 && text ? `${label} ${text}` : label}
      aria-disabled={!enabled}
      aria-activedescendant={selected < 0 ? undefined : rowId(selected)}
      style={style}
    >
      {items.map((item, index) => (
        <div
          key={index}
          id={rowId(index)}
          role="option"
          aria-label={item}
          aria-selected={index === selected}
          onClick={() => send({ type: "choose", control: id, index })}
        />
      ))}
    </div>
  );
}

function Slider({ control, label, style }: MirrorProps): JSX.Element {
  return (
    <div
      role="slider"
      data-control={control.id}
      tabIndex={-1}
      aria-label={label}
      aria-disabled={!control.enabled}
      aria-valuenow={Math.round(100 * control.fraction!)}
      style={style}
    />
  );
}
