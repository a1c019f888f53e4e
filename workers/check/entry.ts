// The checking page's worker. It checks one program, and then runs it for the page's playback bar.
import type { Project } from "../../checker/intake/projects.ts";
import {
  check,
  type Checked,
  ownHandIn,
  prepare,
  refused,
} from "../../checker/mod.ts";
import { emptyRecording, type Game } from "../../engine/game.ts";
import { Session } from "../../engine/session.ts";
import { Loop } from "../loop.ts";
import type { Paint } from "../painter.ts";
import { paintEach, pairUp } from "./beside.ts";
import { inspectedGame } from "./inspected.ts";
import { checkOptions } from "./load.ts";
import { createProgramPainter } from "./painter.ts";
import { picturesOf } from "./pictures.ts";
import type {
  CheckRequest,
  ClassRequest,
  FromChecker,
  Outcome,
  ToChecker,
} from "./protocol.ts";
import { readGiven } from "./read.ts";

let loop: Loop | undefined;
let played: Project;
let alwaysMagnifies = false;
/** A classic mistake's page has a second canvas, for the correct program. */
const painters: Paint[] = [];

addEventListener("message", async ({ data }: MessageEvent<ToChecker>) => {
  if (data.type === "check") {
    // A program that is run again keeps its worker, whose parser is ready.
    loop?.handle({ type: "visible", visible: false });
    [loop, painters.length] = [undefined, 0];
    reply(await runCheck(data).catch(unfinished));
  } else if (data.type === "class") {
    reply(await serveClass(data).catch(unfinished));
  } else if (data.type === "canvas") {
    const repaint = (): void => loop?.handle({ type: "look", look: {} });
    const pictures = picturesOf(played, (loaded) => loaded.then(repaint));
    painters.push(
      createProgramPainter(data.canvas, repaint, pictures, alwaysMagnifies),
    );
    loop?.paintWith(paintEach(painters));
  } else {
    loop?.handle(data);
  }
});

function reply(message: FromChecker): void {
  postMessage(message);
}

async function serveClass(request: ClassRequest): Promise<FromChecker> {
  const { answer } = await import("../class/requests.ts");
  return { type: "done", value: await answer(request) };
}

function unfinished({ message }: Error): Outcome {
  return {
    type: "unfinished",
    message:
      `The check couldn't be finished, so please try again. The cause was: ${message}`,
  };
}

async function runCheck(request: CheckRequest): Promise<Outcome> {
  const { given, brief, preferred, beside } = request;
  const options = checkOptions(request);
  if ("known" in given) {
    const { project, result } = given.known;
    const { program } = project ? await prepare(project, options.loadWasm) : {};
    return offerReplay({ result, program, project });
  }
  const taken = readGiven(given);
  const { projects, refusal, isClass } = ownHandIn(
    taken,
    brief?.question?.number,
  );
  const project = taken.projects.find(({ name }) => name === preferred) ??
    (projects.length === 1 ? projects[0] : undefined);
  if (!project && refusal && !isClass) {
    return { type: "checked", result: refused("", refusal) };
  }
  if (!project) return { type: "choose", projects };

  const checked =
    await (brief
      ? check(project, brief, options)
      : prepare(project, options.loadWasm));
  alwaysMagnifies = beside?.isSubtle ?? false;
  const pair = beside && await pairUp(checked, beside, options.loadWasm);
  const programs = taken.projects.map(({ name }) => name);
  return { ...offerReplay({ ...checked, project }, pair), programs };
}

function offerReplay(
  { result, program, project }: Checked & { project?: Project },
  pair?: Game,
): Extract<Outcome, { type: "checked" }> {
  if (!program || !project) return { type: "checked", result, project };

  played = project;
  const game = pair ?? inspectedGame(program);
  loop = new Loop(game, {
    reply,
    requestFrame: (callback) => requestAnimationFrame(callback),
  });
  const first = new Session(game, emptyRecording({ seed: 0, settings: {} }))
    .snapshot();
  return { type: "checked", result, project, first };
}
