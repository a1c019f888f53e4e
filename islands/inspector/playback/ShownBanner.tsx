import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Landmarks } from "../../page/landmarks.ts";
import type { Shown } from "../../player/view.ts";

interface Props {
  shown: Shown;
  landmarks: Landmarks;
  onClose(): void;
}

/** Says what "Show me" is showing, points at it, and offers the way back. */
export function ShownBanner({ shown, landmarks, onClose }: Props): JSX.Element {
  const { rule, origin, isExample, caption, at } = shown;
  const button = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const targets = at ? document.querySelectorAll(at) : [];
    for (const target of targets) target.setAttribute("data-pointed", "");
    return () =>
      targets.forEach((target) => target.removeAttribute("data-pointed"));
  });

  useLayoutEffect(() => {
    landmarks.revealGame();
    button.current!.focus({ preventScroll: true });
  }, [rule]);

  function close(): void {
    onClose();
    const { top, bottom } = origin.getBoundingClientRect();
    // On a phone the rule is far below, and "Back to my game" should show the game.
    if (isExample && (top < 0 || bottom > innerHeight)) {
      landmarks.play.current?.focus({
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
