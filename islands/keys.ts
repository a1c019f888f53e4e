import type { Input } from "../engine/game.ts";
import { togglePause } from "./actions.ts";
import type { Player } from "./player.ts";
import { hasModifier } from "./ui/modifiers.ts";

const PLAYBACK_KEYS: Record<
  string,
  "step" | "stepBack" | "nextEvent" | "previousEvent"
> = {
  ",": "stepBack",
  ".": "step",
  "[": "previousEvent",
  "]": "nextEvent",
};

/** Controls that have their own use for the keys. */
const KEEPS_ITS_KEYS = "select, textarea, input[type=text], .message-box";

/**
 * Listens only while the focus is in the game, its bar or its log, and leaves modified keys to the
 * browser. Each press is one input: nothing is held, so no key can stick.
 */
export function listenForKeys(
  player: Player,
  gameKeys: Record<string, Input> = {},
): void {
  document.addEventListener(
    "keydown",
    (event) => {
      const target = event.target as HTMLElement;
      if (!target.closest?.(".play, .log")) return;
      // AltGr, which some layouts need for brackets, can show up as Ctrl and Alt.
      const isModified = hasModifier(event) &&
        !event.getModifierState("AltGraph");
      if (
        isModified || event.defaultPrevented || player.value.exited ||
        target.closest(KEEPS_ITS_KEYS)
      ) return;

      const isSpace = event.key === " ";
      if (gameKeys[event.key]) {
        if (
          target.matches(isSpace ? "button, input, a" : "[type=range]")
        ) return;
        // Holding Space down would catch every apple.
        if (!(isSpace && event.repeat)) {
          player.send({
            type: "input",
            input: gameKeys[event.key],
          });
        }
      } else if (PLAYBACK_KEYS[event.key]) {
        player.send({ type: PLAYBACK_KEYS[event.key] });
      } else if (
        event.key.toLowerCase() === "p" && document.querySelector(".screen")
      ) {
        if (!event.repeat) togglePause(player);
      } else {
        return;
      }
      event.preventDefault();
    },
  );
}
