import type { JSX } from "preact";
import type { Exercise } from "../../../engine/exercise.ts";
import type { Settings } from "../../../engine/settings.ts";
import { Prose } from "../../ui/Prose.tsx";

export function HowToPlay(
  { exercise: { howToPlay }, settings }: {
    exercise: Exercise;
    settings: Settings;
  },
): JSX.Element {
  const paragraphs = Array.isArray(howToPlay) ? howToPlay : howToPlay(settings);
  return (
    <>
      {paragraphs.map((text) => (
        <p key={text}>
          <Prose text={text} />
        </p>
      ))}
    </>
  );
}
