import type { Landmarks } from "./landmarks.ts";

/** Rewinding can remove the element that has the focus. The game then takes it, and the keys go on working. */
export function keepFocus(landmarks: Landmarks): void {
  let focused: Element | undefined;
  addEventListener("pointerdown", () => focused = undefined, true);
  addEventListener("focusin", ({ target }) => {
    focused = (target as Element).closest("[data-keys=game]")
      ? target as Element
      : undefined;
  });
  // A press on the element that has the focus already fires no "focusin".
  addEventListener("keydown", ({ target }) => {
    if ((target as Element).closest?.("[data-keys=game]")) {
      focused = target as Element;
    }
  }, true);

  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = undefined;
    if (document.activeElement !== document.body || !document.hasFocus()) {
      return;
    }
    (landmarks.screen.current ?? landmarks.window.current)?.focus({
      preventScroll: true,
    });
  }).observe(document.body, { childList: true, subtree: true });
}
