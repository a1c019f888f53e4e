import type { CircleEvent } from "./rules.ts";

export function explain(event: CircleEvent): string {
  switch (event.rule) {
    case "C1":
      return `The circle starts at (${event.x}, ${event.y}) with dx = ${event.dx} and dy = ${event.dy}.`;
    case "C3":
      return bounce(event.speed > 0 ? "left" : "right", "x", event);
    case "C4":
      return bounce(event.speed > 0 ? "top" : "bottom", "y", event);
    case "C5":
      return "refused" in event
        ? "No resize while paused: press Play, or switch on “Try an input”."
        : `The window is now ${event.width} × ${event.height}, with the circle inside it.`;
  }
}

function bounce(
  edge: string,
  axis: string,
  { overshoot, position, speed }: Extract<CircleEvent, { speed: number }>,
): string {
  const arrival = overshoot === 0
    ? "just touches"
    : `goes ${overshoot} px past`;
  return `The rim ${arrival} the ${edge} edge, so d${axis} becomes ${speed} and ${axis} is ${position}.`;
}
