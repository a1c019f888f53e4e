// @ts-nocheck: Tests have no type annotations.
import { judgeOfText } from "../../../checker/assignment/judge.ts";
import { readOwnPaper } from "../../../checker/assignment/paper.ts";
import { heldEitherWay } from "../../../checker/either_way.ts";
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

async function prepared({ file, solution }, edits) {
  const { paper, errors } = readOwnPaper(file);
  if (errors) throw new Error(errors[0]);
  const judge = await judgeOfText(file);
  return {
    own: await compiled(edited(solution, edits)),
    play: (one) => examine(one, judge, paper.briefs[0]),
  };
}

export async function played(game, edits = {}) {
  const { own, play } = await prepared(game, edits);
  return play(own);
}

export async function playedEitherWay(game, edits) {
  const { own, play } = await prepared(game, edits);
  return heldEitherWay(play(own), own, play);
}
