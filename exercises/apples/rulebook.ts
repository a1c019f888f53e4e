import type { Rule } from "../../engine/exercise.ts";
import type { Box } from "../../engine/shapes.ts";
import { citing, listing, unlessOn } from "../wording.ts";
import { STRONGEST_DRIFT, TOP_SPEED, WIND_PERCENT } from "./advanced.ts";
import {
  afterOneSecond,
  clickApple,
  clickBeside,
  clickTooHigh,
  strongDrift,
  tapNearby,
  thirdApple,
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
  skip: string[] = [],
): Rule<AppleState, AppleInput, AppleEvent>[] {
  const { width, apples, speed } = settings;
  const lastX = width ? width - RADIUS : `\`width\` − ${RADIUS}`;
  const allApples = apples === 1 ? "1 apple has" : `${apples} apples have`;
  /** The game mustn't run out of apples before an example ends. */
  const atLeast = (fewest: number): { apples: number } => ({
    apples: Math.max(apples, fewest),
  });
  return [
    {
      id: "A1",
      source: "required",
      part: "basic",
      text:
        `A light-blue sky meets brown ground at the horizon, which is at y = ${HORIZON_Y}. A control panel lies directly below the ground, from y = ${PANEL_Y}. The tree is out of view.`,
      inProgram:
        "Draw the sky and the ground in the `Paint` event, before you draw any apple.",
      ruling: "The panel is yellow.",
      reason:
        "Any colour will do, as long as the panel can be told apart from the ground.",
      code: ["scene.ts#drawField"],
      scenario: { stopWhen: (state) => state.phase === "playing" },
      pointer: {
        caption:
          `The sky ends at y = ${HORIZON_Y} and the ground at y = ${PANEL_Y}, where the control panel begins.`,
      },
    },
    {
      id: "A2",
      source: "required",
      part: "basic",
      text:
        `An apple is a red circle with a radius of ${RADIUS} pixels. It falls straight down at a moderate speed.`,
      inProgram:
        "Move the apple in the timer's `Tick` and draw it in the `Paint` event, where `FillEllipse` takes a corner and a size, not a centre and a radius.",
      ruling:
        `An apple starts above the top edge, and falls a steady ${speed} pixels a second.`,
      reason: "The assignment doesn't say how fast “moderate” is.",
      code: ["rules.ts#yAfter", "scene.ts#drawApple"],
      scenario: afterOneSecond(1),
    },
    {
      id: "A3",
      source: "required",
      part: "basic",
      text:
        "Apples start to fall at random times. In the basic game, only one is in the air at a time.",
      inProgram:
        "Choose a delay when an apple is caught or missed, and count it down in the timer's `Tick`.",
      ruling:
        "The first apple starts 0.3 to 1.5 seconds after Start, and each of the others that long after the one before was caught or missed.",
      reason: "The assignment doesn't say how long the wait is.",
      code: ["rules.ts#chooseDelay", "rules.ts#countDown"],
      scenario: { ...thirdApple, settings: atLeast(3) },
    },
    {
      id: "A4",
      source: "required",
      part: "basic",
      text:
        `Each apple falls at a random x from ${RADIUS} to ${lastX}, both included, so that neither side of it is out of view.`,
      inProgram:
        "Choose x once, when the apple starts, with one `Random` object that your whole form shares.",
      ruling:
        "An apple's x is a whole number, and every value is equally likely.",
      reason: "That is the plainest meaning of “random”.",
      code: ["rules.ts#chooseX"],
      scenario: watchApple(1, 100),
    },
    {
      id: "A5",
      source: "required",
      part: "basic",
      text:
        "An apple that has not yet reached the horizon is too high, and clicking it does nothing.",
      inProgram:
        "This is one of the tests in your `MouseDown` handler, before a click counts as a catch.",
      ruling:
        "An apple reaches a line when its bottom edge touches that line. From then on, you can click any part of it.",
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
        "Clicking an apple that has reached the horizon catches it. The apple disappears, and the number of apples caught, which the player can always see, goes up by 1. A click beside the apple catches nothing.",
      inProgram:
        "This belongs in the `MouseDown` handler of whatever you draw on, where `e.X` and `e.Y` say where the click was.",
      ruling:
        `The click must be within ${RADIUS} pixels of the apple's centre. If it is on two apples, it catches only the lower one.`,
      reason:
        "An apple is round, so the corners of the square around it aren't part of it.",
      code: [
        "rules.ts#pythagoras",
        "rules.ts#applesInReach",
        "rules.ts#tryToCatch",
      ],
      scenario: { ...clickApple, settings: atLeast(2) },
    },
    {
      id: "A7",
      source: "required",
      part: "basic",
      text:
        "An apple that reaches the control panel is damaged, and can no longer be caught.",
      inProgram:
        "Test for this in the timer's `Tick`, just after you move the apple.",
      ruling: "A damaged apple disappears, and “Apples missed” goes up by 1.",
      reason: "The panel that the assignment suggests has that counter.",
      code: ["rules.ts#checkForDamage"],
      scenario: { settings: atLeast(2) },
    },
    {
      id: "A8",
      source: "required",
      part: "basic",
      text: `The game ends after ${allApples} fallen, even if none was caught.`,
      inProgram:
        "Test for this both where an apple is caught and where one is missed, and stop the timer when the game ends.",
      ruling:
        "Caught apples and missed apples both count, and no extra apple ever starts. A game-over screen then gives the result.",
      reason: "The assignment doesn't say whether a caught apple has “fallen”.",
      code: ["rules.ts#checkForEnd"],
      scenario: { ...clickApple, settings: { apples: 2 } },
    },
    {
      id: "A9",
      source: "optional",
      part: "basic",
      text:
        "The suggested panel has the buttons “Start”, “Pause”, “Clear” and “Exit”, and shows “Apples caught”, “Apples missed” and “Success ratio”." +
        citing("A6", skip, " Only the number caught is required, by rule A6."),
      inProgram:
        "Give each button its own `Click` handler, and update the labels whenever an apple is caught or missed.",
      ruling:
        "The success ratio is caught ÷ (caught + missed), to two decimal places, and is a dash until an apple has been caught or missed. Start also continues after a pause, Clear sets up a new game, and Exit closes the window.",
      reason:
        "The assignment suggests these without saying what they do, and 0 ÷ 0 has no value.",
      code: ["rules.ts#successRatio"],
      pointer: {
        at: ".control-panel",
        caption: "The control panel has four buttons and shows three numbers.",
      },
    },
    {
      id: "A10",
      source: "ruling",
      part: "basic",
      text:
        "A click on empty space catches nothing. Nor does any click before Start, while the game is paused or after it has ended.",
      inProgram:
        "If you want this, your `MouseDown` handler should first check that the game is running.",
      reason:
        "Otherwise you could pause the game and take your time over each apple.",
      code: ["rules.ts#canCatch", "rules.ts#applesInReach"],
      scenario: clickBeside,
    },
    {
      id: "A11",
      source: "optional",
      part: "advanced",
      text: "Two apples can be in the air at once, but never more than two.",
      inProgram:
        "Keep your apples in an array or a `List`, and loop over it in `Tick`, `Paint` and `MouseDown`.",
      ruling:
        "Half of the apples, picked at random, count their delay from when the apple before them starts, instead of from when it is caught or missed.",
      reason: "The assignment doesn't say when a second apple comes.",
      code: ["advanced.ts#chooseOverlap", "advanced.ts#hasRoomInTheAir"],
      inactive: unlessOn(settings.concurrent),
      scenario: {
        settings: { ...atLeast(2), concurrent: true },
        stopWhen: (state) =>
          state.falling.length === 2 && state.falling[1].y >= 40,
      },
    },
    {
      id: "A12",
      source: "optional",
      part: "advanced",
      text: "Each apple falls slightly faster than the one before it.",
      inProgram:
        "Keep the speed in a variable, and raise it where you start a new apple.",
      ruling:
        `Each apple gains ${WIND_PERCENT}% of the first apple's speed, which is ${
          speed * WIND_PERCENT / 100
        } pixels a second, up to a top speed of ${TOP_SPEED}.`,
      reason: "The assignment only says “slightly”.",
      code: ["advanced.ts#speedInWind"],
      inactive: unlessOn(settings.wind),
      scenario: {
        ...afterOneSecond(2),
        settings: { ...atLeast(2), wind: true },
      },
    },
    {
      id: "A13",
      source: "ruling",
      part: "basic",
      text:
        "On a touch screen, a tap counts if it is within 22 screen pixels of an apple's centre. The Space key reaches for the lowest apple." +
        listing(
          { A5: "A5", A10: "A10" },
          skip,
          (ids, length) =>
            length > 1
              ? ` Rules ${ids} still apply.`
              : ` Rule ${ids} still applies.`,
        ),
      inProgram:
        "Your program only needs the mouse, but a key for catching would belong in a `KeyDown` handler.",
      reason: "Not everyone has a mouse, and a finger is wider than an apple.",
      code: ["rules.ts#lowest"],
      scenario: { ...tapNearby, settings: atLeast(2) },
    },
    {
      id: "A14",
      source: "optional",
      part: "advanced",
      text: "Add an idea of your own.",
      inProgram:
        "Where it belongs depends on your idea: movement goes in the timer's `Tick`, and drawing in the `Paint` event.",
      ruling:
        `Our idea is a breeze that carries each apple sideways at its own steady, random speed of up to ${STRONGEST_DRIFT} pixels a second. The apple never drifts out of view.`,
      reason: "You choose your own idea, and this is only an example.",
      code: ["advanced.ts#xAfter"],
      inactive: unlessOn(settings.drift),
      scenario: strongDrift,
    },
  ];
}
