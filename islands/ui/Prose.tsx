import type { JSX } from "preact";

/** Text in which names in `backticks` are shown as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split("`").map((piece, index) =>
        index % 2 ? <code key={index}>{piece}</code> : piece
      )}
    </>
  );
}
