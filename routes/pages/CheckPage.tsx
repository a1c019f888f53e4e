import type { JSX } from "preact";
import { briefOf } from "../../checker/brief.ts";
import type { Assignment } from "../../engine/exercise.ts";
import { fullPagePath } from "../../engine/links.ts";
import { spell } from "../../engine/settings.ts";
import { assignments } from "../../exercises/mod.ts";
import { CheckIsland, PURPOSE } from "../../islands/check/CheckIsland.tsx";
import type { CheckPageData } from "../../islands/check/page_data.ts";
import { CheckState } from "../../islands/check/state.ts";
import { linkMistakes } from "../../islands/mistake/MistakeLinks.tsx";
import { classicMistakes } from "../mistakes.ts";
import type { Query } from "../query.ts";
import type { CheckBundle, Site } from "../site.ts";
import { Layout } from "./Layout.tsx";
import { ProgramMain } from "./ProgramMain.tsx";

export function CheckPage(
  { site, nonce, assignment, bundle, variant, stated, skip, suggestions }:
    & Query
    & {
      bundle: CheckBundle;
      site: Site;
      nonce: string;
      assignment: Assignment;
    },
): JSX.Element {
  const { slug, title } = assignment;
  const { shared, bundles, checks } = site.manifest;
  const page: CheckPageData = {
    brief: briefOf(
      assignment,
      { stated, skip, seed: variant.seed },
      assignments.filter((other) => checks[other.slug]),
    ),
    title,
    judged: bundle.judged,
    demands: describeDemands({ stated, skip }, bundle),
    exercisePath: bundles[slug] &&
      fullPagePath(assignment, variant),
    workerUrl: bundle.worker,
    classStyles: shared["class.css"],
    wasmUrls: bundle.wasm,
    sampleUrl: bundle.sample && site.showCode && !variant.hideCode
      ? `/${slug}/sample`
      : undefined,
    mistakes: linkMistakes(assignment, variant, classicMistakes(site, slug)),
  };
  const head = (
    <>
      <link rel="stylesheet" href={shared["check.css"]} />
      <script type="module" nonce={nonce} src={shared["check.js"]} />
    </>
  );
  return (
    <Layout
      site={site}
      title={`Check my program: ${title}`}
      description={PURPOSE}
      current={slug}
      currentPath={page.exercisePath}
      embed={variant.embed}
      head={head}
    >
      <ProgramMain page={page} notices={suggestions}>
        <CheckIsland state={new CheckState(page)} />
      </ProgramMain>
    </Layout>
  );
}

function describeDemands(
  { stated, skip }: Pick<Query, "stated" | "skip">,
  { binding }: CheckBundle,
): string {
  const settings = Object.entries(stated)
    .filter(([name]) => binding.includes(name))
    .map(([name, value]) => `${name} = ${spell(value)}`);
  return [
    settings.length > 0 && `This link asks for \`${settings.join(", ")}\`.`,
    skip.length > 0 && `Your course doesn't require ${skip.join(", ")}.`,
  ].filter(Boolean).join(" ");
}
