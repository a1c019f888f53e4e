import type { JSX } from "preact";
import type { Scene, Shape } from "../../engine/shapes.ts";

interface Props {
  scene: Scene;
  state: unknown;
  /** SVG's `preserveAspectRatio`. */
  fit?: string;
  /** Absent if the picture only decorates. */
  label?: string;
}

/** The same shapes that the worker paints. */
export function SceneSvg({ scene, state, fit, label }: Props): JSX.Element {
  const { width, height } = scene.size(state);
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio={fit}
      {...label
        ? { role: "img", "aria-label": label }
        : { "aria-hidden": true }}
    >
      {scene.draw(state, {}).map(shapeElement)}
    </svg>
  );
}

function shapeElement(shape: Shape): JSX.Element {
  const paint = {
    fill: shape.fill ?? "none",
    stroke: shape.stroke,
    "stroke-width": shape.lineWidth,
  };
  switch (shape.kind) {
    case "rect":
      return (
        <rect
          x={shape.x}
          y={shape.y}
          width={shape.width}
          height={shape.height}
          {...paint}
        />
      );
    case "circle":
      return <circle cx={shape.x} cy={shape.y} r={shape.radius} {...paint} />;
    case "line":
      return (
        <line
          x1={shape.x1}
          y1={shape.y1}
          x2={shape.x2}
          y2={shape.y2}
          {...paint}
        />
      );
  }
}
