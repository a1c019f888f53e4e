// @ts-nocheck: Tests have no type annotations.
// Dresses the site's three games that have no canvas as forms. Their rules decide all that shows.
import { Run } from "../../../engine/run.ts";
import { checkLogin } from "../../../exercises/login/rules.ts";
import { game as match } from "../../../exercises/rock-paper-scissors/game.ts";
import { PICKS } from "../../../exercises/rock-paper-scissors/rules.ts";
import { game as desktop } from "../../../exercises/windows/game.ts";

const PLACE = { file: "rules.ts", line: 1 };
const RESULTS = {
  player: "You win!",
  computer: "The computer wins.",
  draw: "It's a draw.",
};

/** Its controls stand in a column. Each is [kind, text, what else it has], and `use` gets its input. */
function form(id, controls, more = {}) {
  const common = { source: PLACE, shapes: [], enabled: true, background: 0 };
  return {
    id,
    kind: "form",
    title: "",
    x: 0,
    y: 0,
    width: 200,
    height: 30 * controls.length,
    ...common,
    controls: controls.map(([kind, text, own], i) => {
      const clip = { x: 0, y: 30 * i, width: 200, height: 24 };
      return {
        id: id + 1 + i,
        parent: id,
        kind,
        text,
        ...clip,
        clip,
        visible: true,
        ...common,
        ...own,
      };
    }),
    ...more,
  };
}

/** `create` gets a seed and the desktop, and gives a function that lists the windows. */
function asForms(create) {
  function start({ seed }) {
    const running = {
      state: "running",
      isIdle: true,
      steps: 0,
      sounds: [],
      tick() {},
      screen: () => ({ windows: [...windows(), ...dialog ? [dialog] : []] }),
      input(input) {
        running.screen().windows.flatMap(({ controls }) => controls)
          .find(({ id }) => id === input.control)?.use?.(input);
      },
      show(kind, text, answers) {
        const buttons = Object.entries(answers).map(([caption, then]) => [
          "button",
          caption,
          { use: () => (dialog = undefined, then?.()) },
        ]);
        dialog = form(50, [["label", text], ...buttons], { kind, modal: true });
      },
    };
    let dialog;
    const windows = create(seed, running);
    return running;
  }
  return { language: "csharp", start };
}

function login(_seed, { show }) {
  const typed = ["", ""];
  const box = (i) => ({ use: ({ text }) => typed[i] = text });
  const use = () =>
    show("message-box", checkLogin(...typed).message, { OK: null });
  return () => [form(0, [
    ["label", "Username:"],
    ["text-box", typed[0], box(0)],
    ["label", "Password:"],
    ["text-box", "•".repeat(typed[1].length), { ...box(1), masked: true }],
    ["button", "Login", { use }],
  ])];
}

function windows(seed) {
  const run = new Run(desktop, { seed, settings: {} });
  const use = () => run.step({ type: "create" });
  return () => [
    form(0, [["button", "Create", { use }]]),
    ...run.state.windows.map(({ title, x, y, colour }) =>
      form(100 + title, [], {
        title: String(title),
        x,
        y,
        background: parseInt(colour.slice(1), 16),
      })
    ),
  ];
}

function rockPaperScissors(seed, running) {
  const run = new Run(match, { seed, settings: {} });
  let pick = PICKS[0];
  const menu = {
    "New Game": () =>
      running.show("message-box", "Start a new game?", {
        Yes: () => run.step({ type: "newGame", seed }),
        No: null,
      }),
    "About": () => running.show("form", "Windfall", { OK: null }),
    "Exit": () => running.state = "ended",
  };
  function go() {
    run.step({ type: "go", pick });
    const { sound } = run.state;
    if (sound) running.sounds.push({ file: sound, time: 0, source: PLACE });
  }
  return () => {
    const { round, playerWins, computerWins, draws } = run.state;
    return [form(0, [
      ...Object.entries(menu).map((
        [text, use],
      ) => ["menu-item", text, { use }]),
      ...PICKS.map((one) => ["radio-button", one, { use: () => pick = one }]),
      ["button", "Go", { use: go }],
      ["picture-box", "", { image: round?.player }],
      ["picture-box", "", { image: round?.computer }],
      ["label", RESULTS[round?.winner] ?? ""],
      ["label", `Player wins: ${playerWins}`],
      ["label", `Computer wins: ${computerWins}`],
      ["label", `Draws: ${draws}`],
    ])];
  };
}

export const OWN_FORMS = {
  login: asForms(login),
  windows: asForms(windows),
  "rock-paper-scissors": asForms(rockPaperScissors),
};
