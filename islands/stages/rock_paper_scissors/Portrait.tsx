import type { JSX } from "preact";
import { PICKS } from "../../../exercises/rock-paper-scissors/rules.ts";
import type { PortraitProps } from "../portrait.ts";
import { pictureOf } from "./Picture.tsx";

const SIDE = 98;

/** The three picks in a row. */
export function Portrait({ files, label }: PortraitProps): JSX.Element {
  return (
    <svg
      viewBox="0 0 320 200"
      {...label
        ? { role: "img", "aria-label": label }
        : { "aria-hidden": true }}
    >
      <rect width={320} height={200} fill="#fbe9d7" />
      {PICKS.map((pick, index) => (
        <image
          key={pick}
          href={pictureOf(pick, files)}
          x={13 + index * SIDE}
          y={51}
          width={SIDE}
          height={SIDE}
        />
      ))}
    </svg>
  );
}
