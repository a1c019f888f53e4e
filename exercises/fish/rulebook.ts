import type { Rule } from "../../engine/exercise.ts";
import { hundredths } from "../../engine/numbers.ts";
import type { Box } from "../../engine/shapes.ts";
import { citing, count } from "../wording.ts";
import { CRASH_COST, CROSSING_REWARD, FOOD_REWARD } from "./rules.ts";
import { changeRow, followPath, hit, swimIntoView } from "./scenarios.ts";
import { cellAt, SPIKES } from "./scene.ts";
import type { FishSettings } from "./settings.ts";
import type { FishEvent, FishInput, FishState } from "./state.ts";

type FishRule = Rule<FishState, FishInput, FishEvent>;

/** These hold whichever parts the variant has. */
const ALWAYS_ON = ["F14", "F16", "F17"];

export function barrierArea(state: FishState, i: number): Box | undefined {
  return i >= 0 && i < state.x.length
    ? cellAt(state, state.x[i], state.y[i])
    : undefined;
}

export function rulebook(
  settings: FishSettings,
  skip: string[] = [],
): FishRule[] {
  return [
    ...fishRules(settings),
    ...boardRules(settings, skip),
    ...extraRules(settings, skip),
  ].map((rule) => {
    if (rule.part <= settings.part) return rule;
    return {
      ...rule,
      beyondVariant: true,
      inactive: ALWAYS_ON.includes(rule.id)
        ? undefined
        : `This variant stops at part ${settings.part}.`,
      scenario: {
        ...rule.scenario ?? swimIntoView,
        settings: { ...rule.scenario?.settings, part: rule.part },
      },
    };
  });
}

function fishRules({ fishWidth, fishHeight, pace }: FishSettings): FishRule[] {
  return [
    {
      id: "F1",
      source: "required",
      part: "A",
      text:
        `The fish's body is a blue rectangle, \`fishWidth\` = ${fishWidth} pixels wide and \`fishHeight\` = ${fishHeight} pixels high. It has a green eye at its centre. A function called \`drawFish\` draws the fish.`,
      inProgram:
        "Call your `drawFish` function from `draw`, after the background, so that the fish is drawn again in every frame.",
      code: ["scene.ts#drawFish"],
      scenario: swimIntoView,
      pointer: {
        caption:
          "The body's top-left corner is at (fishX, fishY), and the rest of the fish is measured from there.",
      },
    },
    {
      id: "F2",
      source: "required",
      part: "A",
      text:
        `The tail is ${SPIKES} spikes, which a loop draws. Each spike starts at the middle of the body's left side. The far ends are ${fishWidth} pixels to the left of the body, evenly spread from its top to its bottom.`,
      inProgram:
        "The loop belongs in `drawFish`, where its counter can decide how far down each spike ends.",
      ruling:
        "The spikes are lines. They end level with the body's top, then ¼, ½ and ¾ of the way down, and then level with its bottom.",
      reason: "Five evenly spread ends have four equal gaps between them.",
      code: ["scene.ts#drawTail"],
      scenario: swimIntoView,
      pointer: {
        caption:
          `The tail's ${SPIKES} spikes end ${fishWidth} pixels to the left of the body, and their ends are ${
            fishHeight / (SPIKES - 1)
          } pixels apart.`,
      },
    },
    {
      id: "F3",
      source: "required",
      part: "A",
      text:
        `The fish starts just out of sight, with its nose touching the window's left edge, so \`fishX\` is −${fishWidth}. It starts in one of the rows, so \`fishY\` is a multiple of ${fishHeight}.`,
      inProgram:
        "Put this in a function of its own and call it from `setup`, because you will need it again whenever the fish restarts.",
      ruling:
        "The starting row is picked at random, and an arrow marks it until the fish appears.",
      reason:
        "The assignment allows any row, and the player needs to know which one it is.",
      code: ["rules.ts#restartFish"],
      scenario: {},
    },
    {
      id: "F4",
      source: "required",
      part: "A",
      text:
        `Each move takes the fish exactly \`fishWidth\` = ${fishWidth} pixels to the right, in one jump.`,
      inProgram:
        "This belongs in `draw`, but `draw` normally runs 60 times a second, so lower the `frameRate` or move only in some frames.",
      ruling: `The fish makes ${count(pace, "move")} a second by itself.`,
      reason:
        "The assignment doesn't say what makes the fish move, or how often.",
      code: ["rules.ts#moveForward"],
      scenario: swimIntoView,
    },
    {
      id: "F5",
      source: "required",
      part: "A",
      text:
        `Up and Down move the fish up or down by exactly \`fishHeight\` = ${fishHeight} pixels, which is one row.`,
      inProgram:
        "This belongs in `keyPressed`, where `keyCode` tells you which arrow key was pressed.",
      ruling:
        "The arrow keys and the buttons move the fish at once. It can't leave the top or bottom of the window, and it doesn't move before Start, while the game is paused or after the end.",
      reason:
        "A fish that could leave the window could swim around every barrier.",
      code: ["rules.ts#changeRow"],
      scenario: changeRow,
    },
  ];
}

function foodWording(
  { barriers, food }: FishSettings,
): Pick<FishRule, "text" | "ruling" | "reason"> {
  if (food === 0) return { text: "No barrier is food, so they are all red." };
  if (food === 100) {
    return {
      text: "Every barrier is food, so they are all green instead of red.",
    };
  }
  const mean = barriers * food / 100;
  const rounding = Number.isInteger(mean)
    ? ""
    : `, so each board gets ${Math.floor(mean)} or ${
      Math.ceil(mean)
    } at random, in a way that keeps the average right`;
  return {
    text:
      `Roughly ${food}% of the barriers are food, and those are green instead of red.`,
    ruling: `On average exactly ${food}% are food. ${food}% of ${barriers} is ${
      hundredths(mean)
    }${rounding}.`,
    reason: "The assignment only says “roughly”.",
  };
}

function boardRules(settings: FishSettings, skip: string[]): FishRule[] {
  const { fishWidth, fishHeight, columns, barriers, food } = settings;
  const noFood = barriers * food === 0
    ? "This variant has no food."
    : undefined;
  const afterCrash = settings.newBoardAfterCrash
    ? "In this variant, the fish then gets a new board and a new starting row."
    : "The fish returns to its starting row, and the barriers stay where they are.";
  return [
    {
      id: "F6",
      source: "required",
      part: "B",
      text: `The board has \`N_BARRIERS\` = ${
        count(barriers, "barrier")
      }. The arrays \`x\` and \`y\` hold their positions. One loop makes the barriers, and another draws them.`,
      inProgram:
        "Fill the arrays in a function that `setup` calls, and draw from them in `draw`.",
      code: ["board.ts#placeBarriers", "scene.ts#drawBarriers"],
      scenario: {},
      pointer: {
        caption:
          "Each barrier has a number i, and its position is stored in `x[i]` and `y[i]`.",
      },
    },
    {
      id: "F7",
      source: "required",
      part: "B",
      text:
        `Each barrier is a red rectangle with no outline, and is the same size as the fish's body, ${fishWidth} × ${fishHeight} pixels. It fills one grid cell inside the window, so \`x[i]\` is a multiple of ${fishWidth} and \`y[i]\` is a multiple of ${fishHeight}.`,
      inProgram:
        "Where you fill the arrays, think in whole columns and rows first, and remember that `random` gives a `float`.",
      code: ["board.ts#placeBarriers", "scene.ts#drawBarriers"],
      scenario: { stopWhen: (state) => state.isFood.includes(false) },
      pointer: {
        caption:
          "A barrier fills one cell of the grid, with its top-left corner at (`x[i]`, `y[i]`).",
      },
    },
    {
      id: "F8",
      source: "required",
      part: "C",
      text:
        `When the whole fish, including its tail, has left the window on the right, all the barriers are replaced and the fish restarts on the left. That happens when \`fishX\` reaches ${
          (columns + 1) * fishWidth
        }.`,
      inProgram:
        "Test for this in `draw` after each move, and reuse the functions that `setup` calls to make the board and place the fish.",
      ruling: "When the fish restarts, `fishY` is a multiple of `fishHeight`.",
      reason:
        "That keeps the fish in one of the rows, as in rule F3. A multiple of `fishWidth` wouldn't, unless the fish is square.",
      code: [
        "rules.ts#hasLeftWindow",
        "rules.ts#restartOnNewBoard",
        "rules.ts#restartFish",
      ],
      scenario: followPath,
    },
    {
      id: "F9",
      source: "required",
      part: "D",
      text:
        `When the fish hits a red barrier, the score goes down by ${CRASH_COST} and the fish restarts on the left. It is a hit whether the body moves into the barrier forward, up or down.`,
      inProgram:
        "Write a function that checks the fish against every barrier, and make sure that it runs after a move in `keyPressed` as well as after one in `draw`.",
      ruling:
        `The tail can't hit anything, and it isn't a hit when edges only touch. The score may go below zero. ${afterCrash}`,
      reason:
        "The assignment doesn't say whether those count as hits, or what happens to the board.",
      code: ["rules.ts#checkBarriers"],
      scenario: hit("F9"),
    },
    {
      id: "F10",
      source: "required",
      part: "D",
      text:
        `When the fish crosses the window without hitting a red barrier, the score goes up by ${CROSSING_REWARD}.`,
      inProgram:
        "This belongs in the same `if` that notices that the fish has left the window.",
      ruling:
        "The points for a crossing are added at the moment when the tail leaves the window.",
      reason: "That is when the crossing is over.",
      code: ["rules.ts#hasLeftWindow", "rules.ts#rewardCrossing"],
      scenario: followPath,
    },
    {
      id: "F11",
      source: "required",
      part: "D",
      text: "The score is shown near the window's top-left corner.",
      inProgram:
        "Draw it with `text` at the end of `draw`, so that no barrier is drawn over it.",
      code: [],
      pointer: {
        at: ".corner-left",
        caption: "The score is shown near the top-left corner.",
      },
    },
    {
      id: "F12",
      source: "required",
      part: "E",
      ...foodWording(settings),
      inProgram:
        "Decide this when you make the board and keep it in another array, so that `draw` only has to look it up.",
      code: ["board.ts#chooseFood"],
      inactive: noFood,
      scenario: { stopWhen: (state) => state.isFood.includes(true) },
    },
    {
      id: "F13",
      source: "required",
      part: "E",
      text:
        `When the fish hits food, the score goes up by ${FOOD_REWARD} and that food disappears.`,
      inProgram:
        "This belongs in the function that checks for crashes, and the loop that draws the barriers needs to know what has been eaten.",
      ruling: "After eating, the fish swims on" +
        citing(
          "F10",
          skip,
          `, and the crossing still earns ${CROSSING_REWARD}`,
        ) + "." +
        citing(
          "F9",
          skip,
          " Food that was eaten doesn't come back after a crash.",
        ),
      reason:
        "Otherwise you could crash on purpose to eat the same food again.",
      code: ["rules.ts#checkBarriers", "rules.ts#eat"],
      inactive: noFood,
      scenario: hit("F13"),
    },
  ];
}

function extraRules({ seconds }: FishSettings, skip: string[]): FishRule[] {
  return [
    {
      id: "F14",
      source: "optional",
      part: "F",
      text: "The game can be paused and unpaused.",
      inProgram:
        "Keep a `boolean` that `keyPressed` switches, and that `draw` checks before it moves anything.",
      ruling: "The P key or the “Pause” button pauses the game" +
        citing("F15", skip, ", and the clock stops too") + ".",
      reason: "A pause shouldn't cost the player any time.",
      code: [],
      pointer: {
        at: "[data-button='Pause']",
        caption: "This button, or the P key, stops the fish and the clock.",
      },
    },
    {
      id: "F15",
      source: "optional",
      part: "F",
      text:
        `The game lasts ${seconds} seconds, and then an end-game screen is shown.`,
      inProgram:
        "In `draw`, work out the time from `millis` or a count of frames, and use it to choose between the game and the end-game screen.",
      ruling:
        "The time left is shown during the game. The end-game screen has the score and a “Play again” button.",
      reason: "The assignment doesn't say what is on that screen.",
      code: ["rules.ts#secondsLeft", "rules.ts#checkClock"],
      scenario: { ...followPath, settings: { seconds: 5 } },
    },
    {
      id: "F16",
      source: "optional",
      part: "F",
      text:
        "No two barriers overlap, so all of them can be seen on a new board.",
      inProgram:
        "This belongs in the loop that makes the barriers, where each new one has to avoid those that are already placed.",
      code: ["board.ts#cellsOffThePath", "board.ts#takeFreeCell"],
      scenario: { stopWhen: (state) => state.x.length > 1 },
      pointer: {
        caption:
          "Every barrier can be seen, because each has a cell to itself.",
      },
    },
    {
      id: "F17",
      source: "ruling",
      part: "B",
      text:
        "Every board can be crossed from the starting row, with at most one change of row between moves. The first cell of that row is never red.",
      inProgram:
        "If you want this, it belongs in the function that makes the board, before any barrier is placed.",
      reason:
        "Random barriers can form a wall. We choose a clear path first and put the barriers around it, because a crowded random board almost never has one by luck.",
      code: ["board.ts#reservePath"],
      scenario: {
        ...followPath,
        stopWhen: ({ fishX, settings }) =>
          fishX === Math.floor(settings.columns / 2) * settings.fishWidth,
      },
    },
  ];
}
