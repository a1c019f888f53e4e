import { useLayoutEffect, useState } from "preact/hooks";
import type { TabHistory } from "./tab_history.ts";

/** Stored in localStorage as "windfall.<name>", with the value "on" or "off". */
type Preference = "mute" | "colourAid";

/** A remembered switch. Where storage is blocked, the tab's history carries it over a reload. */
export function usePreference(
  history: TabHistory,
  name: Preference,
): [boolean, (on: boolean) => void] {
  const key = `windfall.${name}`;
  const [on, setOn] = useState(false);
  useLayoutEffect(
    () =>
      setOn(
        (attempt(() => localStorage.getItem(key)) ?? history.read(key)) ===
          "on",
      ),
    [],
  );

  return [on, (on) => {
    const value = on ? "on" : "off";
    setOn(on);
    attempt(() => localStorage.setItem(key, value));
    history.replace({ [key]: value });
  }];
}

function attempt<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
