import type { JSX } from "preact";
import { type Linked, mistakesPath, type Variant } from "../../engine/links.ts";

export interface NamedMistake {
  name: string;
  rule: string;
  symptom: string;
}

export interface MistakeLink extends NamedMistake {
  path: string;
}

export function linkMistakes(
  exercise: Linked,
  variant: Variant,
  mistakes: NamedMistake[] = [],
): MistakeLink[] {
  return mistakes.map((mistake) => ({
    ...mistake,
    path: mistakesPath(exercise, { ...variant, embed: false }, mistake.name),
  }));
}

interface Props {
  rule: string;
  /** Those of the whole exercise. */
  mistakes?: MistakeLink[];
  /** "_blank" where leaving the page would lose something. */
  target?: string;
}

/** Links to the classic mistakes that break one rule. */
export function MistakeLinks(
  { rule, mistakes = [], target }: Props,
): JSX.Element {
  return (
    <>
      {mistakes.filter((mistake) => mistake.rule === rule).map((
        { path, symptom },
      ) => (
        <p key={path} class="mistake-link">
          A classic mistake with this rule:{" "}
          <a href={path} target={target}>
            {`“${symptom}.”`}
          </a>
        </p>
      ))}
    </>
  );
}
