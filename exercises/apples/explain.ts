import { TICKS_PER_SECOND } from "../../engine/game.ts";
import { hundredths } from "../../engine/numbers.ts";
import { successRatio } from "./rules.ts";
import { type AppleEvent, HORIZON_Y, PANEL_Y, RADIUS } from "./state.ts";

const NOTHING_TO_CATCH = {
  ready: "the game hasn't started",
  over: "the game is over",
  paused: "the game is paused, and “Try an input” is off",
  noApple: "no apple is in the air",
};

export function explain(event: AppleEvent): string {
  switch (event.rule) {
    case "A2":
      return "speed" in event
        ? `An apple falls from y = ${-RADIUS} at ${event.speed} px/s.`
        : `An apple reaches the horizon, with its bottom at y = ${
          hundredths(event.bottom)
        }.`;
    case "A3":
      return `Apple ${event.number} starts; its random delay was ${
        hundredths(event.delay / TICKS_PER_SECOND)
      }\u00a0s.`;
    case "A4":
      return `Its x is ${event.x}, drawn from ${RADIUS} to ${
        event.width - RADIUS
      }.`;
    case "A5":
      return `Too high: the apple's bottom is at y = ${
        hundredths(event.bottom)
      } and the horizon is at ${HORIZON_Y}.`;
    case "A6": {
      const aim = event.distance === undefined
        ? ""
        : `, ${pixels(event.distance)} from its centre`;
      return `Caught the apple at (${event.x}, ${event.y})${aim}: caught is now ${event.caught}.`;
    }
    case "A7":
      return `Missed: the apple's bottom is at y = ${
        hundredths(event.bottom)
      } and the panel is at ${PANEL_Y}, so missed is now ${event.missed}.`;
    case "A8":
      return `Game over: ${event.caught} caught and ${event.missed} missed, a success ratio of ${
        successRatio(event)
      }.`;
    case "A9":
      return event.button === "Start"
        ? "Start: the game begins."
        : "Pause: the apples stand still.";
    case "A10":
      return event.when === "wide"
        ? `Nothing caught: (${event.x}, ${event.y}) is ${
          pixels(event.distance)
        } from the nearest apple's centre, and must be within ${event.reach}.`
        : `Nothing caught: ${NOTHING_TO_CATCH[event.when]}.`;
    case "A11":
      return `Two in the air: apple ${event.number} didn't wait for the other to end.`;
    case "A12":
      return event.speed > event.previous
        ? `Wind: it is faster than the last apple, ${event.speed} px/s against ${event.previous}.`
        : `Wind: the speed has reached its limit, ${event.speed} px/s.`;
    case "A13":
      return event.reach === undefined
        ? "Space reaches for the lowest apple."
        : `A tap reaches ${event.reach} px from the finger at this scale.`;
    case "A14":
      return `The breeze carries it ${event.drift < 0 ? "left" : "right"} at ${
        Math.abs(event.drift)
      } px/s.`;
  }
}

/** Rounded up, so that a near miss never reads as exactly on the rim. */
function pixels(distance: number): string {
  return `${Math.ceil(distance * 100 - 1e-9) / 100 + 0} px`;
}
