import type { JSX } from "preact";
import { isExam, questionsOf } from "../../checker/marking/paper.ts";
import type { Assignment } from "../../engine/exercise.ts";
import { fullPagePath, type Variant } from "../../engine/links.ts";
import { spell } from "../../engine/settings.ts";
import { CheckIsland, PURPOSE } from "../../islands/check/CheckIsland.tsx";
import {
  type PaperPageData,
  type QuestionData,
  questionPages,
} from "../../islands/check/page_data.ts";
import { CheckState } from "../../islands/check/state.ts";
import { ExamIsland } from "../../islands/exam/ExamIsland.tsx";
import { ExamState } from "../../islands/exam/state.ts";
import { linkMistakes } from "../../islands/mistake/MistakeLinks.tsx";
import { classicMistakes } from "../mistakes.ts";
import type { PaperQuery } from "../paper_query.ts";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";
import { ProgramMain } from "./ProgramMain.tsx";

interface Props extends PaperQuery {
  site: Site;
  nonce: string;
  assignment: Assignment;
}

export function CheckPage(props: Props): JSX.Element {
  const { site, nonce, assignment, paper, variant, suggestions } = props;
  const { shared } = site.manifest;
  const page: PaperPageData = {
    paper,
    questions: questionsOf(assignment).map((question) =>
      questionData(site, question, variant)
    ),
    demands: describeDemands(props),
    classStyles: shared["class.css"],
  };
  const isOneQuestion = !isExam(paper);
  const head = (
    <>
      <link rel="stylesheet" href={shared["check.css"]} />
      <script
        type="module"
        nonce={nonce}
        src={shared[isOneQuestion ? "check.js" : "exam.js"]}
      />
    </>
  );
  return (
    <Layout
      site={site}
      title={`Check my program${isOneQuestion ? "" : "s"}: ${paper.title}`}
      description={PURPOSE}
      current={paper.slug}
      currentPath={page.questions[0].exercisePath}
      embed={variant.embed}
      head={head}
    >
      <ProgramMain page={page} notices={suggestions}>
        {isOneQuestion
          ? (
            <CheckIsland
              page={page}
              state={new CheckState(questionPages(page)[0])}
            />
          )
          : <ExamIsland state={new ExamState(page)} />}
      </ProgramMain>
    </Layout>
  );
}

function questionData(
  site: Site,
  question: Assignment,
  whole: Variant,
): QuestionData {
  const { slug } = question;
  const { worker, wasm, judged, sample } = site.manifest.checks[slug]!;
  // A question's own page would refuse to skip another question's rule.
  const own = question.rules(whole.settings).map(({ id }) => id);
  const variant = {
    ...whole,
    skip: whole.skip?.filter((id) => own.includes(id)),
  };
  return {
    judged,
    exercisePath: site.manifest.bundles[slug] &&
      fullPagePath(question, variant),
    workerUrl: worker,
    wasmUrls: wasm,
    sampleUrl: sample && site.showCode && !variant.hideCode
      ? `/${slug}/sample`
      : undefined,
    mistakes: linkMistakes(question, variant, classicMistakes(site, slug)),
  };
}

function describeDemands({ site, paper, stated, skip }: Props): string {
  const binding = paper.briefs.flatMap(({ slug }) =>
    site.manifest.checks[slug]!.binding
  );
  const settings = Object.entries(stated)
    .filter(([name]) => binding.includes(name))
    .map(([name, value]) => `${name} = ${spell(value)}`);
  return [
    settings.length > 0 && `This link asks for \`${settings.join(", ")}\`.`,
    skip.length > 0 && `Your course doesn't require ${skip.join(", ")}.`,
  ].filter(Boolean).join(" ");
}
