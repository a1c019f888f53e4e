import type { JSX } from "preact";
import { assignments } from "../../exercises/mod.ts";
import { CheckState } from "../../islands/check/state.ts";
import type { RunIslandData } from "../../islands/run/page_data.ts";
import { PURPOSE, RunIsland } from "../../islands/run/RunIsland.tsx";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";
import { ProgramMain } from "./ProgramMain.tsx";

export function RunPage(
  { site, nonce }: { site: Site; nonce: string },
): JSX.Element {
  const { shared, checks } = site.manifest;
  const judged = assignments.filter(({ slug }) => checks[slug]);
  // All assignments share one worker.
  const { worker, wasm } = checks[judged[0].slug]!;
  const page: RunIslandData = {
    workerUrl: worker,
    wasmUrls: wasm,
    assignments: judged.map(({ slug, title }) => ({ slug, title })),
  };
  const head = (
    <>
      <link rel="stylesheet" href={shared["check.css"]} />
      <script type="module" nonce={nonce} src={shared["run.js"]} />
    </>
  );
  return (
    <Layout
      site={site}
      title="Run a program"
      description={PURPOSE}
      current="run"
      head={head}
    >
      <ProgramMain page={page}>
        <RunIsland state={new CheckState(page)} />
      </ProgramMain>
    </Layout>
  );
}
