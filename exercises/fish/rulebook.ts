import type { Rule } from "../../engine/exercise.ts";
import { hundredths } from "../../engine/numbers.ts";
import type { Box } from "../../engine/shapes.ts";
import { count } from "../wording.ts";
import { CRASH_COST, CROSSING_REWARD, FOOD_REWARD } from "./rules.ts";
import { changeRow, dodge, hit, swimIntoView } from "./scenarios.ts";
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

export function rulebook(settings: FishSettings): FishRule[] {
  return [
    ...fishRules(settings),
    ...boardRules(settings),
    ...extraRules(settings),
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
        `The body is a blue rectangle, \`fishWidth\` × \`fishHeight\` = ${fishWidth} × ${fishHeight}, with a green eye at its centre.`,
      ruling: "A function `drawFish` draws the fish.",
      reason: "Names are for your teacher to mark, so the checker takes any.",
      code: ["scene.ts#drawFish"],
      scenario: swimIntoView,
      pointer: {
        area: (state) => cellAt(state, state.fishX, state.fishY),
        caption:
          `The body: ${fishWidth} × ${fishHeight}, #0000ff, with its top-left corner at fishX, fishY.`,
      },
    },
    {
      id: "F2",
      source: "required",
      part: "A",
      text:
        `The tail is ${SPIKES} spikes, drawn by a loop. Each starts at the middle of the body's left side. Their far ends lie ${fishWidth} px to the left, evenly spread from the body's top to its bottom.`,
      ruling:
        "The spikes are lines that end at 0, ¼, ½, ¾ and 1 of the height.",
      reason: "Five evenly spread ends have four gaps between them.",
      code: ["scene.ts#drawTail"],
      scenario: swimIntoView,
      pointer: {
        area: (state) =>
          cellAt(state, state.fishX - state.settings.fishWidth, state.fishY),
        caption:
          `The tail: ${SPIKES} lines that end ${fishWidth} px left of the body, ${
            fishHeight / (SPIKES - 1)
          } px apart.`,
      },
    },
    {
      id: "F3",
      source: "required",
      part: "A",
      text:
        `The fish starts just out of sight, its nose touching the left edge: \`fishX\` = −${fishWidth} and \`fishY\` = row × ${fishHeight}.`,
      ruling:
        "The row is random, and is marked at the left edge until the fish shows.",
      reason:
        "The assignment allows any row, and the player needs to know which.",
      code: ["rules.ts#restartFish"],
      scenario: {},
      pointer: {
        area: (state) => cellAt(state, 0, state.fishY),
        caption: "The fish waits just to the left of this cell.",
      },
    },
    {
      id: "F4",
      source: "required",
      part: "A",
      text: `Each move forward is exactly \`fishWidth\` = ${fishWidth} px.`,
      ruling: `The fish makes ${count(pace, "move")} a second by itself.`,
      reason: "The assignment doesn't say what makes it move, or how often.",
      code: ["rules.ts#moveForward", "rules.ts#isTimeToMove"],
      scenario: swimIntoView,
    },
    {
      id: "F5",
      source: "required",
      part: "A",
      text:
        `Up and Down move the fish by exactly \`fishHeight\` = ${fishHeight} px.`,
      ruling:
        "It moves at once, by the arrow keys or the buttons. It never leaves the window, and doesn't move before Start, while paused or after the end.",
      reason: "A fish outside the window could swim round every barrier.",
      code: ["rules.ts#changeRow"],
      scenario: changeRow,
    },
  ];
}

function boardRules(settings: FishSettings): FishRule[] {
  const { fishWidth, fishHeight, columns, barriers, food } = settings;
  const mean = barriers * food / 100;
  const noFood = mean === 0 ? "This variant has no food." : undefined;
  return [
    {
      id: "F6",
      source: "required",
      part: "B",
      text: `The board has ${
        count(barriers, "barrier")
      } (N_BARRIERS). Loops make and draw them, and the arrays \`x\` and \`y\` hold their positions.`,
      code: ["board.ts#placeBarriers", "scene.ts#drawBarriers"],
      scenario: {},
    },
    {
      id: "F7",
      source: "required",
      part: "B",
      text:
        `Barrier i fills one grid cell inside the window, in red with no outline. It is the size of the body, ${fishWidth} × ${fishHeight}. Its left, \`x[i]\`, is a multiple of ${fishWidth}, and its top, \`y[i]\`, of ${fishHeight}.`,
      code: ["scene.ts#drawBarriers"],
      scenario: { stopWhen: (state) => state.isFood.includes(false) },
      pointer: {
        area: (state) => barrierArea(state, state.isFood.indexOf(false)),
        caption:
          `A barrier: ${fishWidth} × ${fishHeight}, #ff0000, with its top-left corner at x[i], y[i].`,
      },
    },
    {
      id: "F8",
      source: "required",
      part: "C",
      text:
        `When the whole fish, tail included, has left on the right (\`fishX\` reaches ${
          (columns + 1) * fishWidth
        }), all barriers are replaced and the fish restarts on the left.`,
      ruling: "It restarts on a multiple of `fishHeight`.",
      reason:
        "Part C says `fishWidth` and part A says `fishHeight`. They agree only for a square fish.",
      code: ["rules.ts#checkCrossing"],
      scenario: dodge,
    },
    {
      id: "F9",
      source: "required",
      part: "D",
      text:
        `Hitting a red barrier costs ${CRASH_COST} and restarts the fish on the left. The body hits a barrier by entering it from any direction.`,
      ruling:
        `The tail doesn't collide, and touching edges don't count. The score may go below zero. ${
          settings.newBoardAfterCrash
            ? "In this variant the fish gets a new board and starting row."
            : "The fish returns to its starting row and the barriers stay."
        }`,
      reason:
        "The assignment doesn't say whether those count, or what becomes of the board.",
      code: ["rules.ts#checkBarriers", "rules.ts#crash"],
      scenario: hit("F9"),
    },
    {
      id: "F10",
      source: "required",
      part: "D",
      text: `Crossing without hitting a red barrier earns ${CROSSING_REWARD}.`,
      ruling: "It is earned at the moment when the tail leaves the window.",
      reason: "That is when the crossing is over.",
      code: ["rules.ts#checkCrossing"],
      scenario: dodge,
    },
    {
      id: "F11",
      source: "required",
      part: "D",
      text: "The score shows near the window's top-left corner.",
      code: ["controls.ts#corners"],
      pointer: {
        at: ".corner-left",
        caption: "The score, near the top-left corner.",
      },
    },
    {
      id: "F12",
      source: "required",
      part: "E",
      text: `Roughly ${food}% of the barriers are food, shown green.`,
      ruling: `${food}% of ${barriers} is ${hundredths(mean)}${
        Number.isInteger(mean)
          ? ""
          : `, so each board gets ${Math.floor(mean)} or ${
            Math.ceil(mean)
          } at random, which keeps the mean right`
      }.`,
      reason: "The assignment only says “roughly”.",
      inactive: noFood,
      code: ["board.ts#chooseFood"],
      scenario: {},
    },
    {
      id: "F13",
      source: "required",
      part: "E",
      text: `Hitting food earns ${FOOD_REWARD}, and that food disappears.`,
      ruling:
        `The fish swims on, the crossing still earns ${CROSSING_REWARD}, and eaten food stays eaten after a crash.`,
      reason:
        "Otherwise you could crash on purpose to eat the same food again.",
      inactive: noFood,
      code: ["rules.ts#checkBarriers", "rules.ts#eat"],
      scenario: hit("F13"),
    },
  ];
}

function extraRules({ seconds }: FishSettings): FishRule[] {
  return [
    {
      id: "F14",
      source: "optional",
      part: "F",
      text: "The game can be paused and unpaused.",
      ruling: "P or the “Pause” button does it, and the clock stops too.",
      reason: "A pause shouldn't cost the player time.",
      code: [
        "islands/player/player.ts#Player.togglePause",
        "engine/session.ts#Session.play",
      ],
      pointer: {
        at: "[data-button='Pause']",
        caption: "Pause, or the P key, stops the fish and the clock.",
      },
    },
    {
      id: "F15",
      source: "optional",
      part: "F",
      text:
        `The game lasts ${seconds} seconds, and then an end-game screen shows.`,
      ruling:
        "The time left is visible, and the screen has the score and “Play again”.",
      reason: "The assignment doesn't say what the screen holds.",
      code: ["rules.ts#checkClock", "rules.ts#secondsLeft"],
      scenario: { ...dodge, settings: { seconds: 5 } },
    },
    {
      id: "F16",
      source: "optional",
      part: "F",
      text: "No two barriers overlap, so all are visible on a new board.",
      code: ["board.ts#placeBarriers"],
      scenario: { stopWhen: (state) => state.x.length > 1 },
      pointer: {
        at: ".screen",
        caption: "Count them: each barrier has a cell to itself.",
      },
    },
    {
      id: "F17",
      source: "ruling",
      part: "B",
      text:
        "Every board can be crossed from the starting row with at most one row change between moves, and that row's first cell is never red.",
      reason:
        "Random barriers can build a wall. We reserve a winding path first, because retrying random boards almost never ends on a crowded one.",
      code: ["board.ts#reservePath", "board.ts#makeBoard"],
      scenario: {
        ...dodge,
        stopWhen: ({ fishX, settings }) =>
          fishX === (settings.columns - 1) * settings.fishWidth,
      },
    },
  ];
}
