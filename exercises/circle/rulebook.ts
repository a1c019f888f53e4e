import type { Rule } from "../../engine/exercise.ts";
import type { Circle, CircleEvent, Resize } from "./rules.ts";
import { type CircleSettings, SIDE } from "./settings.ts";

export function rulebook(
  { width, height, radius, dx, dy }: CircleSettings,
): Rule<Circle, Resize, CircleEvent>[] {
  return [
    {
      id: "C1",
      source: "required",
      part: "all",
      text:
        `A circle of radius ${radius} moves across the window's client area, both horizontally and vertically.`,
      ruling:
        `It moves ${dx} px horizontally and ${dy} px vertically each tick. It starts at a random place, in one of the four diagonal directions.`,
      reason: "The assignment doesn't say how fast it is, or where it starts.",
      code: ["rules.ts#createCircle", "rules.ts#tick"],
      scenario: { until: (event) => event.rule !== "C1" },
    },
    {
      id: "C2",
      source: "required",
      part: "all",
      text:
        "A timer moves the circle, and a paint handler draws it with a graphics object.",
      ruling:
        "Here they are a worker's tick, its frame callback and the canvas's 2D context.",
      reason:
        "The assignment was set for Windows Forms; these are a browser's equivalents.",
      code: [
        "workers/loop.ts#Loop.onFrame",
        "rules.ts#tick",
        "scene.ts#drawCircle",
        "workers/painter.ts#paintShape",
      ],
      pointer: {
        at: ".screen",
        caption:
          "The client area. The timer ticks 60 times a second, and the area is painted afresh.",
      },
    },
    {
      id: "C3",
      source: "required",
      part: "all",
      text: `At the left or right edge (\`x\` = ${radius} or ${
        width - radius
      }, until the window is resized), its horizontal direction reverses, and it never sticks.`,
      ruling:
        "It turns when its rim gets there, and any overshoot is reflected.",
      reason:
        "That way it never leaves the area or sticks to an edge, at any speed.",
      code: ["rules.ts#bounceOffSides"],
      scenario: {},
    },
    {
      id: "C4",
      source: "required",
      part: "all",
      text: `At the top or bottom edge (\`y\` = ${radius} or ${
        height - radius
      }, until the window is resized), its vertical direction reverses, and it never sticks.`,
      ruling:
        "It turns in the same way as at the sides. In a corner, both directions reverse on the same tick.",
      reason:
        "The two directions don't depend on each other, so each gets its own `if`.",
      code: ["rules.ts#bounceOffTopAndBottom"],
      scenario: {},
    },
    {
      id: "C5",
      source: "ruling",
      part: "all",
      text:
        `The window can be resized, by pointer or keyboard, from ${SIDE.min} to ${SIDE.max} px each way. The circle stays inside and bounces off the new edges.`,
      reason:
        "Real windows can be resized, so the edges can't be fixed numbers.",
      code: ["rules.ts#resize"],
      scenario: {
        play: (circle) =>
          circle.dx > 0 && circle.x > circle.width * 0.7
            ? {
              type: "resize",
              width: Math.max(SIDE.min, Math.round(circle.width * 0.6)),
              height: circle.height,
            }
            : undefined,
      },
    },
  ];
}
