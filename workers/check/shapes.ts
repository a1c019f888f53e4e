// Paints the shapes that a student's program drew.
import type { Box } from "../../engine/shapes.ts";
import { channels, type Color } from "../../runtime/color.ts";
import type { DrawnShape } from "../../runtime/mod.ts";
import type { Graphics } from "../painter.ts";

export function cssColor(color: Color): string {
  const { red, green, blue, alpha } = channels(color);
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

export function paintDrawn(graphics: Graphics, shape: DrawnShape): void {
  if (shape.kind === "image") {
    return paintPlaceholder(graphics, shape, shape.image);
  }
  if (shape.fill !== undefined) graphics.fillStyle = cssColor(shape.fill);
  if (shape.kind === "text") {
    if (shape.fill !== undefined) {
      paintLine(graphics, shape.text, shape.size, shape);
    }
    return;
  }

  graphics.beginPath();
  const { kind } = shape;
  if (kind === "rect") {
    graphics.roundRect(
      shape.x,
      shape.y,
      shape.width,
      shape.height,
      Math.max(0, shape.cornerRadius ?? 0),
    );
  } else if (kind === "ellipse") {
    const [across, down] = [shape.width / 2, shape.height / 2];
    graphics.ellipse(
      shape.x + across,
      shape.y + down,
      across,
      down,
      0,
      0,
      2 * Math.PI,
    );
  } else if (kind === "line") {
    graphics.moveTo(shape.x1, shape.y1);
    graphics.lineTo(shape.x2, shape.y2);
  } else {
    for (const { x, y } of shape.points) graphics.lineTo(x, y);
    if (shape.closed) graphics.closePath();
  }
  if (shape.fill !== undefined) graphics.fill();
  if (shape.stroke !== undefined) {
    graphics.strokeStyle = cssColor(shape.stroke);
    graphics.lineWidth = shape.strokeWidth || 1;
    graphics.lineCap = "round";
    graphics.stroke();
  }
}

/** The program's own pictures aren't loaded, so a box with the file's name stands for each. */
export function paintPlaceholder(
  graphics: Graphics,
  box: Box,
  file: string,
): void {
  graphics.fillStyle = "#80808066";
  graphics.fillRect(box.x, box.y, box.width, box.height);
  graphics.fillStyle = "#000000";
  paintLine(graphics, file, 11, box);
}

function paintLine(
  graphics: Graphics,
  text: string,
  size: number,
  box: Box,
): void {
  graphics.font = `${size}px sans-serif`;
  graphics.textAlign = "left";
  graphics.textBaseline = "middle";
  graphics.fillText(
    text,
    box.x,
    box.y + box.height / 2,
    Math.max(1, box.width),
  );
}
