// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { startFiles } from "../runtime/support.ts";
import { runSketches } from "./real.ts";
import pond from "./sketches/pond.pde" with { type: "text" };
import shapes from "./sketches/shapes.pde" with { type: "text" };

const FRAMES = 600;
const KEYS = { ArrowUp: [38, 65535], ArrowDown: [40, 65535], r: [82, 114] };

/** The runtime follows a curve with straight lines, which may fall a little short of its edge. */
const TOLERANCE = { curved: 0.25, straight: 0.001 };

/** What happens before each frame but the first. */
function inputBefore(frame) {
  const key = Object.keys(KEYS)[Math.floor(frame / 20) % 3];
  const point = { window: 1, x: frame % 300, y: frame % 190 };
  return {
    3: { type: "key-down", key },
    6: { type: "key-up", key },
    11: { type: "mouse-down", ...point },
    14: { type: "mouse-up", ...point },
  }[frame % 20];
}

function scriptLine({ type, key, x, y }) {
  return [type, ...key ? KEYS[key] : [x, y]].join(" ");
}

const hex = (color) =>
  color?.toString(16).toUpperCase().padStart(8, "0") ?? "-";

function describe(shape) {
  if (shape.kind === "text") {
    return { words: `text ${hex(shape.fill)} ${shape.text}`, edges: [] };
  }
  const { x, y, width, height, x1, y1, x2, y2 } = shape;
  const points = shape.points ??
    (shape.kind === "line"
      ? [{ x: x1, y: y1 }, { x: x2, y: y2 }]
      : [{ x, y }, { x: x + width, y: y + height }]);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    words: `shape ${hex(shape.fill)} ${hex(shape.stroke)}`,
    edges: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    tolerance: points.length > 10 || shape.kind === "ellipse"
      ? TOLERANCE.curved
      : TOLERANCE.straight,
  };
}

async function callsOf(text) {
  const calls = [];
  const onFrame = ({ windows: [{ background, shapes }] }) =>
    calls.push({ words: "frame", edges: [] }, {
      words: `background ${hex(background)}`,
      edges: [],
    }, ...shapes.map(describe));
  const running = await startFiles({ "Sketch.pde": text }, { onFrame });
  for (let frame = 1; frame < FRAMES; frame++) {
    if (inputBefore(frame)) running.input(inputBefore(frame));
    running.tick();
  }
  expect(running.problem).toBeUndefined();
  return calls;
}

function matches({ words, edges, tolerance }, line = "") {
  const realEdges = line.slice(words.length).split(" ").slice(1).map(Number);
  return line.startsWith(words) && realEdges.length === edges.length &&
    edges.every((edge, i) => Math.abs(edge - realEdges[i]) <= tolerance);
}

Deno.test("sketches draw what they draw on the real Processing core, call for call", async () => {
  const sketches = [shapes, pond];
  const script = Array.from(
    { length: FRAMES },
    (_, frame) => inputBefore(frame),
  )
    .flatMap((input) => input ? [scriptLine(input), "frame"] : ["frame"]);
  const real = await runSketches(sketches, script);
  for (const [i, text] of sketches.entries()) {
    const calls = await callsOf(text);
    const wrong = calls.flatMap((call, n) =>
      matches(call, real[i][n]) ? [] : [{ call, real: real[i][n] }]
    );
    expect(wrong.slice(0, 5)).toEqual([]);
    expect(calls).toHaveLength(real[i].length);
    expect(calls.length).toBeGreaterThan(10 * FRAMES);
  }
});
