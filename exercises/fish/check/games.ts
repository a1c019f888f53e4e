// Plays a fish game as a careful marker would, and makes each case arise on purpose.
import type { Trial } from "../../../checker/kit.ts";
import { boardIn, type Legend } from "./boards.ts";
import { Reading } from "./encounters.ts";
import { hasRunAway, isSameRow } from "./fish_sight.ts";
import { type Helm, type Turn, TURNS } from "./helm.ts";
import { type Goal, isSafe, planRoute, type Route } from "./route.ts";
import { startSwim, type Swim, type Swimmer } from "./swim.ts";

/** What the robot has learnt of a program before it plays in earnest. */
export interface Pilot {
  fish: Swimmer;
  legend: Legend;
  helm?: Helm;
  /** The usual move forward, and the longest: a form may move the fish twice between two pictures. */
  step: number;
  longestStep: number;
}

/** The robot plays until it has met each thing from each side this often, and longer to come across a barrier that isn't drawn. */
const ENOUGH = { encounters: 4, games: 20 };

/** The laps before a crash, in each game in turn. One passes the food by, as a meal may set off an extra. */
const LAPS: Goal["met"][][] = [[], ["food"], ["edge"], ["food", "food"]];

export function playGames(trial: Trial, pilot: Pilot): Reading[] {
  const games: Reading[] = [];
  const times = (goal: Goal): number =>
    games.flatMap(({ encounters }) => encounters).filter((one) =>
      one.met === goal.met && one.approach === goal.approach && !one.isCrowded
    ).length;
  const goalsFor = (met: Goal["met"]): Goal[] =>
    (["forward", ...pilot.helm && met !== "edge" ? TURNS : []] as const)
      .filter(() => met === "edge" || pilot.legend[met])
      .map((approach) => ({ met, approach }))
      .sort((a, b) => times(a) - times(b));
  const goals = (["edge", "red", "food"] as const).flatMap(goalsFor);
  const isEnough = (): boolean =>
    games.length >= ENOUGH.games &&
    goals.every((goal) => times(goal) >= ENOUGH.encounters);

  while (trial.hasTime && !isEnough()) {
    const swim = startSwim(trial, pilot.fish);
    // A score must be earned before a crash can be seen to cost all that it should.
    for (const met of LAPS[games.length % LAPS.length]) {
      swimLap(swim, pilot, met === "food" ? goalsFor(met) : []);
    }
    // A game ends at its first crash, since an extra may end it after a few.
    swimLap(swim, pilot, goalsFor("red"));
    swim.move();
    swim.linger(2);
    games.push(new Reading(swim, pilot));
  }
  return games;
}

/** Heads for the first of the goals that can be reached, and then for the right edge. */
function swimLap(swim: Swim, pilot: Pilot, goals: Goal[]): void {
  const [{ restarts }, { width }] = [swim, pilot.fish.figure];
  const isOver = () => swim.restarts > restarts || hasRunAway(swim.fish);
  const swimTo = (x: number): boolean =>
    swim.swimUntil(({ figure }) => figure.x >= x || isOver()) && !isOver();
  const plan = (goal?: Goal): Route =>
    planRoute(swim.fish, boardIn(swim.fish, pilot.legend), pilot, goal);

  function follow(goal?: Goal): boolean {
    for (let route = plan(goal); route; route = plan(goal)) {
      const { turn, x } = route;
      if (turn && !changeRow(turn.way, turn.x)) return false;
      // Swimming straight on for a while keeps one encounter apart from the next.
      if (!turn || turn.x === x) return swimTo(x + 2 * width);
    }
    return true;
  }

  function changeRow(turn: Turn, x: number): boolean {
    const { helm, step } = pilot as Required<Pilot>;
    // A gliding fish turns a little early, so that it passes right through the cell.
    if (!swimTo(x - helm.lag - (step < width / 2 ? step : 0.5))) return false;
    const from = swim.fish;
    swim.steer(helm[turn], helm.drops[turn], helm.isHeld);
    swim.swimUntil((fish) =>
      !isSameRow(fish, from) || fish.figure.x > x + width || isOver()
    );
    return swimTo(from.figure.x + 0.5);
  }

  // The first frame of a lap may still show the board of the lap before.
  if (!swim.linger(2) || swim.restarts > restarts) return;
  const goal = goals.find((goal) => isSafe(plan(goal)));
  if ((!goal || follow(goal)) && follow()) swimTo(Infinity);
}
