import type { Findings, Judge } from "../../../checker/judge.ts";
import { bottom } from "../../../checker/sight/boxes.ts";
import { mainWindow } from "../../../checker/sight/figures.ts";
import { readoutsOn, riseOf } from "../../../checker/sight/readouts.ts";
import { commonest } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import { rulebook } from "../rulebook.ts";
import { type AppleSettings, fields } from "../settings.ts";
import { judgeCatching, judgeDamaged, judgeTooHigh } from "./click_rules.ts";
import { judgeEnding, judgeTwoAtOnce, judgeWind } from "./ending_rules.ts";
import { type Field, fieldIn } from "./field.ts";
import { findCounter, type Harvest, isCaught } from "./harvest.ts";
import { findApples, hasBasket } from "./launch.ts";
import {
  collectFirstApples,
  letAllFall,
  type Outcome,
  Picker,
  type Zones,
} from "./robot.ts";
import {
  judgeApple,
  judgeField,
  judgePanel,
  neverFalls,
} from "./scene_rules.ts";
import { judgePlaces, judgeTiming } from "./start_rules.ts";

export const judge: Judge<AppleSettings> = {
  exercise: { slug: "apples", fields, rules: rulebook },
  // The radius comes last: another one is very common, and does the game no harm.
  breakable: ["A6", "A8", "A5", "A7", "A4", "A3", "A1", "A2"],
  binding: ["width", "apples"],
  lookedFor: "apples fall that are to be caught with a click",
  examine,
};

function examine(
  trial: Trial,
  stated: Partial<AppleSettings>,
): Findings | undefined {
  trial.begin("Looking for the apples", 8_000, 0.05);
  const opened = trial.start().look();
  const launch = findApples(trial);
  const frame = launch?.frame ?? opened;
  const field = fieldIn(mainWindow(frame.screen));
  const findings: Findings = {
    A1: judgeField(field, frame, stated),
    A9: judgePanel([opened, frame]),
  };
  if (!launch?.falls) {
    if (!field.ground || !field.panel) return undefined;
    if (launch && trial.stops.length === 0) {
      findings.A2 = neverFalls({ frame, figure: launch.model });
    }
    return findings;
  }

  trial.begin("Letting every apple fall", 60_000, 0.2);
  const missed = letAllFall(trial, launch);
  const [firstApple] = missed.game.apples;
  if (!firstApple) return field.panel ? findings : undefined;

  const zones = zonesOf(field);
  const picker = new Picker(trial, launch, zones);
  const harvest = (): Harvest => harvestOf(trial, picker, zones, missed);
  trial.begin("Clicking on apples", 10_000, 0.4);
  picker.takeAim((click) => isCaught(click, harvest()));
  const canCatch = picker.clicks.some((click) => isCaught(click, harvest()));
  if (!canCatch && (!field.ground || hasBasket(trial, launch))) {
    return undefined;
  }
  const isWorthCatching = canCatch && missed.end === "ended";
  const caught = isWorthCatching ? picker.catchAll(missed.fallen) : undefined;
  trial.begin("Clicking too high, too low and beside them", 14_000, 0.75);
  picker.probe();
  picker.ambush(firstApple.stride > firstApple.last.figure.height / 4);

  trial.begin("Starting many games", 10_000, 1);
  const games = [missed.game, ...picker.games];
  const apples = games.flatMap(({ apples }) => apples);
  // Without a sure horizon, no click can be called too high or low enough.
  const hasHorizon = field.ground && findings.A1.verdict !== "unsure";
  return {
    ...findings,
    A2: judgeApple(apples, firstApple.previous!),
    A3: judgeTiming(games),
    A4: judgePlaces([...apples, ...collectFirstApples(trial, launch)], games),
    ...hasHorizon &&
      {
        A5: judgeTooHigh(harvest()),
        A6: judgeCatching(harvest()),
        A7: judgeDamaged(harvest()),
      },
    A8: judgeEnding(missed, caught, stated),
    A11: judgeTwoAtOnce(games),
    A12: judgeWind(games),
  };
}

/** With no ground to go by, the robot clicks in the lower part of the sky. */
function zonesOf({ sky, ground, panel }: Field): Zones {
  if (!ground) {
    const horizon = sky.y + sky.height * 0.7;
    return { skyEnd: horizon, groundStart: horizon, groundEnd: bottom(sky) };
  }
  return {
    skyEnd: bottom(sky),
    groundStart: ground.y,
    groundEnd: panel?.y ?? bottom(ground),
    panelEnd: panel && bottom(panel),
  };
}

function harvestOf(
  trial: Trial,
  { clicks, repeats }: Picker,
  zones: Zones,
  { game: { apples } }: Outcome,
): Harvest {
  const counter = findCounter(clicks);
  const [first, later] = [apples[0].first!, apples[apples.length - 1].last]
    .map(({ frame }) => readoutsOn(frame.screen));
  return {
    trial,
    clicks,
    repeats,
    zones,
    counter,
    landing: commonest(apples.map(({ last }) => bottom(last.figure)))!,
    countsMisses: (riseOf(counter, first, later) ?? 0) > 0,
  };
}
