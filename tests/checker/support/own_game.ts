// @ts-nocheck: Tests have no type annotations.
// Dresses one of the site's own games as a form, so that the judges can play it.
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import { Run } from "../../../engine/run.ts";
import { withDefaults } from "../../../engine/settings.ts";

const PLACE = { file: "scene.ts", line: 1 };
/** A scene doesn't say how its shapes came to be drawn, so F2, F6 and C2 can't see its code. */
const ORIGIN = { ...PLACE, loops: [], fromCollection: false, inPaint: false };
const PANEL_HEIGHT = 80;

const colour = (css) => css && (0xff000000 + parseInt(css.slice(1, 7), 16));

function drawn({ fill, stroke, lineWidth = 1, ...shape }, frame) {
  const { x, y, radius } = shape;
  const geometry = shape.kind !== "circle" ? shape : {
    kind: "ellipse",
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
  };
  return {
    ...geometry,
    fill: colour(fill),
    stroke: colour(stroke),
    strokeWidth: lineWidth,
    origin: { ...ORIGIN, frame },
  };
}

function control(id, kind, text, box, background = 0) {
  const look = { text, background, clip: box, visible: true, shapes: [] };
  return { id, kind, ...box, ...look, source: PLACE, boundsSource: PLACE };
}

/** The buttons, counters and corner texts that the page puts around the canvas. */
function controlsOf({ buttons, readouts, corners }, state, { width, height }) {
  const inPanel = (i) => ({
    x: 130 * i,
    y: height + 20,
    width: 120,
    height: 24,
  });
  const names = Object.keys(buttons);
  const panel = { x: 0, y: height, width, height: PANEL_HEIGHT };
  return [
    ...names.length > 0 ? [control(99, "panel", "", panel, 0xffffff00)] : [],
    ...names.map((name, i) => control(i, "button", name, inPanel(i))),
    ...Object.entries(readouts?.(state) ?? {}).map(([name, value], i) =>
      control(10 + i, "label", `${name}: ${value}`, inPanel(names.length + i))
    ),
    ...(corners?.(state) ?? []).map((text = "", i) =>
      control(20 + i, "label", text, {
        x: i * (width - 120),
        y: 0,
        width: 120,
        height: 20,
      })
    ),
  ];
}

export function asProgram(
  { game, fields, canvas: { scene, controls } },
  chosen,
) {
  const settings = withDefaults(fields, chosen);

  function start({ seed }, onFrame) {
    const run = new Run(game, { seed, settings });
    let [screen, shown, frame, ticks, isPaused] = [undefined, "", 0, 0, false];
    const time = () => 1000 * ticks / TICKS_PER_SECOND;

    function paint() {
      const now = JSON.stringify([run.phase, game.variables(run.state)]);
      if (now === shown) return;
      shown = now;
      frame++;
      const size = scene.size(run.state);
      const around = controlsOf(controls, run.state, size);
      if (run.phase === "over") {
        const box = {
          x: size.width / 2,
          y: size.height / 2,
          width: 200,
          height: 20,
        };
        around.push(control(30, "label", controls.ending(run.state), box));
      }
      const window = {
        id: 100,
        kind: "form",
        enabled: true,
        title: "",
        width: size.width,
        height: size.height + (around.length > 0 ? PANEL_HEIGHT : 0),
        background: 0xffffffff,
        shapes: scene.draw(run.state, {}).map((shape) => drawn(shape, frame)),
        controls: around,
        source: PLACE,
      };
      screen = { time: time(), frame, windows: [window] };
      onFrame?.(screen);
    }

    function act(action) {
      if (action === "pause") isPaused = !isPaused;
      else if (action === "play" && run.phase === "ready") {
        run.step(game.opening(1280));
      } else if (action?.type && !isPaused) run.step(action);
      paint();
    }

    function buttonAt({ x, y }) {
      return screen.windows[0].controls.find((box) =>
        box.kind === "button" && x >= box.x && x < box.x + box.width &&
        y >= box.y
      );
    }

    paint();
    return {
      state: "running",
      steps: 0,
      sounds: [],
      timers: { running: 1, ticks: 1 },
      get time() {
        return time();
      },
      screen: () => screen,
      variables: () => game.variables(run.state),
      tick() {
        ticks++;
        if (!isPaused) run.step();
        paint();
      },
      input(input) {
        const actions = Object.values(controls.buttons);
        if (input.type === "press") act(actions[input.control]);
        if (input.type === "key-down") act(controls.keys?.[input.key]);
        if (input.type === "resize") act(controls.resize?.to(input));
        if (input.type === "mouse-down") {
          act(
            actions[buttonAt(input)?.id] ?? controls.press?.(input.x, input.y),
          );
        }
      },
    };
  }

  return { language: "csharp", start };
}
