import type { Rule } from "../../engine/exercise.ts";
import type { Box } from "../../engine/shapes.ts";
import { count, unlessOn } from "../wording.ts";
import { STRONGEST_DRIFT, TOP_SPEED, WIND_PERCENT } from "./advanced.ts";
import {
  clickApple,
  clickCorner,
  clickTooHigh,
  tapNearby,
  watchApple,
} from "./scenarios.ts";
import type { AppleSettings } from "./settings.ts";
import {
  type AppleEvent,
  type AppleInput,
  type AppleState,
  HORIZON_Y,
  PANEL_Y,
  RADIUS,
} from "./state.ts";

export function appleArea(
  { falling }: AppleState,
  index: number,
): Box | undefined {
  const apple = falling.at(index);
  return apple &&
    {
      x: apple.x - RADIUS,
      y: apple.y - RADIUS,
      width: 2 * RADIUS,
      height: 2 * RADIUS,
    };
}

export function rulebook(
  settings: AppleSettings,
): Rule<AppleState, AppleInput, AppleEvent>[] {
  const { width, apples, speed } = settings;
  const newestApple = (state: AppleState): Box | undefined =>
    appleArea(state, -1);
  return [
    {
      id: "A1",
      source: "required",
      part: "basic",
      text:
        `Light-blue sky meets brown ground at the horizon, y = ${HORIZON_Y}. A control panel lies directly below, from y = ${PANEL_Y}. The tree is out of view.`,
      ruling: "The panel is yellow.",
      reason:
        "Any colour will do, as long as the panel can be told from the ground.",
      code: ["scene.ts#drawField"],
      pointer: {
        at: ".screen, .control-panel",
        caption:
          `Sky #99ffff down to y = ${HORIZON_Y}, ground #cc9900 down to y = ${PANEL_Y}, then the panel, #ffff00.`,
      },
    },
    {
      id: "A2",
      source: "required",
      part: "basic",
      text:
        `An apple is a red circle of radius ${RADIUS}. It falls straight down.`,
      ruling:
        `It starts above the top edge, and falls at a steady ${speed} px/s.`,
      reason: "The assignment only asks for a moderate speed.",
      code: ["rules.ts#fall", "scene.ts#drawApple"],
      scenario: watchApple(1, 150),
      pointer: {
        area: newestApple,
        caption: `An apple: #ff3333, radius ${RADIUS}.`,
      },
    },
    {
      id: "A3",
      source: "required",
      part: "basic",
      text:
        "Apples start at random times. In the basic game there is one at a time.",
      ruling:
        "Each starts 0.3 to 1.5 s after Start, or after the last one ended.",
      reason: "The assignment gives no range.",
      code: ["rules.ts#planNextApple", "rules.ts#countDown"],
      scenario: watchApple(1, 20),
      pointer: {
        area: newestApple,
        caption: "This apple has just come into view, after a random delay.",
      },
    },
    {
      id: "A4",
      source: "required",
      part: "basic",
      text: `An apple starts wholly in view, at a random x from ${RADIUS} to ${
        width ? width - RADIUS : `\`width\` − ${RADIUS}`
      }, both included.`,
      ruling: "It is a whole number, and all are equally likely.",
      reason: "That is the plainest meaning of “random”.",
      code: ["rules.ts#startApple"],
      scenario: watchApple(1, 60),
      pointer: {
        area: newestApple,
        caption:
          `Its x keeps the whole apple in view: at least ${RADIUS} from each side.`,
      },
    },
    {
      id: "A5",
      source: "required",
      part: "basic",
      text:
        "An apple that has not reached the horizon is too high, and clicking it does nothing.",
      ruling:
        "An apple reaches a line when its bottom edge touches it. From then on, its whole disc counts.",
      reason:
        "The assignment doesn't say which part of the apple must get there.",
      code: ["rules.ts#isTooHigh", "rules.ts#tryToCatch"],
      scenario: clickTooHigh,
    },
    {
      id: "A6",
      source: "required",
      part: "basic",
      text:
        "Clicking an apple that has reached the horizon catches it: it disappears and the count of apples caught rises by 1. A click beside it catches nothing.",
      ruling:
        `The click must be within ${RADIUS} px of the centre. One click catches at most one apple, the lower.`,
      reason:
        "An apple is round, so the corners of the square around it aren't apple.",
      code: ["rules.ts#grabAt", "rules.ts#distanceTo", "rules.ts#tryToCatch"],
      scenario: clickApple,
    },
    {
      id: "A7",
      source: "required",
      part: "basic",
      text: "An apple that reaches the panel is damaged: it can't be caught.",
      ruling: "It disappears, and “Apples missed” rises by 1.",
      reason: "The suggested panel has that counter.",
      code: ["rules.ts#checkForDamage"],
      scenario: {},
    },
    {
      id: "A8",
      source: "required",
      part: "basic",
      text: `The game ends after ${count(apples, "apple")} ${
        apples === 1 ? "has" : "have"
      } fallen, even if none was caught.`,
      ruling:
        "Caught and missed apples both count, and no more than that ever start. A game-over screen gives the result.",
      reason: "The assignment doesn't say whether a caught apple has “fallen”.",
      code: ["rules.ts#removeApple"],
      scenario: { ...clickApple, settings: { apples: 2 } },
    },
    {
      id: "A9",
      source: "optional",
      part: "basic",
      text:
        "The suggested panel has the buttons “Start”, “Pause”, “Clear” and “Exit”, and shows “Apples caught”, “Apples missed” and “Success ratio”.",
      ruling:
        "The ratio is caught ÷ (caught + missed) to two places, and a dash before the first apple ends. Start also resumes, Clear readies a new game, and Exit closes the window.",
      reason:
        "The assignment suggests these without defining them, and 0 ÷ 0 has no value.",
      code: [
        "controls.ts#BUTTONS",
        "controls.ts#readouts",
        "rules.ts#successRatio",
      ],
      pointer: {
        at: ".control-panel",
        caption: "The control panel: four buttons and three read-outs.",
      },
    },
    {
      id: "A10",
      source: "ruling",
      part: "basic",
      text:
        "A click on empty space, before Start, while paused or after the end catches nothing.",
      reason:
        "Otherwise you could pause the game and pick the apples off at leisure.",
      code: ["rules.ts#handleInput", "rules.ts#grabAt"],
      scenario: clickCorner,
    },
    {
      id: "A11",
      source: "optional",
      part: "advanced",
      text:
        "With `concurrent`, two apples can be in the air at once, but never more.",
      ruling:
        "Half the apples, at random, count their delay from the start of the one before instead of its end.",
      reason: "The assignment doesn't say when a second apple comes.",
      inactive: unlessOn(settings.concurrent),
      code: [
        "advanced.ts#chooseOverlap",
        "advanced.ts#mayCountWhileFalling",
        "advanced.ts#hasRoomInTheAir",
      ],
      scenario: {
        settings: { concurrent: true },
        stopWhen: (state) =>
          state.falling.length === 2 && state.falling[1].y >= 40,
      },
    },
    {
      id: "A12",
      source: "optional",
      part: "advanced",
      text:
        "With `wind`, each apple falls slightly faster than the one before it.",
      ruling: `Each gains ${WIND_PERCENT}% of \`speed\`, which is ${
        speed * WIND_PERCENT / 100
      } px/s, up to ${TOP_SPEED} px/s.`,
      reason: "The assignment only says “slightly”.",
      inactive: unlessOn(settings.wind),
      code: ["advanced.ts#speedInWind"],
      scenario: { ...watchApple(2, 150), settings: { wind: true } },
    },
    {
      id: "A13",
      source: "ruling",
      part: "basic",
      text:
        "A tap counts within 22 screen pixels of an apple's centre, and Space reaches for the lowest apple. A5 and A10 still apply.",
      reason: "Not everyone has a mouse, and a finger is wider than an apple.",
      code: [
        "islands/stages/canvas/Screen.tsx#FINGER_REACH",
        "rules.ts#handleInput",
      ],
      scenario: tapNearby,
    },
    {
      id: "A14",
      source: "optional",
      part: "advanced",
      text: "Add an idea of your own.",
      ruling:
        `Ours is \`drift\`: a breeze carries each apple sideways at its own steady random rate, up to ${STRONGEST_DRIFT} px/s, and the apple stays wholly in view.`,
      reason: "The idea is yours to choose; this is one example.",
      inactive: unlessOn(settings.drift),
      code: ["advanced.ts#chooseDrift", "advanced.ts#driftSideways"],
      scenario: { ...watchApple(1, 240), settings: { drift: true } },
    },
  ];
}
