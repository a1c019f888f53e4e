import type { JSX } from "preact";
import { rove } from "../ui/gestures/rove.ts";

interface Props {
  label: string;
  titles: string[];
  chosen: number;
  onChoose(index: number): void;
}

/** A row of tabs whose owner shows the panel. `Tabs` is for those that must work without scripts. */
export function TabList(
  { label, titles, chosen, onChoose }: Props,
): JSX.Element {
  return (
    <div
      class="tab-list"
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => rove(event, "ArrowLeft", "ArrowRight")}
    >
      {titles.map((title, index) => (
        <button
          key={title}
          type="button"
          role="tab"
          aria-selected={index === chosen}
          tabIndex={index === chosen ? 0 : -1}
          onFocus={() => onChoose(index)}
          onClick={() => onChoose(index)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
