import type { JSX } from "preact";
import { briefOf } from "../../checker/brief.ts";
import type { Exercise } from "../../engine/exercise.ts";
import {
  fullPagePath,
  mistakesPath,
  type Variant,
} from "../../engine/links.ts";
import { frameTag } from "../../islands/inspector/share/frame_tag.ts";
import { MistakeIsland } from "../../islands/mistake/MistakeIsland.tsx";
import type { MistakePageData } from "../../islands/mistake/page_data.ts";
import { MistakeState } from "../../islands/mistake/state.ts";
import { Prose } from "../../islands/ui/Prose.tsx";
import { UNTRANSLATED } from "../../islands/ui/untranslated.ts";
import type { ChangedLines, PublishedMistake, Site } from "../site.ts";
import { Layout } from "./Layout.tsx";

const PURPOSE =
  "Both programs get the same random numbers, clicks and keys, and stop where they part.";

const TOKEN = /\w+|[-+=<>|&]+|[^]/g;
const EMBED_SIZE = { width: 960, height: 760 };

interface Props {
  variant: Variant;
  site: Site;
  exercise: Exercise;
  mistake: PublishedMistake;
  origin: string;
}

/** One classic mistake, played beside the correct program. */
export function MistakePage(
  { site, exercise, mistake, variant, origin }: Props,
): JSX.Element {
  const { slug, title } = exercise;
  const { shared, checks } = site.manifest;
  const bundle = checks[slug]!;
  const page: MistakePageData = {
    brief: briefOf(exercise),
    exercisePath: fullPagePath(exercise, variant),
    workerUrl: bundle.worker,
    wasmUrls: bundle.wasm,
    faultyUrl: `/${slug}/sample/${mistake.name}`,
    correctUrl: `/${slug}/sample/correct`,
    plainAfterTicks: mistake.plainAfterTicks,
    isSubtle: mistake.isSubtle,
  };
  const embedUrl = origin +
    mistakesPath(exercise, { ...variant, embed: true }, mistake.name);
  const head = (
    <>
      <link rel="stylesheet" href={shared["check.css"]} />
      <link rel="stylesheet" href={shared["mistakes.css"]} />
      <script type="module" src={shared["mistake.js"]} />
    </>
  );
  return (
    <Layout
      site={site}
      title={mistake.symptom}
      description={`A classic mistake in ${title}. ${PURPOSE}`}
      current={slug}
      currentPath={page.exercisePath}
      embed={variant.embed}
      head={head}
    >
      <main
        id="main"
        class="mistake"
        data-full-screen=""
        data-page={JSON.stringify(page)}
      >
        <header>
          {!variant.embed && (
            <p class="eyebrow">
              <a href={page.exercisePath}>{title}</a> ·{" "}
              <a href={mistakesPath(exercise, variant)}>Classic mistakes</a>
            </p>
          )}
          <h1>{`“${mistake.symptom}.”`}</h1>
          <p class="eyebrow">{PURPOSE}</p>
        </header>
        <noscript>
          <p class="notice">
            Playing the two programs needs JavaScript. The cause below can be
            read without it.
          </p>
        </noscript>
        <div data-island="stage">
          <MistakeIsland state={new MistakeState(page)} />
        </div>
        <div class="mistake-folds">
          <Cause mistake={mistake} hideCode={variant.hideCode} />
          {!variant.embed && (
            <details class="mistake-embed">
              <summary>Embed in a course page</summary>
              <pre
                tabIndex={0}
                {...UNTRANSLATED}
              >{frameTag(embedUrl, mistake.symptom, EMBED_SIZE)}</pre>
            </details>
          )}
        </div>
      </main>
    </Layout>
  );
}

function Cause(
  { mistake: { cause, changes }, hideCode }: {
    mistake: PublishedMistake;
    hideCode?: boolean;
  },
): JSX.Element {
  return (
    <details class="panel cause">
      <summary>Show the cause</summary>
      <p>
        <Prose text={cause} />
      </p>
      {!hideCode &&
        changes.map((change, index) => <Change key={index} {...change} />)}
    </details>
  );
}

function Change({ within, after, faulty, correct }: ChangedLines): JSX.Element {
  const sides = [
    {
      kind: "faulty",
      caption: `✗ With the mistake, in \`${within}\``,
      lines: faulty,
      other: correct,
    },
    { kind: "correct", caption: "✓ Correct", lines: correct, other: faulty },
  ];
  return (
    <div class="changed-lines">
      {sides.map(({ kind, caption, lines, other }) => (
        <figure key={kind}>
          <figcaption class={kind}>
            <Prose text={caption} />
          </figcaption>
          {lines.length > 0
            ? <Code text={lines.join("\n")} other={other.join("\n")} />
            : (
              <p class="empty">
                <Prose
                  text={/\w/.test(after)
                    ? `There is no such line after \`${after}\``
                    : "There is no such line."}
                />
              </p>
            )}
        </figure>
      ))}
    </div>
  );
}

/** Marks what is left of `text` without the start and the end that it shares with `other`. */
function Code({ text, other }: { text: string; other: string }): JSX.Element {
  const [own, others] = [text, other].map((code): string[] =>
    code.match(TOKEN) ?? []
  );
  let [start, end] = ["", ""];
  while (own.length > 0 && own[0] === others[0]) {
    start += own.shift();
    others.shift();
  }
  while (own.length > 0 && own.at(-1) === others.pop()) end = own.pop() + end;
  return (
    <pre
      {...UNTRANSLATED}
    >{start}{own.length > 0 && <mark>{own.join("")}</mark>}{end}</pre>
  );
}
