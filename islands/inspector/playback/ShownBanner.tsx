import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Landmarks } from "../../page/landmarks.ts";
import type { Shown } from "../../player/view.ts";
import { RuleSentence } from "../RuleSentence.tsx";

interface Props {
  shown: Shown;
  /** The words on the button that ends it. */
  label: string;
  hasStrayed?: boolean;
  landmarks: Landmarks;
  onClose(): void;
}

/** Says what "Show me" is showing, points at it, and offers the way back. */
export function ShownBanner(
  { shown, label, hasStrayed, landmarks, onClose }: Props,
): JSX.Element {
  const { rule, origin, hasScenario, at } = shown;
  const caption = hasScenario && hasStrayed
    ? "You are now playing on from this rule's example. Your own game is waiting, as you left it."
    : shown.caption ?? "";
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
  }, [shown]);

  function close(): void {
    onClose();
    const { top, bottom } = origin.getBoundingClientRect();
    // On a phone the rule is far below, and "Back to my game" should show the game.
    const { play } = landmarks;
    if (play.current && (top < 0 || bottom > innerHeight)) {
      play.current.focus({
        preventScroll: true,
      });
    } else origin.focus();
  }

  return (
    <div class="banner shown">
      <p id="shown-text">
        <RuleSentence id={rule} text={caption} />
      </p>
      <button
        type="button"
        class="primary"
        ref={button}
        aria-describedby="shown-text"
        onClick={close}
      >
        {label}
      </button>
    </div>
  );
}
