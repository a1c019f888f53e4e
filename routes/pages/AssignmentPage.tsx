import type { JSX } from "preact";
import type { AssignmentPageData } from "../../islands/assignment/page_data.ts";
import { PURPOSE } from "../../islands/check/CheckIsland.tsx";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";
import { ProgramMain } from "./ProgramMain.tsx";

const MAKING =
  "Show Windfall your solution to any first-year form, and hand out a link on which your students check theirs.";

/** The teacher's page, or else the students'. The assignment is in the browser alone, which therefore renders them. */
export function AssignmentPage(
  { site, nonce, isAuthor = false }: {
    site: Site;
    nonce: string;
    isAuthor?: boolean;
  },
): JSX.Element {
  const { shared, checks, examples } = site.manifest;
  // All assignments share one worker.
  const { worker, wasm } = Object.values(checks)[0]!;
  const page: AssignmentPageData = {
    questions: [{
      workerUrl: worker,
      wasmUrls: wasm,
      judged: [],
      mistakes: [],
    }],
    classStyles: shared["class.css"],
    publicUrl: site.publicUrl,
    examples: isAuthor ? examples : [],
  };
  const title = isAuthor ? "Make an assignment" : "Your teacher's assignment";
  const head = (
    <>
      <link rel="stylesheet" href={shared["assignment.css"]} />
      <script
        type="module"
        nonce={nonce}
        src={shared[isAuthor ? "author.js" : "assignment.js"]}
      />
    </>
  );
  return (
    <Layout
      site={site}
      title={title}
      description={isAuthor ? MAKING : PURPOSE}
      current={isAuthor ? "assignment" : undefined}
      head={head}
    >
      <ProgramMain page={page}>
        <h1>{title}</h1>
        <p class="empty">Opening…</p>
      </ProgramMain>
    </Layout>
  );
}
