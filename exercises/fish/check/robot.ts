// Plays a fish game as a careful marker would, and makes each case arise on purpose.
import { seconds } from "../../../checker/robot.ts";
import { commonest, differences } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import { boardIn, type Legend } from "./board_sight.ts";
import { type Encounter, Reading } from "./encounters.ts";
import { isSameRow, type View } from "./fish_sight.ts";
import type { Helm, Way } from "./helm.ts";
import {
  type Approach,
  type Goal,
  isSafe,
  planRoute,
  type Route,
} from "./route.ts";
import { type Launch, Swim } from "./swim.ts";

/** How a game began. */
export interface Start {
  first: View;
  /** A moment later, as the first frame may be drawn before all is set up. */
  settled: View;
}

/** What the robot has learnt of a program before it plays in earnest. */
export interface Pilot {
  launch: Launch;
  legend: Legend;
  helm?: Helm;
  /** The usual move forward. */
  step: number;
  /** A form may move the fish twice between two pictures. */
  longestStep: number;
}

export interface Play {
  encounters: Encounter[];
  /** The kinds of grazing that don't count as a hit in this program. */
  harmless: Set<string>;
  /** The last view of each fish that swam off for good. */
  runaways: View[];
}

const BOARDS = 200;
const LAPS_TO_WATCH = 4;
const APPROACHES: Approach[] = ["forward", "up", "down"];
/** How often the robot wants to see each case. */
const ENOUGH = 6;
/** Even when it has, it plays this many games, to come across any barrier that isn't drawn. */
const FEWEST_GAMES = 30;

export function surveyStarts(trial: Trial, launch: Launch): Start[] {
  const starts: Start[] = [];
  while (starts.length < BOARDS && trial.hasTime) {
    const swim = new Swim(trial, launch);
    const began = swim.robot.ticks;
    // A fish that crashes at once may never be seen to move.
    swim.until(() => swim.hasBegun || swim.robot.ticks > began + seconds(4));
    const [first, , settled = swim.view] = swim.views;
    if (first) starts.push({ first, settled });
  }
  return starts;
}

/** The first lap of a few games, with no steering. */
export function watchLaps(trial: Trial, launch: Launch): View[][] {
  const laps: View[][] = [];
  const moves = (): number => laps.flatMap(movesIn).length;
  while ((laps.length < LAPS_TO_WATCH || moves() < 12) && trial.hasTime) {
    const swim = new Swim(trial, launch);
    swim.until(({ body }) => swim.restarts > 0 || body.x >= 5 * body.width);
    laps.push(swim.restarts > 0 ? swim.views.slice(0, -1) : swim.views);
  }
  return laps;
}

export function movesIn(lap: View[]): number[] {
  return differences(lap.map(({ body }) => body.x)).filter((move) => move > 0);
}

export function usualMove(laps: View[][]): number | undefined {
  return commonest(laps.flatMap(movesIn));
}

export function playGames(trial: Trial, pilot: Pilot): Play {
  const play: Play = { encounters: [], harmless: new Set(), runaways: [] };
  const seen = (met: Encounter["met"], approach: Approach): number =>
    play.encounters.filter((one) =>
      one.met === met && one.approach === approach && !one.isCrowded
    ).length;
  const goalsFor = (target: Goal["target"]): Goal[] =>
    APPROACHES.filter(() => pilot.legend[target])
      .sort((a, b) => seen(target, a) - seen(target, b))
      .map((approach) => ({ target, approach }));
  const isEnough = (): boolean =>
    seen("edge", "forward") >= ENOUGH &&
    [...goalsFor("red"), ...goalsFor("food")]
      .every(({ target, approach }) => seen(target, approach) >= ENOUGH);

  for (let game = 0; trial.hasTime; game++) {
    if (game >= FEWEST_GAMES && isEnough()) break;
    const swim = new Swim(trial, pilot.launch);
    // A score must be earned before a crash can be seen to cost all that it should.
    const crossings = [0, 1, 1, 2][game % 4];
    for (let lap = 0; lap < crossings; lap++) {
      swimLap(swim, pilot, goalsFor("food"));
    }
    // A game ends at its first crash, since an extra may end it after a few.
    swimLap(swim, pilot, goalsFor("red"));
    swim.move();
    swim.watch(2);

    const reading = new Reading(swim.views, pilot.legend, pilot.longestStep);
    play.encounters.push(...reading.encounters);
    for (const grazing of reading.harmless) play.harmless.add(grazing);
    if (swim.view && hasRunAway(swim.view)) play.runaways.push(swim.view);
  }
  return play;
}

/** Heads for the first of the goals that can be reached, and then for the right edge. */
function swimLap(swim: Swim, pilot: Pilot, goals: Goal[]): void {
  const { restarts } = swim;
  const swimTo = (x: number): boolean =>
    swim.until((view) =>
      view.body.x >= x || swim.restarts > restarts || hasRunAway(view)
    ) && swim.restarts === restarts && !hasRunAway(swim.view);
  const plan = (goal?: Goal): Route | undefined =>
    planRoute(swim.view, boardIn(swim.view, pilot.legend), pilot, goal);

  function follow(goal?: Goal): boolean {
    for (let route = plan(goal); route; route = plan(goal)) {
      const { turn, x } = route;
      if (turn && !changeRow(turn.way, turn.x)) return false;
      // Swimming straight on for a while keeps one encounter apart from the next.
      if (!turn || turn.x === x) return swimTo(x + 2 * swim.view.body.width);
    }
    return true;
  }

  function changeRow(way: Way, x: number): boolean {
    const { helm, step } = pilot as Required<Pilot>;
    // A gliding fish turns a little early, so that it passes right through the cell.
    const early = step < swim.view.body.width / 2 ? step : 0.5;
    if (!swimTo(x - helm.lag - early)) return false;
    const from = swim.view;
    swim.steer(helm[way], helm.drops[way], helm.isHeld);
    swim.until((view) =>
      !isSameRow(view, from) || view.body.x > x + from.body.width ||
      swim.restarts > restarts
    );
    return swimTo(from.body.x + 0.5);
  }

  // The first frame of a lap may still show the board of the lap before.
  if (!swim.watch(2) || swim.restarts > restarts) return;
  const goal = goals.find((goal) => isSafe(plan(goal)));
  if ((!goal || follow(goal)) && follow()) swimTo(Infinity);
}

function hasRunAway({ body, window }: View): boolean {
  return body.x > 2 * window.width;
}
