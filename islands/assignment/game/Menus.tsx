import type { JSX } from "preact";
import { Live } from "../../ui/Live.tsx";
import type { Picks, Sentence } from "./sentence.ts";

export function Menus(
  { sentence: { lines, picks }, onPick }: {
    sentence: Sentence;
    onPick(picks: Picks): void;
  },
): JSX.Element {
  return (
    <>
      {lines.map((parts, line) => (
        <p key={line} class="menus">
          {parts.map((part, index) =>
            typeof part === "string"
              ? <Live key={index} text={part} />
              : (
                <select
                  key={part.label}
                  aria-label={part.label}
                  value={part.chosen}
                  onChange={({ currentTarget }) =>
                    onPick({ ...picks, [part.label]: currentTarget.value })}
                >
                  {part.options.map((words) => (
                    <option key={words} value={words}>{words}</option>
                  ))}
                </select>
              )
          )}
        </p>
      ))}
    </>
  );
}
