// The page for a refused setting. The server never sees a moment, so this passes it along.
import { guardPresses } from "../ui/gestures/presses.ts";

const main = document.querySelector("main")!;
if (location.hash) {
  for (const link of main.querySelectorAll("a")) link.hash = location.hash;
  for (const form of document.forms) {
    form.action = form.action.split("#")[0] + location.hash;
  }
}
guardPresses();
