import type { JSX } from "preact";
import type { Pick } from "../../exercises/rock-paper-scissors/rules.ts";

interface Props {
  pick: Pick;
  files: Record<string, string>;
  alt: string;
}

export function Picture({ pick, files, alt }: Props): JSX.Element {
  return (
    <img
      src={files[`${pick.toLowerCase()}.svg`]}
      alt={alt}
      width={160}
      height={160}
    />
  );
}
