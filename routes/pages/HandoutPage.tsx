import type { JSX } from "preact";
import type { Exercise, Rule } from "../../engine/exercise.ts";
import {
  checkPath,
  fullPagePath,
  isLocal,
  LOCAL_WARNING,
} from "../../engine/links.ts";
import { type Settings, spell } from "../../engine/settings.ts";
import { Prose } from "../../islands/ui/Prose.tsx";
import { QrCode } from "../../islands/ui/QrCode.tsx";
import { UNTRANSLATED } from "../../islands/ui/untranslated.ts";
import type { Query } from "../query.ts";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";
import { Portrait } from "./Portrait.tsx";

interface Props extends Query {
  site: Site;
  exercise: Exercise;
  origin: string;
}

export function HandoutPage(
  { site, exercise, variant, skip, suggestions, origin }: Props,
): JSX.Element {
  const { settings } = variant;
  const playPath = fullPagePath(exercise, variant);
  const playUrl = origin + playPath;
  const checkUrl = origin + checkPath(exercise, variant);
  const rules = exercise.rules(settings, skip).filter((rule) =>
    !rule.beyondVariant && !skip.includes(rule.id)
  );
  const head = (
    <link rel="stylesheet" href={site.manifest.shared["handout.css"]} />
  );
  return (
    <Layout
      site={site}
      title={`${exercise.title} handout`}
      current={exercise.slug}
      currentPath={playPath}
      head={head}
    >
      <main id="main" class="sheet handout">
        {[...suggestions, ...isLocal(playUrl) ? [LOCAL_WARNING] : []].map((
          text,
        ) => <p key={text} class="notice">{text}</p>)}
        <p class="eyebrow">
          Handout: print it from your browser, on A4 or Letter
        </p>
        <h1>{exercise.title}</h1>
        <div class="handout-top">
          <div class="handout-task">
            <p>{exercise.task(settings, skip)}</p>
            {exercise.language && (
              <p>
                <b>Language:</b> {exercise.language}
              </p>
            )}
            {exercise.windowSize && (
              <p>
                <b>Size:</b> {exercise.windowSize(settings)}
              </p>
            )}
          </div>
          <div class="handout-picture">
            <Portrait
              site={site}
              exercise={exercise}
              settings={settings}
              seed={variant.seed}
            />
          </div>
        </div>
        <div class="handout-links">
          <Address title="Play the reference version" url={playUrl} />
          {site.manifest.checks[exercise.slug] && (
            <Address title="Check your program" url={checkUrl} />
          )}
        </div>
        <Names exercise={exercise} rules={rules} />
        <Checklist exercise={exercise} rules={rules} />
        <Rulings rules={rules} />
        <ReferenceSettings exercise={exercise} settings={settings} />
      </main>
    </Layout>
  );
}

/** On paper it has to be scanned or typed, so a line breaks only between the address's parts. */
function Address({ title, url }: { title: string; url: string }): JSX.Element {
  return (
    <div class="handout-link">
      <QrCode url={url} />
      <p>
        <b>{title}</b>
        <a href={url} {...UNTRANSLATED}>
          {url.split(/(?=[?&])|(?<=\w)(?=\/)/).map((part, index) => (
            <span key={index}>{part}</span>
          ))}
        </a>
      </p>
    </div>
  );
}

interface RulesProps {
  exercise: Exercise;
  rules: Rule[];
}

function Names({ exercise, rules }: RulesProps): JSX.Element | null {
  const printed = rules.map(({ text, ruling }) => `${text} ${ruling}`).join();
  const used = Object.entries(exercise.names ?? {}).filter(([name]) =>
    printed.includes(`\`${name}\``)
  );
  if (used.length === 0) return null;
  return (
    <section>
      <h2>Names used below</h2>
      <dl class="definitions">
        {used.map(([name, meaning]) => (
          <div key={name}>
            <dt>
              <code {...UNTRANSLATED}>{name}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** What the assignment asks for or offers, under the marks for each part. */
function Checklist({ exercise, rules }: RulesProps): JSX.Element {
  const parts = Object.entries(exercise.parts).map(([part, heading]) => ({
    ...heading,
    asked: rules.filter((rule) =>
      rule.part === part && rule.source !== "ruling"
    ),
  })).filter(({ asked }) => asked.length > 0);
  return (
    <>
      {parts.map(({ title, marks, asked }) => (
        <section key={title}>
          <h2>
            {title} {marks && <span class="marks">{`${marks} marks`}</span>}
          </h2>
          <ul class="checklist">{asked.map(checklistItem)}</ul>
        </section>
      ))}
    </>
  );
}

function checklistItem({ id, source, text, inactive }: Rule): JSX.Element {
  return (
    <li key={id} data-rule={id}>
      <label>
        <input type="checkbox" /> <b {...UNTRANSLATED}>{id}</b>
      </label>
      <p>
        {source === "optional" && <b>Optional:</b>} <Prose text={text} />
        {/* An option that is off in the reference is still open to the student. */}
        {source === "required" && inactive && <i>{` ${inactive}`}</i>}
      </p>
    </li>
  );
}

function Rulings({ rules }: { rules: Rule[] }): JSX.Element | null {
  const ruled = rules.filter(({ source, ruling }) =>
    source === "ruling" || ruling
  );
  if (ruled.length === 0) return null;
  return (
    <section class="rulings">
      <h2>Rulings: not required, and not marked</h2>
      <p>
        Where the assignment is silent, the reference version had to choose.
        These are its choices, and your program may do something else.
      </p>
      <dl class="definitions">
        {ruled.map(({ id, source, text, ruling = "" }) => (
          <div key={id} data-rule={source === "ruling" ? id : undefined}>
            <dt {...UNTRANSLATED}>{id}</dt>
            <dd>
              <Prose
                text={source === "ruling" ? `${text} ${ruling}` : ruling}
              />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** These names appear in the handout's addresses. */
function ReferenceSettings(
  { exercise, settings }: { exercise: Exercise; settings: Settings },
): JSX.Element | null {
  const entries = Object.entries(exercise.fields).filter(([, field]) =>
    field.matters?.(settings) ?? true
  ).map(([name, field]) => {
    const value = settings[name];
    if (field.kind !== "number") return [name, field.label, spell(value)];
    const amount = value === undefined
      ? field.unset
      : `${value} ${field.unit ?? ""}`;
    return [name, field.label, amount];
  });
  if (entries.length === 0) return null;
  return (
    <section class="reference-settings">
      <h2>The reference version's settings</h2>
      <ul>
        {entries.map(([name, label, value]) => (
          <li key={name}>
            {label} (<code {...UNTRANSLATED}>{name}</code>): {value}
          </li>
        ))}
      </ul>
    </section>
  );
}
