import { hasModifier } from "./keys.ts";

/** Moves the focus among a group's buttons by the two given keys, Home and End. */
export function rove(
  event: KeyboardEvent,
  previousKey: string,
  nextKey: string,
): void {
  const buttons = [
    ...(event.currentTarget as HTMLElement).querySelectorAll("button"),
  ];
  const index = buttons.indexOf(event.target as HTMLButtonElement);
  const next = {
    [previousKey]: index - 1,
    [nextKey]: (index + 1) % buttons.length,
    Home: 0,
    End: -1,
  }[event.key];
  if (next === undefined || hasModifier(event)) {
    return;
  }
  event.preventDefault();
  buttons.at(next)?.focus();
}
