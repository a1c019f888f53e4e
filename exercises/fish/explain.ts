import { count } from "../wording.ts";
import { CRASH_COST, CROSSING_REWARD, FOOD_REWARD } from "./rules.ts";
import type { FishEvent } from "./state.ts";

const NO_MOVE = {
  ready: "hasn't started",
  over: "is over",
  paused: "is paused, and “Try an input” is off",
};

export function explain(event: FishEvent): string {
  switch (event.rule) {
    case "F3":
      return `The fish starts out of sight in row ${event.row}: fishX = ${event.fishX} and fishY = ${event.fishY}.`;
    case "F4":
      return `The fish moves forward: fishX goes from ${event.from} to ${event.to}.`;
    case "F5":
      if ("refused" in event) {
        return `No move: the game ${NO_MOVE[event.refused]}.`;
      }
      return event.from === event.to
        ? `No move: at fishY = ${event.from}, going ${event.direction} would leave the window.`
        : `The fish moves ${event.direction}: fishY goes from ${event.from} to ${event.to}.`;
    case "F6":
      return `A new board has ${
        count(event.barriers, "barrier")
      }, each in a cell of its own.`;
    case "F8":
      return `The whole fish has left: its tail's tip is at x = ${event.tailX} and the window ends at ${event.width}, so ${
        event.isNewBoard
          ? "the board is replaced"
          : "it comes round to the same board (a new one needs part C)"
      }.`;
    case "F9":
      return `Crash: the body is on red barrier ${event.i} at (${event.x}, ${event.y}), so the score drops by ${CRASH_COST} to ${event.score}.`;
    case "F10":
      return `Crossed without a crash: the score rises by ${CROSSING_REWARD} to ${event.score}.`;
    case "F12":
      return `Food makes up ${event.food} of the ${
        count(event.barriers, "barrier")
      }.`;
    case "F13":
      return `Food: the body is on green barrier ${event.i} at (${event.x}, ${event.y}), so the score rises by ${FOOD_REWARD} to ${event.score}.`;
    case "F14":
      return "Paused: the fish and the clock stand still.";
    case "F15":
      return `Game over: all ${event.seconds} seconds have gone, and the score is ${event.score}.`;
    case "F17":
      return `A winding path of ${event.cells} cells is kept free of barriers.`;
  }
}
