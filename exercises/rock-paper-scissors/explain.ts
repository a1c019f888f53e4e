import type { MatchEvent } from "./rules.ts";

const TALLIES = {
  player: "playerWins",
  computer: "computerWins",
  draw: "draws",
};

export function explain(event: MatchEvent): string {
  switch (event.rule) {
    case "R2":
      return event.accepted
        ? "New Game is accepted, so all statistics go back to 0."
        : "New Game is declined, so nothing changes.";
    case "R3":
      return "About shows the about form.";
    case "R4":
      return "Exit closes the program's window.";
    case "R5":
      return `The player picks ${event.pick} and clicks Go.`;
    case "R6":
      return `The computer picks ${event.pick} at random.`;
    case "R7":
      if (event.winner === "draw") {
        return `Both picked ${event.player}, so it is a draw.`;
      }
      return event.winner === "player"
        ? `${event.player} beats ${event.computer}, so the player wins.`
        : `${event.computer} beats ${event.player}, so the computer wins.`;
    case "R8":
      return "The pictures show both picks, and the label gives the result.";
    case "R9":
      return `The tally ${TALLIES[event.winner]} rises by 1 to ${event.tally}.`;
    case "R10":
      return "The computer won, so the crowd groans.";
    case "R11":
      return "The player won, so the crowd cheers.";
    case "R12":
      return event.sound
        ? `That makes ${event.drawStreak} draws in a row, so the crowd yawns.`
        : "No sound: this draw is the first in a row.";
  }
}
