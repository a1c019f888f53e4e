// The stages in which a fish game is played.
import {
  best,
  commonest,
  differences,
  type Found,
  isSameSize,
  largest,
  type Observation,
  type RuleCheck,
  type Sighting,
  type Trial,
} from "../../../checker/kit.ts";
import type { FishSettings } from "../settings.ts";
import {
  barriersOf,
  type Board,
  boardIn,
  isAmong,
  isSmeared,
  learnLegend,
} from "./board_sight.ts";
import { findClock, findPause } from "./extras.ts";
import { isSameRow } from "./fish_sight.ts";
import { playGames } from "./games.ts";
import { findDeadPresses, findHelm } from "./helm.ts";
import { Outcomes } from "./outcomes.ts";
import { type Fish, startSwim } from "./swim.ts";

export type Seen = ReturnType<typeof observe>;

/** The board at the start of one game. */
export interface NewBoard extends Board {
  /** The fish's first sighting, and one a moment later, as the first frame may be drawn before all is set up. */
  first: Sighting;
  fish: Sighting;
  /** False if its barriers moved in between. */
  isStill: boolean;
}

const BOARDS = 200;
const LAPS = 5;

export function observe(
  trial: Trial,
  fish: Found<Fish>,
  stated: Partial<FishSettings>,
) {
  const survey = trial.stage("Starting many games", 10_000, () => {
    const starts = trial.repeat(BOARDS, () => {
      const swim = startSwim(trial, fish);
      swim.until(() => swim.hasBegun);
      const [first, , later = swim.fish] = swim.path;
      return first && { first, fish: later };
    });
    if (starts.length === 0) return undefined;
    const legend = learnLegend(starts.slice(0, 12).map(({ fish }) => fish));
    const boards = starts.map((start): NewBoard => {
      const [early, board] = [start.first, start.fish].map((one) =>
        boardIn(one, legend)
      );
      return {
        ...board,
        ...start,
        isStill: barriersOf(board).filter((one) =>
          !isAmong(barriersOf(early), one)
        ).length === 0,
      };
    });
    return {
      legend,
      boards,
      hasBarriers: boards.some((board) => barriersOf(board).length > 0),
      isSmeared: isSmeared(starts[0].fish, legend),
    };
  });
  const swimming = trial.stage("Watching the fish swim", 4_000, () => {
    const laps = trial.repeat(fish.swims ? LAPS : 0, () => {
      const swim = startSwim(trial, fish);
      swim.swimUntil(({ figure }) =>
        swim.restarts > 0 || figure.x >= 5 * figure.width
      );
      return [swim.restarts > 0 ? swim.path.slice(0, -1) : swim.path];
    }).filter(({ length }) => length > 0);
    const moves = laps.flatMap((lap) =>
      differences(lap.map(({ figure }) => figure.x))
    ).filter((move) => move > 0);
    // A portrait has the tail in the window, if the fish ever gets that far.
    const inView = best(laps, (lap) =>
      lap.at(-1)!.figure.x)?.filter(({ figure }) =>
        figure.x >= figure.width
      ) ?? [];
    return {
      laps,
      step: commonest(moves),
      longestStep: largest(moves),
      portraits: inView.length > 0
        ? inView.slice(0, 30)
        : [survey()!.boards[0].fish],
      /** An extra, such as a current or a bobbing fish, may move it up and down unsteered. Further left, so may an unseen crash. */
      drifts: laps.map((lap) =>
        lap.filter(({ figure }) => figure.x >= figure.width)
      ).some((lap) => lap.some((one) => !isSameRow(one, lap[0]))),
    };
  });
  const helm = trial.stage(
    "Trying Up and Down",
    8_000,
    () => findHelm(trial, fish, swimming().portraits[0].frame),
  );
  return {
    fish,
    stated,
    survey,
    swimming,
    helm,
    deadPresses: trial.stage(
      "Trying every other key",
      30_000,
      () => findDeadPresses(trial, fish, swimming().portraits[0].frame),
    ),
    outcomes: trial.stage("Crossing, eating and crashing", 24_000, () => {
      const { step, longestStep, portraits } = swimming();
      const { legend, boards } = survey()!;
      const pilot = {
        fish,
        legend,
        helm: step ? helm() : undefined,
        step: step!,
        longestStep,
      };
      const frames = [
        portraits[0],
        ...boards.slice(0, 5).map(({ fish }) => fish),
      ].map(({ frame }) => frame);
      return new Outcomes(
        trial,
        pilot,
        step ? playGames(trial, pilot) : [],
        frames,
      );
    }),
    pause: trial.stage(
      "Trying to pause",
      3_000,
      () => findPause(trial, fish, swimming().portraits[0].frame),
    ),
    clock: trial.stage(
      "Waiting for the time to run out",
      9_000,
      () => findClock(startSwim(trial, fish)),
    ),
  };
}

type Cases = (
  seen: Seen,
  survey: NonNullable<ReturnType<Seen["survey"]>>,
) => Iterable<Observation>;

/** No rule has a case if every game stopped before the fish was seen. */
export function ofFish(cases: Cases): RuleCheck<Seen>["cases"] {
  return (seen) => seen.survey() ? cases(seen, seen.survey()!) : [];
}

export function ofBarriers(cases: Cases): RuleCheck<Seen>["cases"] {
  return ofFish(function* (seen, survey) {
    if (survey.isSmeared) {
      yield {
        unless:
          "Your old pictures stay on the screen, so we couldn't tell which barriers are real. Paint the background in each frame.",
      };
    } else if (survey.hasBarriers) yield* cases(seen, survey);
    else if (hasNoBoard(seen)) {
      yield { missing: "This comes once there are barriers." };
    } else {yield* [{ needs: "F6" }, {
        excused: "There are no barriers to try this on.",
      }];}
  });
}

/** Nothing shows that might be a barrier or a score. */
export function hasNoBoard({ survey, swimming, stated }: Seen): boolean {
  const { frame, figure } = swimming().portraits[0];
  return stated.barriers !== 0 && frame.readouts.length === 0 &&
    survey()!.boards.every(({ others }) => others.length === 0) &&
    !frame.figures.some((other) =>
      other !== figure && isSameSize(other, figure, 2)
    );
}
