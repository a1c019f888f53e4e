// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { click, compileFiles, problemOf, startFiles, tick } from "./support.ts";

/** What it draws, and then what it draws with each assumption reversed. */
async function drawings(code) {
  const { program } = await compileFiles({
    "Pond.pde": `void setup() { ${code} }`,
  });
  const shapesOf = ({ start }) => start(1).screen().windows[0].shapes;
  return [
    shapesOf(program),
    ...program.assumptions().map(({ otherwise }) => shapesOf(otherwise)),
  ];
}

const layer = (size, code) =>
  `PGraphics layer = createGraphics(${size}, ${size}); layer.beginDraw(); ${code} layer.endDraw();`;

Deno.test("a tint colours what was drawn on a PGraphics", async () => {
  expect(
    await drawings(
      `${
        layer(9, "layer.rect(1, 1, 2, 2);")
      } tint(255, 0, 0, 128); image(layer, 0, 0);`,
    ),
  )
    .toMatchObject([[{ fill: 0x80ff0000, stroke: 0x80000000 }]]);
});

Deno.test("the edge of a PGraphics may cut a shape off, unless it is the window's edge too", async () => {
  const code = "layer.rect(-5, 10, 200, 200); layer.circle(52, 9, 8);";
  expect(await drawings(`${layer(50, code)} image(layer, 0, 0);`))
    .toMatchObject([
      [{ x: -5, width: 200 }, { kind: "ellipse" }],
      [{ x: 0, y: 10, width: 50, height: 40 }],
    ]);
  expect(await drawings(`${layer(100, code)} image(layer, 0, 0);`))
    .toHaveLength(1);
});

Deno.test("a picture that wasn't given is tried at other sizes only where its size is used", async () => {
  const widths = async (code) =>
    (await drawings(
      `size(300, 200); PImage sea = loadImage("sea.png"); ${code}`,
    ))
      .map(([{ width }]) => width);
  expect(await widths("image(sea, 0, 0, 7, 7);")).toEqual([7]);
  expect(await widths("sea.resize(7, 7); image(sea, 0, 0);")).toEqual([7]);
  expect(await widths("image(sea, 5, 5);")).toEqual([100, 40]);
  expect(await widths("rect(0, 0, sea.width, 1);")).toEqual([100, 40]);
  expect(await widths("image(sea, 0, 0);")).toEqual([100, 300, 40]);
});

Deno.test("each piece of a shape has its own fill, and P2D shades between vertices", async () => {
  const fills = async (code) =>
    (await drawings(code)).map((shapes) => shapes.map(({ fill }) => fill));
  const corners = "vertex(0, 0); vertex(9, 0); vertex(0, 9);";
  expect(
    await fills(
      `beginShape(TRIANGLES); fill(#FF0000); ${corners} fill(#00FF00); ${corners} endShape();`,
    ),
  )
    .toEqual([[0xffff0000, 0xff00ff00]]);
  const shaded =
    `beginShape(); fill(#0000FF); ${corners} fill(255); vertex(0, 5); endShape();`;
  expect(await fills(shaded)).toEqual([[0xffffffff]]);
  expect(await fills(`size(99, 99, P2D); ${shaded}`)).toEqual([[0xff7f7fff], [
    0xff0000ff,
  ], [0xffffffff]]);
  expect(
    await problemOf(
      "Pond.pde",
      `size(99, 99, P2D); PShape s = createShape(); s.beginShape(); s.vertex(0, 0); s.fill(9);`,
    ),
  )
    .toMatchObject({ status: "unsupported" });
});

Deno.test("the mouse enters a sketch before it first does anything there", async () => {
  const running = await startFiles({
    "Pond.pde":
      `void draw() {} void mouseEntered() { print("in "); } void mousePressed() { print("down "); }`,
  });
  click(running, 5, 5);
  click(running, 9, 9);
  tick(running, 2);
  expect(running.output).toBe("in down down ");
});
