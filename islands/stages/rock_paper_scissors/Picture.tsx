import type { JSX } from "preact";
import type { Pick } from "../../../exercises/rock-paper-scissors/rules.ts";

interface Props {
  pick: Pick;
  files: Record<string, string>;
  alt: string;
}

export function pictureOf(pick: Pick, files: Record<string, string>): string {
  return files[`${pick.toLowerCase()}.svg`];
}

export function Picture({ pick, files, alt }: Props): JSX.Element {
  return (
    <img
      src={pictureOf(pick, files)}
      alt={alt}
      width={160}
      height={160}
    />
  );
}
