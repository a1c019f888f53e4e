import type { JSX } from "preact";
import type { Exercise } from "../../engine/exercise.ts";
import { exercises } from "../../exercises/mod.ts";
import { mistakesOf } from "../mistakes.ts";
import type { Site } from "../site.ts";
import { isMidterm } from "./Header.tsx";
import { Layout, PURPOSE } from "./Layout.tsx";
import { Portrait } from "./Portrait.tsx";
import { Tour } from "./Tour.tsx";

export function HomePage({ site }: { site: Site }): JSX.Element {
  const cards = (group: Exercise[]): JSX.Element[] =>
    group.map((exercise) => (
      <Card key={exercise.slug} site={site} exercise={exercise} />
    ));
  return (
    <Layout
      site={site}
      title="Programming exercises you can stop and question"
      head={<link rel="stylesheet" href={site.manifest.shared["home.css"]} />}
    >
      <main id="main" class="home">
        <section class="hero">
          <h1>See how it should behave, then check yours</h1>
          <p class="lead">{PURPOSE}</p>
          <Tour />
        </section>
        <section>
          <h2>The assignments</h2>
          <ul class="cards">
            {cards(exercises.filter((exercise) => !isMidterm(exercise)))}
          </ul>
        </section>
        <section>
          <h2>The midterm</h2>
          <p class="lead">
            It is written in C# with Windows Forms. You answer any two of
            questions 1 to 3, and question 4.
          </p>
          <ol class="cards">{cards(exercises.filter(isMidterm))}</ol>
        </section>
        <section>
          <h2>Something else to run?</h2>
          <p class="lead">
            Any first-year sketch or Windows Forms program runs here, on a Mac
            or a Chromebook too. <a href="/run">Run a program</a>.
          </p>
        </section>
        <section>
          <h2>Teaching with it?</h2>
          <p class="lead">
            Set this term's numbers, hand out a link, and mark a whole class.
            There are no accounts or cookies, and no program is uploaded.{" "}
            <a href="/help#teachers">Read the teachers' guide</a>.
          </p>
        </section>
      </main>
    </Layout>
  );
}

function Card(
  { site, exercise }: { site: Site; exercise: Exercise },
): JSX.Element {
  const { slug, title, summary, language, parts } = exercise;
  const eyebrow = isMidterm(exercise)
    ? Object.values(parts)[0].title
    : language;
  return (
    <li>
      <div class="portrait">
        <Portrait site={site} exercise={exercise} settings={{}} isThumbnail />
      </div>
      <div class="card-text">
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h3>
          <a href={`/${slug}`}>{title}</a>
        </h3>
        <p>{summary}</p>
        <p class="card-links">
          {site.manifest.checks[slug] && (
            <a href={`/${slug}/check`}>
              Check my program<span class="visually-hidden">: {title}</span>
            </a>
          )}
          {mistakesOf(site, slug).length > 0 && (
            <a href={`/${slug}/mistakes`}>
              Classic mistakes<span class="visually-hidden">: {title}</span>
            </a>
          )}
        </p>
      </div>
    </li>
  );
}
