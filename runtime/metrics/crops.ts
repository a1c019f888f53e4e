// A part of a picture is named as on the web, like "sheet.png#xywh=percent:0,0,25,50", so that two parts count as two pictures.
import type { Box, Size } from "../../engine/shapes.ts";

const MARK = "#xywh=percent:";

/** `part` is in fractions of the whole file. */
export function cropOf(name: string): { file: string; part: Box } {
  const [file, numbers = "0,0,100,100"] = name.split(MARK);
  const [x, y, width, height] = numbers.split(",").map((n) => Number(n) / 100);
  return { file, part: { x, y, width, height } };
}

/** The name of `box` within a picture that has this name and size. */
export function cropped(name: string, size: Size, box: Box): string {
  const { file, part } = cropOf(name);
  const across = part.width / size.width;
  const down = part.height / size.height;
  const numbers = [
    part.x + box.x * across,
    part.y + box.y * down,
    box.width * across,
    box.height * down,
  ].map((fraction) => Math.round(fraction * 1e5) / 1e3).join();
  return numbers === "0,0,100,100" ? file : file + MARK + numbers;
}
