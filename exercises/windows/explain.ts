import { type DesktopEvent, MOST_OPEN } from "./rules.ts";

export function explain(event: DesktopEvent): string {
  switch (event.rule) {
    case "W2":
      return `Create shows a new modeless window, which makes ${event.open} open.`;
    case "W3":
      return `It goes to (${event.x}, ${event.y}), a place that no open window has.`;
    case "W4":
      return `Its title is the next number, ${event.title}.`;
    case "W5":
      return `Its background is a random colour, ${event.colour}.`;
    case "W6":
      if (event.action === "refuse") {
        return `No new window: the limit of ${MOST_OPEN} is reached.`;
      }
      if (event.action === "move") {
        return `Window ${event.title} moves to (${event.x}, ${event.y}).`;
      }
      return `Window ${event.title} ${
        event.action === "raise" ? "comes to the front" : "closes"
      }.`;
  }
}
