// @ts-nocheck: Tests have no type annotations.
import { judgeOfText } from "../../../checker/assignment/judge.ts";
import { readOwnPaper } from "../../../checker/assignment/paper.ts";
import { examine } from "../../../checker/mod.ts";
import { compiled, edited, program } from "./programs.ts";

const read = (path) =>
  Deno.readTextFileSync(new URL(`../../../examples/${path}`, import.meta.url));

function example(name, source) {
  return {
    file: read(`${name}/assignment.yaml`),
    solution: program(source, read(`${name}/${source}`)),
  };
}

export const PONG = example("pong", "Pong.pde");
export const CATCHER = example("catcher", "CatcherForm.cs");
export const BREAKOUT = example("breakout", "Breakout.pde");

export async function played({ file, solution }, edits = {}) {
  const { paper, errors } = readOwnPaper(file);
  if (errors) throw new Error(errors[0]);
  const own = await compiled(edited(solution, edits));
  return examine(own, await judgeOfText(file), paper.briefs[0]);
}
