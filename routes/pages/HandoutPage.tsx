import type { JSX } from "preact";
import type { Exercise, Rule } from "../../engine/exercise.ts";
import { spell } from "../../engine/settings.ts";
import { RuleText, SOURCES } from "../../islands/inspector/panels/RuleText.tsx";
import { isLocal, LOCAL_WARNING, variantPath } from "../../engine/links.ts";
import { QrCode } from "../../islands/ui/QrCode.tsx";
import type { Query } from "../query.ts";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";
import { Portrait } from "./Portrait.tsx";
import { UNTRANSLATED } from "../../islands/ui/untranslated.ts";

interface Props extends Query {
  site: Site;
  exercise: Exercise;
  origin: string;
}

export function HandoutPage(
  { site, exercise, variant, suggestions, origin }: Props,
): JSX.Element {
  const { settings } = variant;
  const url = origin + variantPath(exercise, { ...variant, embed: false });
  const rules = exercise.rules(settings).filter((rule) => !rule.beyondVariant);
  const parts = Object.entries(exercise.parts).filter(([part]) =>
    rules.some((rule) => rule.part === part)
  );
  const head = (
    <link rel="stylesheet" href={site.manifest.shared["handout.css"]} />
  );
  return (
    <Layout
      site={site}
      title={`${exercise.title} handout`}
      current={exercise.slug}
      head={head}
    >
      <main id="main" class="sheet handout">
        {[...suggestions, ...isLocal(url) ? [LOCAL_WARNING] : []].map((
          text,
        ) => <p key={text} class="notice">{text}</p>)}
        <p class="eyebrow">
          Handout: print it from your browser, on A4 or Letter
        </p>
        <h1>{exercise.title}</h1>
        <p>{exercise.task(settings)}</p>
        <div class="handout-top">
          <div class="handout-picture">
            <Portrait
              site={site}
              exercise={exercise}
              settings={settings}
              seed={variant.seed}
            />
          </div>
          <div class="handout-link">
            <QrCode url={url} />
            <p>
              Play the reference at <a href={url}>{url}</a>
            </p>
          </div>
        </div>
        <Numbers exercise={exercise} variant={variant} />
        {parts.map(([part, { title, marks }]) => (
          <section key={part}>
            <h2>
              {title} {marks && <span class="marks">{`${marks} marks`}</span>}
            </h2>
            <ul class="checklist">
              {rules.filter((rule) => rule.part === part).map(checklistItem)}
            </ul>
          </section>
        ))}
      </main>
    </Layout>
  );
}

function Numbers(
  { exercise, variant }: Pick<Props, "exercise" | "variant">,
): JSX.Element | null {
  const entries = Object.entries(exercise.fields).filter(([, field]) =>
    field.matters?.(variant.settings) ?? true
  ).map(([name, field]) => {
    const value = variant.settings[name];
    if (field.kind !== "number") return [name, spell(value)];
    return [
      name,
      value === undefined ? field.unset : `${value} ${field.unit ?? ""}`,
    ];
  });
  if (entries.length === 0) return null;
  return (
    <ul class="numbers" aria-label="Settings">
      {entries.map(([name, value]) => (
        <li key={name}>
          <code {...UNTRANSLATED}>{name}</code> {value}
        </li>
      ))}
    </ul>
  );
}

function checklistItem(rule: Rule): JSX.Element {
  return (
    <li key={rule.id} data-rule={rule.id}>
      <label>
        <input type="checkbox" /> <b {...UNTRANSLATED}>{rule.id}</b>{" "}
        <small>{SOURCES[rule.source]}</small>
      </label>
      <div>
        <RuleText rule={rule} />
        {rule.inactive && <p class="inactive">{rule.inactive}</p>}
      </div>
    </li>
  );
}
