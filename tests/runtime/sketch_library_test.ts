// @ts-nocheck: Tests have no type annotations.
// Debian's Processing is too old for these, so the expected values come from Processing 4's source.
import { expect } from "expect";
import { compileFiles, linesOf, startFiles } from "./support.ts";

const run = (code, assets) =>
  startFiles({ "Pond.pde": `void setup() {\n${code}\n}` }, { assets });
const shapesOf = (running) => running.screen().windows[0].shapes;

function printed({ problem, output }) {
  expect(problem).toBeUndefined();
  return linesOf(output);
}

Deno.test("a .java tab is plain Java, and reaches the sketch through an object", async () => {
  const running = await startFiles({
    "Pond.pde":
      "int score = 2; void draw() { new Fish(this).show(); noLoop(); }",
    "Fish.java": `import processing.core.*;
      public class Fish implements PConstants {
        Pond pond;
        Fish(Pond pond) { this.pond = pond; }
        void show() {
          PApplet p = pond;
          p.rectMode(CENTER); p.rect(p.width, pond.score, 4, 4);
          System.out.println(1.0 / 3 + " " + 1f / 3 + " " + PApplet.max(1, 2));
        }
      }`,
  });
  expect(printed(running)).toEqual(["0.3333333333333333 0.33333334 2"]);
  expect(shapesOf(running)).toMatchObject([{
    x: 98,
    y: 0,
    origin: { file: "Fish.java", line: 7 },
  }]);
});

Deno.test("a .java tab has none of a sketch's conveniences", async () => {
  for (
    const [text, words] of [
      ["class Fish { float x = 1.5; }", "a double"],
      ["class Fish { void show() { rect(1, 2, 3, 4); } }", '"rect"'],
      ["class Fish { ArrayList<Fish> all; }", "import java.util.ArrayList;"],
      ["void show() { }", "inside a class"],
    ]
  ) {
    const { problem } = await compileFiles({
      "Pond.pde": "void draw() { }",
      "Fish.java": text,
    });
    expect(problem).toMatchObject({
      status: "does-not-compile",
      file: "Fish.java",
      message: expect.stringContaining(words),
    });
  }
});

Deno.test("a PGraphics has its own style, and shows only where it is drawn", async () => {
  const running = await run(
    `fill(#0000FF); PGraphics layer = createGraphics(20, 10);
    layer.beginDraw(); layer.background(#00FF00); layer.translate(5, 5); layer.noStroke(); layer.ellipse(0, 0, 4, 4); layer.rect(50, 0, 1, 1); layer.endDraw();
    PImage before = layer.get();
    layer.beginDraw(); layer.clear(); layer.rect(1, 1, 2, 2); layer.endDraw();
    image(before, 30, 40, 40, 20); image(layer, 10, 0); rect(0, 0, 1, 1);`,
  );
  expect(shapesOf(running)).toMatchObject([
    { kind: "rect", x: 30, y: 40, width: 40, height: 20, fill: 0xff00ff00 },
    {
      kind: "ellipse",
      x: 36,
      y: 46,
      width: 8,
      fill: 0xffffffff,
      stroke: undefined,
      origin: { line: 3 },
    },
    { kind: "rect", x: 11, y: 1, width: 2 },
    { kind: "rect", x: 0, fill: 0xff0000ff, stroke: 0xff000000 },
  ]);
  expect((await run("createGraphics(9, 9).rect(0, 0, 1, 1);")).problem)
    .toMatchObject({
      status: "crashed",
      message: expect.stringContaining("beginDraw"),
    });
});

Deno.test("a PShape keeps the style that it was made with, and its own transform", async () => {
  const running = await run(
    `fill(#FF0000); rectMode(CENTER);
    PShape body = createShape(RECT, 0, 0, 10, 4), tail = createShape(), fish = createShape(GROUP);
    tail.beginShape(); tail.fill(0, 255, 0); tail.noStroke(); tail.vertex(0, 0); tail.vertex(2, 0); tail.vertex(0, 2); tail.endShape(CLOSE);
    tail.fill(0); body.setStroke(#0000FF); tail.translate(5, 0); tail.scale(2);
    fish.addChild(body); fish.addChild(tail);
    fill(9); rectMode(CORNER); shape(fish, 20, 30);
    fish.disableStyle(); tail.setVisible(false); shape(fish);`,
  );
  expect(running.problem).toBeUndefined();
  expect(shapesOf(running)).toMatchObject([
    { kind: "rect", x: 15, y: 28, fill: 0xffff0000, stroke: 0xff0000ff },
    {
      points: [{ x: 25, y: 30 }, { x: 29, y: 30 }, { x: 25, y: 34 }],
      closed: true,
      fill: 0xff00ff00,
      stroke: undefined,
    },
    { kind: "rect", x: -5, y: -2, fill: 0xff090909, stroke: 0xff000000 },
  ]);
});

Deno.test("the dictionaries count, sort and print", async () => {
  const running = await run(
    `IntDict counts = new IntDict();
    for (String word : split("eel Pike eel cod", ' ')) counts.increment(word);
    counts.mult("cod", 5); counts.div("none", 2); counts.sub("ray", 1); counts.sortValuesReverse(); println(counts);
    counts.sortKeys(); println(join(counts.keyArray(), "<"), counts.get("none", 7), counts.remove("eel"), counts.hasKey("eel"));
    try { counts.get("eel"); } catch (IllegalArgumentException e) { println(e.getMessage()); }
    FloatDict sizes = new FloatDict(); sizes.add("cod", 0.1); sizes.add("cod", 0.2);
    for (float size : sizes.values()) println(size);
    StringDict names = new StringDict(); names.set("a", "cod"); println(names, names.get("b"), names.get("a") == "cod");`,
  );
  expect(printed(running)).toEqual([
    'IntDict size=4 { "cod": 5, "eel": 2, "Pike": 1, "ray": -1 }',
    "cod<eel<Pike<ray 7 2 false",
    "No key named 'eel'",
    "0.3",
    'StringDict size=1 { "a": "cod" } null true',
  ]);
});

Deno.test("lines are loaded from the given files, and from those that were saved", async () => {
  const running = await run(
    `String[] lines = loadStrings("level.txt");
    println(lines.length, lines[2], lines[2] == "b", loadStrings("best.txt") == null);
    saveStrings("best.txt", new String[] { "7" }); saveStrings("level.txt", new String[0]);
    println(loadStrings("best.txt")[0], loadStrings("level.txt").length);`,
    [{ path: "data/level.txt", text: "a\r\n\nb\n" }],
  );
  expect(printed(running)).toEqual(["3 b false true", "7 3"]);
  expect((await run('loadStrings("level.txt");')).problem)
    .toMatchObject({
      status: "unsupported",
      message: expect.stringContaining("level.txt"),
    });
});
