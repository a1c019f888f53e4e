// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { LIMITS } from "../../runtime/limits.ts";
import { click, compileFiles, linesOf, startFiles, tick } from "./support.ts";

const start = (text, options) => startFiles({ "Pond.pde": text }, options);
const shapesOf = (running) => running.screen().windows[0].shapes;

Deno.test("a sketch shows its shapes in window coordinates, each with its line", async () => {
  const running = await start(`void setup() { size(300, 200); }
    void draw() {
      background(#59B5BC); translate(100, 50); scale(2); rectMode(CENTER); fill(255, 0, 0, 128); noStroke();
      rect(0, 0, 10, -20);
      stroke(0); line(0, 0, 5, 0);
      textSize(10); text("a\\nb", 0, 0);
      rotate(QUARTER_PI); square(0, 0, 4); circle(0, 0, 4);
    }`);
  const screen = running.screen();
  expect(structuredClone(screen)).toEqual(screen);
  expect(screen.windows).toMatchObject([{
    kind: "sketch",
    title: "Pond",
    width: 300,
    height: 200,
    background: 0xff59b5bc,
  }]);
  expect(shapesOf(running)).toMatchObject([
    {
      kind: "rect",
      x: 90,
      y: 30,
      width: 20,
      height: 40,
      fill: 0x80ff0000,
      stroke: undefined,
      origin: { file: "Pond.pde", line: 4 },
    },
    {
      kind: "line",
      x1: 100,
      y1: 50,
      x2: 110,
      y2: 50,
      stroke: 0xff000000,
      strokeWidth: 2,
      origin: { line: 5 },
    },
    { kind: "text", text: "a", size: 20, x: 100 },
    { kind: "text", text: "b" },
    { kind: "polygon", closed: true },
    { kind: "ellipse", width: expect.closeTo(8) },
  ]);
});

Deno.test("every frame is reported, whether a tick has several or none", async () => {
  for (const [rate, count] of [[60, 121], [10, 21], [240, 481], [25, 51]]) {
    const frames = [];
    const running = await start(
      `void setup() { frameRate(${rate}); } void draw() { background(0); text(millis(), 0, 0); }`,
      {
        onFrame: (screen) => frames.push(screen),
      },
    );
    tick(running, 120);
    expect(frames).toHaveLength(count);
    expect(frames.at(-1)).toMatchObject({
      frame: count,
      windows: [{ shapes: [{ text: "2000" }] }],
    });
  }
});

Deno.test("the picture persists without background(), in bounded memory, and old screens stay as they were", async () => {
  const running = await start(
    "void setup() { rect(1, 2, 3, 4); } void draw() { point(frameCount, 0); }",
  );
  tick(running, 2);
  const early = shapesOf(running);
  tick(running, 3 * LIMITS.shapesFromEarlierFrames);
  expect(early.map(({ origin }) => origin.frame)).toEqual([1, 1, 2, 3]);
  expect(shapesOf(running)).toHaveLength(LIMITS.shapesFromEarlierFrames + 1);
  expect(shapesOf(running)[0].kind).toBe("rect");
});

Deno.test("a shape tells which run of which loop drew it, and whether from an array", async () => {
  const running = await start(`int[] xs = {1, 2};
    ArrayList<PVector> places = new ArrayList<>();
    void spike(int y) { line(0, 0, 5, y); }
    void tail() { for (int i = 0; i < 2; i++) spike(i); }
    void draw() {
      spike(0);
      tail();
      for (int x : xs) { rect(x, 0, 1, 1); tail(); }
      places.add(new PVector());
      places.forEach(place -> point(place.x, place.y));
      int i = 0;
      while (i++ < 1) spike(i);
    }`);
  const origins = shapesOf(running).map(({ origin }) =>
    `${origin.loops.join(">")}${origin.fromCollection ? "[]" : ""}`
  );
  expect(origins).toEqual([
    "",
    "1",
    "1",
    "2[]",
    "2>3[]",
    "2>3[]",
    "2[]",
    "2>4[]",
    "2>4[]",
    "5[]",
    "6",
  ]);
});

Deno.test("keys and clicks arrive after the next draw(), or at once under noLoop()", async () => {
  const running = await start(`
    void draw() { println("draw " + keyPressed); }
    void keyPressed() { println(key == CODED ? "coded " + (keyCode == UP) : "key " + key); }
    void mouseClicked() { println("click " + mouseX + " " + (mouseButton == LEFT)); noLoop(); }
    void keyTyped() { redraw(); }`);
  running.input({ type: "key-down", key: "ArrowUp" });
  click(running, 7, 8);
  expect(linesOf(running.output)).toEqual(["draw false"]);
  tick(running, 5);
  running.input({ type: "type", text: "a" });
  expect(linesOf(running.output)).toEqual([
    "draw false",
    "draw false",
    "coded true",
    "click 7 true",
    "key a",
    "draw true",
  ]);
  running.input({ type: "key-down", key: "Escape" });
  expect(running.state).toBe("ended");
  expect(running.screen().windows).toEqual([]);
});

Deno.test("delay() waits in the middle of draw(), and so does a loop that watches the clock", async () => {
  const running = await start(`void draw() {
    println(millis());
    if (frameCount == 1) delay(500);
    if (frameCount == 2) while (millis() < 1000) { }
  }`);
  tick(running, 29);
  expect(linesOf(running.output)).toEqual(["0"]);
  tick(running, 31);
  expect(linesOf(running.output)).toEqual(["0", "500", "1000"]);
});

Deno.test("tabs make one program, with the main tab's variables first", async () => {
  const running = await startFiles({
    "Pond/A.pde": "int second = first + 1;",
    "Pond/Pond.pde":
      'int first = width; void setup() { println(second + " " + width); size(300, 300); }',
  });
  expect(running.output).toBe("101 300\n");
});

Deno.test("a sketch without functions runs once", async () => {
  const running = await start("size(50, 50); int x = 5; rect(x, x, 1, 1);");
  tick(running, 5);
  expect(running.screen()).toMatchObject({
    frame: 1,
    windows: [{ width: 50, shapes: [{ x: 5 }] }],
  });
});

Deno.test("pictures and sounds are named by the given files", async () => {
  const running = await start(
    `import processing.sound.*;
    void setup() { image(loadImage("fish.png"), 1, 2); new SoundFile(this, "pop.wav").play(); }`,
    {
      assets: [{ path: "data/fish.png", width: 30, height: 20 }, {
        path: "data/pop.wav",
      }],
    },
  );
  expect(shapesOf(running)).toMatchObject([{
    image: "data/fish.png",
    width: 30,
    height: 20,
  }]);
  expect(running.sounds).toEqual([{
    file: "data/pop.wav",
    time: 0,
    source: { file: "Pond.pde", line: 2 },
  }]);
});

Deno.test("the program's variables can be read, with the lines that last assigned them", async () => {
  const running = await start(
    `class Fish { float x = 0.1; PVector speed = new PVector(1, 2); }
    enum Mode { PLAY } Mode mode = Mode.PLAY; char letter = 'a'; PFont font; boolean[] isFood = new boolean[2];
    Fish fish = new Fish(); ArrayList<Fish> school = new ArrayList<>(); int score;
    void draw() {
      isFood[1] = true;
      if (frameCount == 1) { score += 3; school.add(fish); }
    }`,
  );
  tick(running);
  const fish = { "x": 0.1, "speed.x": 1, "speed.y": 2 };
  expect(running.variables()).toEqual({
    "mode": "PLAY",
    "letter": "a",
    "isFood": [false, true],
    "fish.x": 0.1,
    "fish.speed.x": 1,
    "fish.speed.y": 2,
    "school": [fish],
    "score": 3,
  });
});

Deno.test("each write to a field, and each random number, is reported with its line", async () => {
  const writes = [];
  const text = `class Fish { int x; void swim() { x += 40; } }
    PVector at = new PVector();
    int[] rows = { 0 };
    void setup() {
      new Fish().swim();
      int row = int(random(1));
      rows[0] = 7 + row;
      at.y = 2;
    }`;
  await startFiles({ "Pond.pde": text }, {
    onWrite: ({ place, variable, value }) =>
      writes.push([place.line, variable?.replace(/^[\w ]+\./, ""), value]),
  });
  expect(writes).toEqual([
    [2, "at", undefined],
    [3, "rows", undefined],
    [1, "x", 40],
    [6, undefined, undefined],
    [7, "rows", 7],
    [8, "at.y", 2],
  ]);
});

Deno.test("runs of one program share nothing, and the same seed gives the same run", async () => {
  const { program } = await compileFiles({
    "Pond.pde": `static class Total { static float sum = 1; }
      void draw() { println(Total.sum += random(1) + noise(1) + Math.random() + second()); }`,
  });
  const runs = [1, 2, 1].map((seed) => program.start({ seed }));
  for (let i = 0; i < 10; i++) runs.forEach((running) => running.tick());
  expect(runs[2].output).toBe(runs[0].output);
  expect(runs[1].output).not.toBe(runs[0].output);
});

Deno.test("an error in onFrame reaches the caller, and isn't blamed on the program", async () => {
  const onFrame = () => {
    throw new RangeError("mine");
  };
  await expect(start("void draw() { }", { onFrame })).rejects.toThrow(
    RangeError,
  );
});

Deno.test("bands that cover the window wipe out the frames before, and bands with a gap don't", async () => {
  const framesShown = async (bands) => {
    const sketch = await startFiles({
      "A.pde":
        `void setup() { size(40, 30); } void draw() { ${bands} ellipse(5, 5, 4, 4); }`,
    });
    for (let tick = 0; tick < 5; tick++) sketch.tick();
    return new Set(
      sketch.screen().windows[0].shapes.map(({ origin }) => origin.frame),
    ).size;
  };
  expect(await framesShown("rect(0, 0, 40, 20); rect(0, 20, 40, 10);")).toBe(1);
  expect(await framesShown("for (int y = 0; y < 30; y++) line(0, y, 40, y);"))
    .toBe(1);
  expect(await framesShown("rect(0, 0, 40, 15); rect(0, 20, 40, 10);"))
    .toBeGreaterThan(1);
});
