import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shown } from "../player.ts";
import { revealGame } from "./reveal.ts";

/** Says what "Show me" is showing, points at it, and offers the way back. */
export function ShownBanner(
  { rule, isExample, caption, at, onClose }: Shown & { onClose(): void },
): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const targets = at ? document.querySelectorAll(at) : [];
    for (const target of targets) target.setAttribute("data-pointed", "");
    return () =>
      targets.forEach((target) => target.removeAttribute("data-pointed"));
  });

  useLayoutEffect(() => {
    revealGame();
    button.current!.focus({ preventScroll: true });
  }, [rule]);

  function close(): void {
    onClose();
    const origin = document.querySelector<HTMLElement>(`#${rule} .show-me`)!;
    const { top, bottom } = origin.getBoundingClientRect();
    // On a phone the rule is far below, and "Back to my game" should show the game.
    if (isExample && (top < 0 || bottom > innerHeight)) {
      document.querySelector<HTMLElement>(".play")!.focus({
        preventScroll: true,
      });
    } else origin.focus();
  }

  return (
    <div class="banner shown">
      <p id="shown-text">
        <b class="rule-id">{rule}</b> {caption}
      </p>
      <button
        type="button"
        class="primary"
        ref={button}
        aria-describedby="shown-text"
        onClick={close}
      >
        {isExample ? "Back to my game" : "Done"}
      </button>
    </div>
  );
}
