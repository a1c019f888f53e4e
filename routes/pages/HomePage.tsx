import type { JSX } from "preact";
import type { Exercise } from "../../engine/exercise.ts";
import { exercises } from "../../exercises/mod.ts";
import { mistakesOf } from "../mistakes.ts";
import type { Site } from "../site.ts";
import { isMidterm } from "./Header.tsx";
import { Layout, PURPOSE } from "./Layout.tsx";
import { Portrait } from "./Portrait.tsx";
import { Tour } from "./Tour.tsx";

type Way = [href: string, title: string, text: string];

const WAYS: Way[] = [
  [
    "#exercises",
    "The six exercises",
    "Play one, stop it, and see which rule applied and why.",
  ],
  [
    "/run",
    "Run or check my program",
    "Any first-year sketch or form runs here, on a Mac or a Chromebook too.",
  ],
  [
    "#teachers",
    "For teachers",
    "Set an assignment of your own, hand out a link, and mark the class.",
  ],
];

const TEACHERS_WAYS: Way[] = [
  [
    "/assignment",
    "Make an assignment",
    "Play your own solution, and get a link for your students. You write no code.",
  ],
  [
    "/help#check-a-whole-class",
    "Mark a class",
    "Go from your course site's download to marks and feedback.",
  ],
  [
    "/help#teachers",
    "Use the six exercises",
    "Set this term's numbers, and read the teachers' guide.",
  ],
];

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
          <Ways label="Ways in" ways={WAYS} />
          <Tour />
        </section>
        <section id="exercises">
          <h2>The six exercises</h2>
          <ul class="cards">
            {cards(exercises.filter((exercise) => !isMidterm(exercise)))}
          </ul>
          <p class="lead">
            The other four make a midterm, in C# with Windows Forms. You answer
            any two of questions 1 to 3, and question 4.{" "}
            <a href="/midterm/check">Check the whole paper</a>.
          </p>
          <ol class="cards">{cards(exercises.filter(isMidterm))}</ol>
        </section>
        <section id="teachers">
          <h2>For teachers</h2>
          <p class="lead">
            There are no accounts or cookies, and no program is uploaded.
          </p>
          <Ways label="For teachers" ways={TEACHERS_WAYS} />
        </section>
      </main>
    </Layout>
  );
}

function Ways({ label, ways }: { label: string; ways: Way[] }): JSX.Element {
  return (
    <nav class="ways" aria-label={label}>
      {ways.map(([href, title, text]) => (
        <a key={href} href={href}>
          <b>{title}</b> {text}
        </a>
      ))}
    </nav>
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
