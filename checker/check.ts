import {
  compile,
  type Compiled,
  type CompileRequest,
  type Program,
} from "../runtime/mod.ts";
import type { Brief } from "./brief.ts";
import { accuses, doubted, heldEitherWay } from "./either_way.ts";
import { examine } from "./examine.ts";
import { contentsOf } from "./intake/contents.ts";
import { missingHalfOfForm } from "./intake/form_halves.ts";
import { isPicture, lastPart } from "./intake/paths.ts";
import type { Project } from "./intake/projects.ts";
import type { Judge } from "./judge.ts";
import { type CheckResult, type Progress, refused } from "./result.ts";
import { otherReadings } from "./undecoded.ts";

export interface CheckOptions extends Pick<CompileRequest, "loadWasm"> {
  /** It is asked for other assignments' judges only if the program isn't this one. */
  loadJudge(slug: string): Judge | Promise<Judge>;
  onProgress?(progress: Progress): void;
}

export interface Checked {
  result: CheckResult;
  /** For `programGame`. Absent if it couldn't be compiled. */
  program?: Program;
}

/** Once compiled, it runs to its end without a break. To cancel it, end its worker. */
export async function check(
  project: Project,
  brief: Brief,
  options: CheckOptions,
): Promise<Checked> {
  const checked = await checkAsRead(project, brief, options);
  let { result } = checked;
  if (!accuses(result)) return checked;
  for (const { sources, ...doubt } of otherReadings(project.sources)) {
    const other = await checkAsRead({ ...project, sources }, brief, {
      ...options,
      onProgress: undefined,
    });
    const held = doubted(result, other.result, { ...doubt, onlyExcuses: true });
    result = { name: result.name, ...held };
  }
  return { ...checked, result };
}

async function checkAsRead(
  project: Project,
  brief: Brief,
  options: CheckOptions,
): Promise<Checked> {
  const { name } = project;
  options.onProgress?.({ doing: "Reading your code", fraction: 0 });
  const [judge, prepared] = await Promise.all([
    judgeFor(brief, options),
    prepare(project, options.loadWasm),
  ]);
  const { program } = prepared;
  if (!program) return prepared;
  let result: CheckResult;
  try {
    const found = examine(program, judge, brief, options.onProgress);
    const again = (other: Program) => examine(other, judge, brief);
    result = { name, ...heldEitherWay(found, program, again) };
  } catch (error) {
    // One program that trips a judge must not end the checking of the others.
    const message =
      `Windfall went wrong while it played your program (${error}). ` +
      "That is our fault, not a mistake of yours.";
    return {
      result: { name, status: "unsupported", problem: { message }, rules: [] },
    };
  }
  if (result.status !== "other-exercise") return { result, program };
  const { nextStep } = await import("./next_step.ts");
  const step = await nextStep(
    program,
    project.sources,
    judge,
    brief,
    options.loadJudge,
  );
  const message = `${result.problem!.message} ${step.message}`;
  return { result: { ...result, problem: { ...step, message } }, program };
}

export async function judgeFor(
  { slug, file }: Brief,
  { loadJudge }: CheckOptions,
): Promise<Judge> {
  return file === undefined
    ? loadJudge(slug)
    : (await import("./assignment/judge.ts")).judgeOfText(file);
}

/** Makes a program ready to run. If it is, its result is `checked`, with no rules. */
export async function prepare(
  project: Project,
  loadWasm: CompileRequest["loadWasm"],
): Promise<Checked> {
  const { name, sources } = project;
  const binary = sources.find(({ text }) => text.includes("\0"));
  if (binary) {
    const advice = "isn't plain text. Save it again as UTF-8 in your editor.";
    return { result: refused(name, `${lastPart(binary.path)} ${advice}`) };
  }
  const { program, problem } = await compileProject(project, loadWasm);
  if (program) {
    return { result: { name, status: "checked", rules: [] }, program };
  }
  const { status, ...located } = problem;
  const instead = status === "does-not-compile" && blameMissingFile(project);
  return { result: { name, status, problem: located, rules: [], ...instead } };
}

export async function compileProject(
  { sources, otherFiles, media = [] }: Project,
  loadWasm: CompileRequest["loadWasm"],
): Promise<Compiled> {
  const pictures = media.filter(({ path }) => isPicture(path));
  // Most programs have no pictures, and needn't load the code that measures them.
  const sizes = pictures.length > 0
    ? (await import("./intake/pictures.ts")).measure(pictures)
    : undefined;
  const contents = new Map(
    media.filter(({ isStandIn }) => !isStandIn).map((
      { path, bytes },
    ) => [path, contentsOf(path, bytes)]),
  );
  const assets = otherFiles.map((path) => ({
    path,
    ...sizes?.get(path),
    ...contents.get(path),
  }));
  return compile({ sources, assets, loadWasm });
}

/** A name that the compiler missed may be in a file that it never saw. */
function blameMissingFile({ sources }: Project): Partial<CheckResult> {
  const message = missingHalfOfForm(sources);
  return message ? { status: "no-source", problem: { message } } : {};
}
