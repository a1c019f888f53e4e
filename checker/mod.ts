// Checks a student's program against an assignment's rules. docs/checker.md is the reference.
//
//   const { projects, refusal } = ownHandIn(intake(entries));
//   const { result, program } = await check(projects[0], briefOf(fish), { loadWasm, loadJudge });
//   const session = new Session(programGame(program), result.rules[0].replay.recording);
//
// exercises/judges.ts lists the judges, and exercises/samples.ts the sample programs.
// A page that only shows results can import result.ts, report.ts and intake/paths.ts by
// themselves, which keeps the runtime out of its bundle.
export { type Brief, briefOf } from "./brief.ts";
export { check, type Checked, type CheckOptions, prepare } from "./check.ts";
export { examine } from "./examine.ts";
export { INTAKE_LIMITS } from "./intake/limits.ts";
export { type Intake, intake, ownHandIn } from "./intake/mod.ts";
export { isWorthReading } from "./intake/paths.ts";
export type { Project } from "./intake/projects.ts";
export type { Entry } from "./intake/unpack.ts";
export type { Judge } from "./judge.ts";
export { programGame, type ProgramState } from "./program_game.ts";
export { jsonProgram, summarize } from "./report.ts";
export * from "./result.ts";
export { type Mistake, type Sample, sampleProject } from "./sample.ts";
