import type { JSX } from "preact";
import type { Exercise } from "../../engine/exercise.ts";
import { variantPath } from "../../engine/links.ts";
import { spell } from "../../engine/settings.ts";
import { CheckIsland } from "../../islands/check/CheckIsland.tsx";
import type { CheckPageData } from "../../islands/check/page_data.ts";
import { CheckState } from "../../islands/check/state.ts";
import { UNTRANSLATED } from "../../islands/ui/untranslated.ts";
import type { Query } from "../query.ts";
import type { CheckBundle, Site } from "../site.ts";
import { Layout } from "./Layout.tsx";

const PURPOSE =
  "Windfall runs your program in this browser, plays it as a marker would, and shows which rules it keeps.";

export function CheckPage(
  { site, exercise, bundle, variant, stated, skip, suggestions }: Query & {
    bundle: CheckBundle;
    site: Site;
    exercise: Exercise;
  },
): JSX.Element {
  const { slug, title } = exercise;
  const { shared } = site.manifest;
  const page: CheckPageData = {
    assignment: { slug, stated, skip },
    exercisePath: variantPath(exercise, { ...variant, embed: false }),
    workerUrl: bundle.worker,
    wasmUrls: bundle.wasm,
    sampleUrl: site.showCode && !variant.hideCode ? bundle.sample : undefined,
  };
  const binding = Object.entries(stated).filter(([name]) =>
    bundle.binding.includes(name)
  );
  const head = (
    <>
      <link rel="stylesheet" href={shared["check.css"]} />
      <script type="module" src={shared["check.js"]} />
    </>
  );
  return (
    <Layout
      site={site}
      title={`Check my program: ${title}`}
      description={PURPOSE}
      current={slug}
      embed={variant.embed}
      head={head}
    >
      <main id="main" class="check" data-page={JSON.stringify(page)}>
        {suggestions.map((text) => (
          <p key={text} class="notice" role="status">{text}</p>
        ))}
        <header>
          <p class="eyebrow">
            <a href={page.exercisePath}>{title}</a>
          </p>
          <h1>Check my program</h1>
          <p class="check-purpose">
            {PURPOSE}
            {binding.length > 0 && (
              <>
                {" "}This link asks for{" "}
                <code {...UNTRANSLATED}>
                  {binding.map(([name, value]) => `${name} = ${spell(value)}`)
                    .join(", ")}
                </code>.
              </>
            )}
            {skip.length > 0 &&
              ` Your course doesn't require ${skip.join(", ")}.`}
          </p>
        </header>
        <noscript>
          <p class="notice">
            Checking needs JavaScript, because your program runs in this browser
            and is never uploaded.
          </p>
        </noscript>
        <div data-island="stage">
          <CheckIsland state={new CheckState(page)} />
        </div>
      </main>
    </Layout>
  );
}
