import type { DrawnShape } from "../screen.ts";

/** The same shape, stretched from the origin and then moved. */
export function placed(
  shape: DrawnShape,
  dx: number,
  dy: number,
  scaleX = 1,
  scaleY = 1,
): DrawnShape {
  const mapX = (x: number) => dx + x * scaleX;
  const mapY = (y: number) => dy + y * scaleY;
  switch (shape.kind) {
    case "line":
      return {
        ...shape,
        x1: mapX(shape.x1),
        y1: mapY(shape.y1),
        x2: mapX(shape.x2),
        y2: mapY(shape.y2),
      };
    case "polygon":
      return {
        ...shape,
        points: shape.points.map(({ x, y }) => ({ x: mapX(x), y: mapY(y) })),
      };
    default: {
      const { x, y, width, height } = shape;
      const moved = {
        ...shape,
        x: mapX(x),
        y: mapY(y),
        width: width * scaleX,
        height: height * scaleY,
      };
      if (moved.kind === "text") moved.size *= scaleY;
      return moved;
    }
  }
}
