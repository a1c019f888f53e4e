import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { rove } from "../ui/gestures/rove.ts";

interface Props {
  label: string;
  titles: string[];
  /** A few words beneath each title. */
  details?: string[];
  chosen: number;
  onChoose(index: number): void;
}

/** A row of tabs whose owner shows the panel. `Tabs` is for those that must work without scripts. */
export function TabList(
  { label, titles, details, chosen, onChoose }: Props,
): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // `scrollIntoView` would move the page as well.
    const row = list.current!;
    const tab = row.children[chosen] as HTMLElement | undefined;
    const hidden = tab &&
      tab.getBoundingClientRect().right - row.getBoundingClientRect().right;
    if (hidden && (hidden > 0 || -hidden > row.clientWidth - tab.offsetWidth)) {
      row.scrollLeft += hidden;
    }
  }, [chosen]);
  return (
    <div
      ref={list}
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
          {details && (
            <>
              {" "}
              <small key={details[index]}>{details[index]}</small>
            </>
          )}
        </button>
      ))}
    </div>
  );
}
