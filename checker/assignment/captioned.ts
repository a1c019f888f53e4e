// What can be used in a window, each under the caption that a person would know it by.
import {
  type Box,
  type Caption,
  captionOf,
  controlsIn,
  type ControlView,
  type Frame,
  isButton,
  labelOf,
} from "../kit.ts";

export interface Captioned {
  /** The same in every run. */
  id: string;
  caption: string;
  box: Box;
  /** Absent for words that are drawn. */
  control?: ControlView;
  /** For an item of a list. */
  index?: number;
}

/** The label beside or above something. It may have numbers in it, as "Tip (15%):" has. */
export function labelFor(thing: Caption, captions: Caption[]): string {
  const labels = captions.filter(({ text, control }) =>
    /\p{L}/u.test(text) && (!control || control.id !== thing.control?.id)
  );
  const wordy = labels.map((label) => ({
    ...label,
    text: label.text.replace(/\d/g, ""),
  }));
  return labels[wordy.indexOf(labelOf(thing, wordy)!)]?.text ?? "";
}

/** A box with no label may be alone in a group, whose title then names it. */
export function captionedOf(
  control: ControlView,
  { window, captions }: Frame,
): Captioned {
  const group = window.controls.find(({ id, kind }) =>
    id === control.parent && kind === "group-box"
  );
  const isAlone = !window.controls.some(({ id, parent, kind }) =>
    parent === control.parent && kind === control.kind && id !== control.id
  );
  const caption = labelFor(captionOf(control), captions) ||
    control.placeholder || isAlone && group?.text || "";
  return { id: String(control.id), caption, box: control, control };
}

export function boxesIn(frame: Frame): Captioned[] {
  return controlsIn(frame.window, "text-box").filter((
    { enabled, isReadOnly },
  ) => enabled && !isReadOnly)
    .map((control) => captionedOf(control, frame));
}

/** Real buttons, the items of menus, and in a sketch any drawn words. */
export function buttonsIn({ window, captions }: Frame): Captioned[] {
  const isLeaf = ({ kind, isOpen, text }: ControlView): boolean =>
    kind === "menu-item" && isOpen === undefined && text !== "";
  const real = [
    ...controlsIn(window, "button").filter(({ isPart, text }) =>
      !isPart || text
    ),
    ...window.controls.filter(isLeaf),
  ];
  const drawn = captions.filter((one) =>
    !isButton(one) &&
    (window.kind === "sketch" ||
      one.control?.clickSource && one.control.kind === "label")
  );
  return [
    ...real.map(ownWords),
    ...drawn.map((one) =>
      one.control
        ? ownWords(one.control)
        : { id: one.text, caption: one.text, box: one }
    ),
  ];
}

/** Radio buttons, check boxes and the items of lists. */
export function choicesIn({ window }: Frame): Captioned[] {
  const ticked = controlsIn(window, "radio-button", "check-box");
  // Two groups may offer the same words, and then the group's title, or else the order, tells them apart.
  const toldApart = (control: ControlView): Captioned => {
    const twins = ticked.filter(({ text }) => text === control.text);
    const title = window.controls.find(({ id }) => id === control.parent)?.text;
    const caption = title
      ? `${control.text} in ${title}`
      : `${control.text} ${twins.indexOf(control) + 1}`;
    return twins.length > 1
      ? { ...ownWords(control), caption }
      : ownWords(control);
  };
  return [
    ...ticked.map(toldApart),
    ...controlsIn(window, "combo-box", "list-box").flatMap((control) =>
      control.items!.map((caption, index) => ({
        id: `${control.id}.${index}`,
        caption,
        box: control,
        control,
        index,
      }))
    ),
  ];
}

function ownWords(control: ControlView): Captioned {
  return {
    id: String(control.id),
    caption: control.text,
    box: control,
    control,
  };
}
