import type { JSX } from "preact";
import { exercises } from "../../exercises/mod.ts";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";
import { Portrait } from "./Portrait.tsx";

const PURPOSE =
  "Play a first-year programming exercise, stop it at any moment, and see which rule applied and why.";

export function HomePage({ site }: { site: Site }): JSX.Element {
  const checkable = exercises.filter(({ slug }) =>
    site.manifest.bundles[slug]?.check
  );
  return (
    <Layout
      site={site}
      title="Programming exercises you can stop and question"
      description={PURPOSE}
    >
      <main id="main" class="home">
        <h1>See how it should behave</h1>
        <p class="lead">{PURPOSE}</p>
        <ul class="cards">
          {exercises.map((exercise) => (
            <li key={exercise.slug}>
              <div class="portrait">
                <Portrait
                  site={site}
                  exercise={exercise}
                  settings={{}}
                  isThumbnail
                />
              </div>
              <h2>
                <a href={`/${exercise.slug}`}>{exercise.title}</a>
              </h2>
              <p>{exercise.summary}</p>
            </li>
          ))}
        </ul>
        <div class="audiences">
          <section>
            <h2>Writing your own version?</h2>
            <p>
              Pause, step and rewind any game. The log gives the values that
              decided each event, and each rule can show itself and its code.
              Then check your own program against the same rules:{" "}
              {checkable.map(({ slug, title }, index) => (
                <span key={slug}>
                  {index > 0 && ", "}
                  <a href={`/${slug}/check`}>{title}</a>
                </span>
              ))}.
            </p>
          </section>
          <section>
            <h2>Teaching with it?</h2>
            <p>
              Set this term's numbers, then hand out a link, an embed or a
              printed sheet. There are no accounts and no cookies: everything is
              in the link.
            </p>
          </section>
        </div>
      </main>
    </Layout>
  );
}
