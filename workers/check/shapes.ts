// Paints the shapes that a student's program drew.
import { lastPart, tidyPath } from "../../checker/intake/paths.ts";
import type { Box } from "../../engine/shapes.ts";
import { channels, type Color } from "../../runtime/color.ts";
import { cropOf } from "../../runtime/metrics/crops.ts";
import type { DrawnShape } from "../../runtime/mod.ts";
import type { Graphics } from "../painter.ts";
import type { Pictures } from "./pictures.ts";

export function cssColor(color: Color): string {
  const { red, green, blue, alpha } = channels(color);
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

export function paintDrawn(
  graphics: Graphics,
  shape: DrawnShape,
  pictures: Pictures,
): void {
  if (shape.kind === "image") {
    return paintPicture(
      graphics,
      shape,
      shape.image,
      pictures(cropOf(shape.image).file),
    );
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

/** Without the picture, a box with the file's name stands for it. */
export function paintPicture(
  graphics: Graphics,
  box: Box,
  name: string,
  picture?: ImageBitmap,
): void {
  const { x, y, width, height } = box;
  const { file, part } = cropOf(name);
  if (picture) {
    return graphics.drawImage(
      picture,
      part.x * picture.width,
      part.y * picture.height,
      part.width * picture.width,
      part.height * picture.height,
      x,
      y,
      width,
      height,
    );
  }
  graphics.fillStyle = "#80808066";
  graphics.fillRect(x, y, width, height);
  graphics.fillStyle = "#000000";
  paintLine(graphics, ` ${lastPart(tidyPath(file))} `, 14, box);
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
