// Reads the words that are on show, whether they are in controls or drawn, and pairs labels with things.
import type { Box } from "../../engine/shapes.ts";
import type { ControlView, Place, WindowView } from "../../runtime/mod.ts";
import { best } from "../statistics.ts";
import {
  areaOf,
  bottom,
  centre,
  containsPoint,
  isLevel,
  right,
} from "./boxes.ts";
import { type Figure, figuresIn, freshest } from "./figures.ts";
import { isLegible, isOnShow } from "./showing.ts";

export interface Caption extends Box {
  text: string;
  place: Place;
  /** Absent if the words are drawn. */
  control?: ControlView;
}

/** A label belongs to what is up to this many pixels to its right, or below it. */
const REACH = { across: 250, down: 60 };

export function captionsIn(
  window: WindowView,
  figures: Figure[] = figuresIn(window),
): Caption[] {
  const texts = figures.filter(({ kind }) => kind === "text");
  const drawn = [
    ...freshest(texts.filter(({ control }) => !control)),
    ...texts.filter(({ control }) => control),
  ]
    .filter((text) => isOnShow(text, figures, window))
    .map(({ x, y, width, height, shape, place }) => ({
      ...{ x, y, width, height, place },
      text: shape?.kind === "text" ? shape.text : "",
    }));
  const inControls = window.controls.map((control) => ({
    ...control.clip,
    text: control.kind === "list-box"
      ? control.items!.join("\n")
      : control.text,
    place: control.source,
    control,
  })).filter(({ text, control }) => text && isLegible(control, window));
  return [...drawn, ...inControls].filter((caption) =>
    caption.text.trim() !== "" && isInView(caption, window)
  );
}

/** Its left end may be in view although its middle is not, but half of its height must show. */
function isInView(caption: Caption, window: WindowView): boolean {
  const point = { x: Math.max(0, caption.x), y: centre(caption).y };
  return caption.width > 0 && right(caption) > 0 &&
    containsPoint(areaOf(window), point);
}

export function isButton({ control }: Caption): boolean {
  return control?.kind === "button" || control?.kind === "menu-item";
}

/** What a window says, apart from its buttons. */
export function textOf(window: WindowView): string {
  return captionsIn(window).filter((caption) => !isButton(caption)).map((
    { text },
  ) => text).join("\n");
}

/** How far a thing is from a label that might name it. It is below 1 for a label on its left. */
function distanceFrom(label: Box, thing: Box): number {
  const gap = thing.x - right(label);
  if (isLevel(label, thing) && thing.x > label.x && gap < REACH.across) {
    return Math.max(gap, 0) / REACH.across;
  }
  const isUnder = thing.y > label.y && thing.x < right(label) + 20 &&
    right(thing) > label.x && thing.y - bottom(label) < REACH.down;
  return isUnder
    ? 1 + thing.y - label.y + Math.abs(thing.x - label.x) / 10
    : Infinity;
}

/** The one of these things that a label names. */
export function namedBy<Thing extends Box>(
  label: Box,
  things: Thing[],
): Thing | undefined {
  return best(things, (thing) => -distanceFrom(label, thing));
}

/** The label that names a value. In a row of values, each one's label is above it. */
export function labelOf(
  value: Caption,
  captions: Caption[],
): Caption | undefined {
  const labels = captions.filter((one) =>
    one !== value && (one.control?.kind ?? "label") === "label"
  );
  return [true, false].map((isLeft) =>
    best(
      labels.filter((label) => distanceFrom(label, value) < 1 === isLeft),
      // Labels that are wider than their words may overlap, and then the later one is nearer.
      (label) => label.x / 1e6 - distanceFrom(label, value),
    )
  ).find((label) => label && !/\d/.test(label.text));
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Quoted words are matched whatever their case, spacing and punctuation. */
export function says(text: string, words: string): boolean {
  return lettersOf(text) === lettersOf(words);
}

/** The words are there, perhaps among others. */
export function mentions(text: string, words: string): boolean {
  const spaced = [...lettersOf(words)].join("[\\s_-]*");
  return new RegExp(`(?<!\\p{L})${spaced}(?!\\p{L})`, "iu").test(text);
}

/** The one that says just these words, or else the first that mentions them, or else is `alike`. */
export function saying<T extends { text: string }>(
  words: string,
  items: T[],
  alike?: RegExp,
): T | undefined {
  return items.find(({ text }) => says(text, words)) ??
    items.find(({ text }) => mentions(text, words)) ??
    items.find(({ text }) => alike?.test(text));
}
