import type { JSX } from "preact";

export interface MistakeLink {
  rule: string;
  symptom: string;
  path: string;
}

interface Props {
  rule: string;
  /** Those of the whole exercise. */
  mistakes?: MistakeLink[];
  hideCode?: boolean;
  /** "_blank" where leaving the page would lose something. */
  target?: string;
}

/** Links to the classic mistakes that break one rule. */
export function MistakeLinks(
  { rule, mistakes = [], hideCode, target }: Props,
): JSX.Element {
  return (
    <>
      {mistakes.filter((mistake) => mistake.rule === rule).map((
        { path, symptom },
      ) => (
        <p key={path} class="mistake-link">
          A classic mistake with this rule:{" "}
          <a href={hideCode ? `${path}?code=off` : path} target={target}>
            {`“${symptom}.”`}
          </a>
        </p>
      ))}
    </>
  );
}
