import type { Rule } from "../../engine/exercise.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { citing, count } from "../wording.ts";
import type { Circle, CircleEvent, Resize } from "./rules.ts";
import { type CircleSettings, SIDE } from "./settings.ts";

type CircleScenario = Scenario<Circle, Resize, CircleEvent>;

/** How far the rim would be from the nearest edge after `ticks` without a bounce. */
function clearanceAfter(circle: Circle, ticks: number): number {
  const x = circle.x + ticks * circle.dx;
  const y = circle.y + ticks * circle.dy;
  return Math.min(x, y, circle.width - x, circle.height - y) - circle.radius;
}

/** Stops on the last tick of a straight run, which mustn't be a bounce itself. */
const straightRun: CircleScenario = {
  stopWhen: (circle, steps) =>
    steps > 0 && clearanceAfter(circle, -1) > 0 &&
    clearanceAfter(circle, 1) <= 0,
};

/** Waits for a bounce whose overshoot is big enough to see. */
function clearBounce(rule: "C3" | "C4"): CircleScenario {
  return {
    until: (event) =>
      event.rule === rule && "overshoot" in event &&
      2 * event.overshoot >= Math.abs(event.speed),
  };
}

const shrinkOntoCircle: CircleScenario = {
  play({ x, dx, width, height }) {
    const narrower = Math.round(width * 0.6);
    return dx > 0 && x > width * 0.7 && narrower >= SIDE.min
      ? { type: "resize", width: narrower, height }
      : undefined;
  },
};

export function rulebook(
  { width, height, radius, dx, dy }: CircleSettings,
  skip: string[] = [],
): Rule<Circle, Resize, CircleEvent>[] {
  return [
    {
      id: "C1",
      source: "required",
      part: "all",
      text:
        `A circle with a radius of ${radius} pixels moves across the window's client area, both horizontally and vertically. The client area is the part inside the border and below the title bar.`,
      inProgram:
        "Keep the position and the two speeds in fields of your form, and change the position in the timer's `Tick`.",
      ruling: `On each tick of the timer, the circle moves ${
        count(dx, "pixel")
      } horizontally and ${
        count(dy, "pixel")
      } vertically. It starts at a random place, in one of the four diagonal directions.`,
      reason:
        "The assignment doesn't say how fast the circle moves, or where it starts.",
      code: ["rules.ts#tick"],
      scenario: straightRun,
      pointer: {
        caption:
          "On every tick, dx is added to x and dy is added to y, so the circle moves diagonally.",
      },
    },
    {
      id: "C2",
      source: "required",
      part: "all",
      text:
        "A timer moves the circle, and a paint handler draws it with a graphics object.",
      inProgram:
        "Move the circle in the timer's `Tick` and call `Invalidate` there, then draw it in the `Paint` event with `e.Graphics`.",
      ruling:
        "In our version the timer ticks 60 times a second, and the graphics object belongs to a browser's canvas.",
      reason:
        "The assignment is for Windows Forms, and these are the nearest things that a browser has.",
      code: ["rules.ts#tick", "scene.ts#drawCircle"],
      scenario: straightRun,
      pointer: {
        caption:
          "Each tick of the timer changes x and y. The paint handler then draws the circle at its new place.",
      },
    },
    {
      id: "C3",
      source: "required",
      part: "all",
      text:
        "When the circle reaches the left or right edge, its horizontal direction reverses. It never sticks to the edge.",
      inProgram:
        "Test for this in the timer's `Tick` after the move, using `ClientSize.Width`, because `Width` includes the border.",
      ruling:
        `The circle turns when its rim reaches a side, which is at \`x\` = ${radius} or ${
          width - radius
        } until the window is resized. If a move would take it past the edge, it ends up that far inside instead.`,
      reason:
        "That way, the circle never leaves the window or sticks to an edge, however fast it goes.",
      code: ["rules.ts#bounceOffSides"],
      scenario: clearBounce("C3"),
    },
    {
      id: "C4",
      source: "required",
      part: "all",
      text:
        "When the circle reaches the top or bottom edge, its vertical direction reverses. It never sticks to the edge.",
      inProgram:
        "Test for this in the timer's `Tick` too, using `ClientSize.Height`, because `Height` includes the title bar.",
      ruling: `The circle turns${
        citing("C3", skip, " just as it does at the sides,")
      } at \`y\` = ${radius} or ${
        height - radius
      } until the window is resized. In a corner, both directions can reverse on the same tick.`,
      reason:
        "The two directions don't depend on each other, so each has its own `if`.",
      code: ["rules.ts#bounceOffTopAndBottom"],
      scenario: clearBounce("C4"),
    },
    {
      id: "C5",
      source: "ruling",
      part: "all",
      text:
        `You can resize the window with the mouse, a finger or the keyboard, from ${SIDE.min} to ${SIDE.max} pixels each way. The circle stays inside, and bounces off the new edges.`,
      inProgram:
        "If you want this, read `ClientSize` on every tick, and bring the circle back inside in the form's `Resize` event.",
      reason:
        "A real window can be resized, so its edges aren't fixed numbers.",
      code: ["rules.ts#keepInside"],
      scenario: shrinkOntoCircle,
    },
  ];
}
