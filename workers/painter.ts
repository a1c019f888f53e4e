import type { Cause } from "../engine/game.ts";
import { marker, type Scene, type Shape } from "../engine/shapes.ts";
import type { Look } from "./protocol.ts";

export type Paint = (state: unknown, look: Look, cause?: Cause) => void;
type Graphics = OffscreenCanvasRenderingContext2D;

/** `onRestored` is called when the browser has wiped the canvas, and it needs painting again. */
export function createPainter(
  canvas: OffscreenCanvas,
  scene: Scene,
  onRestored: () => void,
): Paint {
  const graphics = canvas.getContext("2d");
  if (!graphics) throw new Error("This browser can't draw on a canvas.");
  canvas.addEventListener("contextrestored", onRestored);

  return (state, { pixels, overlays, marked }, cause) => {
    if (canvas.width !== pixels.width) canvas.width = pixels.width;
    if (canvas.height !== pixels.height) canvas.height = pixels.height;
    const { width, height } = scene.size(state);
    graphics.setTransform(
      pixels.width / width,
      0,
      0,
      pixels.height / height,
      0,
      0,
    );
    graphics.clearRect(0, 0, width, height);
    const shapes = [
      ...scene.draw(state, overlays),
      ...cause && scene.drawCause ? scene.drawCause(state, cause) : [],
      ...marked ? marker(marked) : [],
    ];
    for (const shape of shapes) paintShape(graphics, shape);
  };
}

/** The paint handler's work: one shape, drawn with the graphics object. */
function paintShape(graphics: Graphics, shape: Shape): void {
  graphics.beginPath();
  if (shape.kind === "rect") {
    graphics.rect(shape.x, shape.y, shape.width, shape.height);
  } else if (shape.kind === "circle") {
    graphics.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
  } else {
    graphics.moveTo(shape.x1, shape.y1);
    graphics.lineTo(shape.x2, shape.y2);
  }
  if (shape.fill) {
    graphics.fillStyle = shape.fill;
    graphics.fill();
  }
  if (shape.stroke) {
    graphics.strokeStyle = shape.stroke;
    graphics.lineWidth = shape.lineWidth ?? 1;
    graphics.stroke();
  }
}
