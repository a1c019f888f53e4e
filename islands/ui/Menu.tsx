import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasModifier, keyOf } from "./gestures/keys.ts";
import { rove } from "./gestures/rove.ts";

interface Props {
  label: string;
  /** What each item does, by its text. */
  items: Record<string, () => void>;
  disabled: boolean;
}

/** A menu bar: one stop for Tab, with the arrow keys and first letters moving along it. */
export function Menu({ label, items, disabled }: Props): JSX.Element {
  const names = Object.keys(items);
  const [current, setCurrent] = useState(names[0]);

  function onKeyDown(event: KeyboardEvent): void {
    rove(event, "ArrowLeft", "ArrowRight");
    const index = names.findIndex((name) =>
      name[0].toLowerCase() === keyOf(event)
    );
    if (index < 0 || hasModifier(event)) return;
    (event.currentTarget as HTMLElement).querySelectorAll("button")[index]
      .focus();
  }

  return (
    <div class="menu" role="menubar" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="menuitem"
          data-item={name}
          tabIndex={name === current ? 0 : -1}
          disabled={disabled}
          onFocus={() => setCurrent(name)}
          onClick={items[name]}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
