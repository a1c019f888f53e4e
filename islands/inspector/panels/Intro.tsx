import type { JSX } from "preact";
import type { Exercise } from "../../../engine/exercise.ts";
import {
  checkPath,
  fullPagePath,
  type Variant,
} from "../../../engine/links.ts";
import { useHeaderLink } from "../../page/use_header_link.ts";
import { Prose } from "../../ui/Prose.tsx";

interface Props {
  exercise: Exercise;
  variant: Variant;
  hasCheck?: boolean;
}

/** The exercise's name and language, the link to check a program, and how to play. */
export function Intro({ exercise, variant, hasCheck }: Props): JSX.Element {
  const { title, language, howToPlay } = exercise;
  const { settings } = variant;
  const paragraphs = Array.isArray(howToPlay) ? howToPlay : howToPlay(settings);
  useHeaderLink(fullPagePath(exercise, variant));
  return (
    <>
      <div class="intro-title">
        <h1>{title}</h1>
        {language && <p>{`An exercise in ${language}`}</p>}
      </div>
      {hasCheck && (
        <a
          class="button primary"
          href={checkPath(exercise, variant)}
        >
          Check my program
        </a>
      )}
      {paragraphs.map((text) => (
        <p key={text}>
          <Prose text={text} />
        </p>
      ))}
    </>
  );
}
