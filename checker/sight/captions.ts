// Reads the words that are on show, whether they are in controls or drawn, and pairs labels with things.
import type { Box } from "../../engine/shapes.ts";
import type { ControlView, Place, WindowView } from "../../runtime/mod.ts";
import { best } from "../statistics.ts";
import { bottom, boxOf, centre, isLevel, right } from "./boxes.ts";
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
  const drawn = freshest(figures.filter(({ kind }) => kind === "text"))
    .filter((figure) => isOnShow(figure, { figures, window }))
    .map((figure) => {
      const text = figure.shape?.kind === "text" ? figure.shape.text : "";
      return { ...boxOf(figure), text, place: figure.place };
    });
  const inControls = window.controls.map(captionOf)
    .filter(({ text, control }) => text && isLegible(control!, window));
  return [...drawn, ...inControls]
    .filter((caption) => caption.text.trim() && isInView(caption, window));
}

export function captionOf(control: ControlView): Caption {
  const { kind, items, text, clip, source: place } = control;
  const words = kind === "list-box" ? items!.join("\n") : text;
  return { ...clip, text: words, place, control };
}

/** Its left end may be in view although its middle is not, but half of its height must show. */
function isInView(caption: Caption, { width, height }: WindowView): boolean {
  return caption.width > 0 && right(caption) > 0 && caption.x <= width &&
    centre(caption).y >= 0 && centre(caption).y <= height;
}

export function isButton({ control }: Caption): boolean {
  return control?.kind === "button" || control?.kind === "menu-item";
}

/** What a window says, apart from its buttons. */
export function textOf(window: WindowView): string {
  return captionsIn(window).filter((caption) => !isButton(caption))
    .map(({ text }) => text).join("\n");
}

/** All that these windows say, without their numbers. */
export function wordsOnShow(windows: WindowView[]): string[] {
  return windows.flatMap((window) => captionsIn(window))
    .map(({ text }) => text.replace(/\P{L}+/gu, " ").trim());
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
export function namedBy<T extends Box>(label: Box, things: T[]): T | undefined {
  return best(things, (thing) => -distanceFrom(label, thing));
}

/** The label that names a value. In a row of values, each one's label is above it. */
export function labelOf(value: Caption, all: Caption[]): Caption | undefined {
  const labels = all.filter((one) =>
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
