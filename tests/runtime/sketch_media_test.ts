// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { linesOf, startFiles } from "./support.ts";

const ASSETS = [
  { path: "data/sea.png", width: 30, height: 20 },
  { path: "data/art/fish.png", width: 4, height: 4 },
  { path: "data/pop.wav" },
  { path: "data/Sans-20.vlw" },
];

const run = (code, assets = ASSETS) =>
  startFiles({
    "Pond.pde":
      `import processing.sound.*; import ddf.minim.*; void setup() {\n${code}\n}`,
  }, { assets });
const shapesOf = (running) => running.screen().windows[0].shapes;

Deno.test("a file that can't be loaded is a crash that names it", async () => {
  for (
    const [code, words] of [
      ['image(loadImage("see.png"), 0, 0);', '"see.png" couldn\'t be loaded'],
      ['image(loadImage("Sea.png"), 0, 0);', "capital letters matter"],
      ['int w = loadImage("fish.png").width;', "data folder"],
      ['image(loadImage("sea.webp"), 0, 0);', "can't read"],
      ['new SoundFile(this, "pop.mp3").play();', '"pop.mp3"'],
      ['new Minim(this).loadFile("pip.wav").play();', '"pip.wav"'],
      ['loadFont("Sans-21.vlw");', "Could not load font"],
      ['loadFont("Sans.ttf");', "createFont"],
      ['size(30, 21); background(loadImage("sea.png"));', "same size"],
    ]
  ) {
    expect({ code, ...(await run(code)).problem }).toMatchObject({
      code,
      status: "crashed",
      line: 2,
      message: expect.stringContaining(words),
    });
  }
});

Deno.test("a file is found in its folder, or without the folder that it lost", async () => {
  const running = await run(
    `size(30, 20); background(loadImage("data/sea.png")); image(loadImage("art/fish.png"), 0, 0);
    image(loadImage("art/caf\u00e9.png"), 0, 0); println(loadImage("none.png") == null);`,
    [...ASSETS, { path: "cafe\u0301.png" }],
  );
  expect(shapesOf(running).map(({ image }) => image))
    .toEqual(["data/sea.png", "data/art/fish.png", "cafe\u0301.png"]);
  expect(linesOf(running.output)).toEqual(["true"]);
});

Deno.test("a path that leaves the sketch means a given file, or else we can't tell", async () => {
  const running = await run(
    'image(loadImage("C:/art/sea.png"), 0, 0);\nloadImage("C:/art/eel.png");',
  );
  expect(running.problem).toMatchObject({ status: "unsupported", line: 3 });
});

Deno.test("a missing file is excused if none of its kind was given", async () => {
  const running = await run(
    'size(30, 20); background(loadImage("sea.png")); textFont(loadFont("Sans-20.vlw"));',
    [{ path: "data/pop.wav" }],
  );
  expect(running.problem).toBeUndefined();
  expect(shapesOf(running)).toMatchObject([{ image: "sea.png", width: 30 }]);
});

Deno.test("a clear tint hides a picture", async () => {
  const running = await run(
    `PImage sea = loadImage("sea.png");
    tint(255, 0); image(sea, 1, 0); tint(255, 9); image(sea, 2, 0); tint(0, 0); noTint(); image(sea, 3, 0);`,
  );
  expect(shapesOf(running).map(({ x }) => x)).toEqual([2, 3]);
});

Deno.test("Minim's player is silent until it is rewound", async () => {
  const running = await run(
    `AudioPlayer pop = new Minim(this).loadFile("pop.wav"); pop.play();
    pop.play();
    pop.rewind(); pop.play();`,
  );
  expect(running.sounds.map(({ source }) => source.line)).toEqual([2, 4]);
});
