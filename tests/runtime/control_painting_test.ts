// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { paintControls } from "../../workers/check/controls.ts";
import { startForm } from "./forms_support.ts";

/** What is painted for a new control, on a canvas whose letters are all 10 pixels wide. */
async function painted(control) {
  const running = await startForm(`Controls.Add(new ${control});`);
  const seen = { lines: [], frames: 0 };
  const recording = {
    measureText: ({ length }) => ({ width: 10 * length }),
    fillText: (line) => seen.lines.push(line),
    strokeRect: () => seen.frames++,
  };
  const graphics = new Proxy({}, {
    get: (_, name) => recording[name] ?? (() => {}),
  });
  paintControls(graphics, running.screen().windows[0].controls, true, () => {});
  return seen;
}

Deno.test("a label's border is painted, and its text wraps unless it grows to fit", async () => {
  const text = `Text = "one two three four"`;
  expect(
    await painted(
      `Label { ${text}, Height = 60, BorderStyle = BorderStyle.FixedSingle }`,
    ),
  )
    .toEqual({ lines: ["one two", "three four"], frames: 1 });
  expect(await painted(`Label { ${text}, AutoSize = true }`)).toEqual({
    lines: ["one two three four"],
    frames: 0,
  });
});
