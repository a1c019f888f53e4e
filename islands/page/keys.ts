import type { Input } from "../../engine/game.ts";
import type { Move } from "../../engine/session.ts";
import type { Player } from "../player/player.ts";
import { hasModifier } from "../ui/modifiers.ts";

const PLAYBACK_KEYS: Record<string, Move> = {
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
        // Space is one try for each press, or holding it down could never miss.
        if (!(isSpace && event.repeat)) {
          player.input(gameKeys[event.key]);
        }
      } else if (PLAYBACK_KEYS[event.key]) {
        player.move(PLAYBACK_KEYS[event.key]);
      } else if (
        event.key.toLowerCase() === "p" && player.page.hasClock
      ) {
        if (!event.repeat) player.togglePause();
      } else {
        return;
      }
      event.preventDefault();
    },
  );
}
