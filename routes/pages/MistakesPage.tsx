import type { JSX } from "preact";
import type { Exercise } from "../../engine/exercise.ts";
import { UNTRANSLATED } from "../../islands/ui/untranslated.ts";
import {
  checkPath,
  fullPagePath,
  mistakesPath,
  type Variant,
} from "../../engine/links.ts";
import { mistakesOf } from "../mistakes.ts";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";

const PURPOSE =
  "Does your program do one of these? Each plays a program with that mistake beside a correct one, and lets you guess the cause.";

/** An exercise's classic mistakes, by symptom. */
export function MistakesPage(
  { site, exercise, variant }: {
    site: Site;
    exercise: Exercise;
    variant: Variant;
  },
): JSX.Element {
  const { slug, title } = exercise;
  const exercisePath = fullPagePath(exercise, variant);
  return (
    <Layout
      site={site}
      title={`Classic mistakes: ${title}`}
      description={PURPOSE}
      current={slug}
      currentPath={exercisePath}
      embed={variant.embed}
      head={
        <link rel="stylesheet" href={site.manifest.shared["mistakes.css"]} />
      }
    >
      <main id="main" class="sheet">
        <header>
          <p class="eyebrow">
            <a href={exercisePath}>{title}</a>
          </p>
          <h1>Classic mistakes</h1>
          <p class="lead">{PURPOSE}</p>
        </header>
        <ul class="symptoms">
          {mistakesOf(site, slug).map(({ name, rule, symptom }) => (
            <li key={name}>
              <a href={mistakesPath(exercise, variant, name)}>
                <span>{`“${symptom}.”`}</span>{" "}
                <span class="rule-id" {...UNTRANSLATED}>{rule}</span>
              </a>
            </li>
          ))}
        </ul>
        <p>
          If yours isn't here,{" "}
          <a href={checkPath(exercise, variant)}>
            check your program
          </a>.
        </p>
      </main>
    </Layout>
  );
}
