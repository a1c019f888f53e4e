// Paints the deciding frames of a student's faults, for their feedback.
import { type CheckOptions, compileProject } from "../../checker/check.ts";
import type { Project } from "../../checker/intake/projects.ts";
import { programGame, type ProgramState } from "../../checker/program_game.ts";
import { messageBox } from "../../checker/sight/front_window.ts";
import { Run } from "../../engine/run.ts";
import type { Program } from "../../runtime/mod.ts";
import { layOut, markIn } from "../check/layout.ts";
import { createProgramPainter } from "../check/painter.ts";
import { picturesOf } from "../check/pictures.ts";
import type { Shot, Still } from "./protocol.ts";

/** In pixels. A class's feedback has hundreds of these. */
const LONGEST_SIDE = 640;

export async function takeStills(
  shots: Shot[],
  { loadWasm }: CheckOptions,
): Promise<(Still | undefined)[]> {
  const programs = new Map<Project, Program | undefined>();
  const stills = [];
  for (const shot of shots) {
    const { project } = shot;
    if (!programs.has(project)) {
      programs.set(project, (await compileProject(project, loadWasm)).program);
    }
    const program = programs.get(project);
    stills.push(program && await takeStill(program, shot));
  }
  return stills;
}

async function takeStill(
  program: Program,
  { project, replay: { recording, mark } }: Shot,
): Promise<Still | undefined> {
  const state = new Run(programGame(program), recording).replay(
    recording,
    recording.length,
  ).state as ProgramState;
  const { width, height, windows } = layOut(state.screen);
  if (windows.length === 0) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const look = {
    pixels: {
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
    },
    overlays: {},
    ...markIn(state.screen, mark),
  };
  const canvas = new OffscreenCanvas(1, 1);
  const loading: Promise<void>[] = [];
  const pictures = picturesOf(project, (loaded) => loading.push(loaded));
  const paint = createProgramPainter(canvas, () => {}, pictures, false);
  // The first painting shows which of the program's own pictures are needed.
  paint(state, look);
  await Promise.all(loading);
  paint(state, look);
  const said = messageBox(state.screen)?.controls.find(({ kind }) =>
    kind === "label"
  );
  return {
    url: new FileReaderSync().readAsDataURL(await canvas.convertToBlob()),
    message: said?.text,
  };
}
