import type { Cause, Input, RuleEvent } from "./game.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** A shape is filled, outlined or both. Lengths are logical pixels. */
interface Paint {
  fill?: string;
  stroke?: string;
  lineWidth?: number;
}

export type Shape =
  & Paint
  & (
    | { kind: "rect" } & Box
    | { kind: "circle"; x: number; y: number; radius: number }
    | { kind: "line"; x1: number; y1: number; x2: number; y2: number }
  );

/** Which overlays the viewer has switched on, by name. They never affect the rules. */
export type Overlays = Record<string, boolean>;

/** How a canvas game looks. The worker paints it, and the server writes it as SVG. */
export interface Scene<
  State = unknown,
  In extends Input = Input,
  Event extends RuleEvent = RuleEvent,
> {
  size(state: State): Size;
  /** Back to front. */
  draw(state: State, overlays: Overlays): Shape[];
  /** Drawn over a paused game, to show what the last step did that left no trace, like a click. */
  drawCause?(state: State, cause: Cause<In, Event>): Shape[];
}

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  fill?: string,
): Shape {
  return { kind: "rect", x, y, width, height, fill };
}

export function circle(
  x: number,
  y: number,
  radius: number,
  fill?: string,
): Shape {
  return { kind: "circle", x, y, radius, fill };
}

export function line(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  stroke: string,
  lineWidth = 2,
): Shape {
  return { kind: "line", x1, y1, x2, y2, stroke, lineWidth };
}

export function outlined(shape: Shape, stroke: string, lineWidth = 2): Shape {
  return { ...shape, stroke, lineWidth };
}

/** A frame around `box` that shows on any colour: white on black. */
export function marker(box: Box): Shape[] {
  const frame = rect(box.x - 4, box.y - 4, box.width + 8, box.height + 8);
  return [outlined(frame, "#000000", 6), outlined(frame, "#ffffff", 3)];
}
