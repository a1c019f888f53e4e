import type { Exercise } from "../engine/exercise.ts";
import { changedSettings, type Settings } from "../engine/settings.ts";

export interface Variant {
  settings: Settings;
  /** Absent if every visit gets a fresh one. */
  seed?: number;
  hideCode?: boolean;
  embed?: boolean;
}

/** The shortest query for a variant: defaults are left out. */
export function variantQuery(
  { fields }: Exercise,
  { settings, seed, hideCode, embed }: Variant,
): Record<string, string> {
  return {
    ...seed !== undefined && { seed: String(seed) },
    ...changedSettings(fields, settings),
    ...hideCode && { code: "off" },
    ...embed && { embed: "on" },
  };
}

export function variantPath(
  exercise: Exercise,
  variant: Variant,
  view: "" | "/handout" = "",
): string {
  const query = String(new URLSearchParams(variantQuery(exercise, variant)));
  return `/${exercise.slug}${view}${query && "?"}${query}`;
}

export const LOCAL_WARNING =
  "Only this computer can open this address. To share it, deploy Windfall, or set PUBLIC_URL to an address that others can reach.";

export function isLocal(url: string): boolean {
  return /^(.+\.)?localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(
    new URL(url).hostname,
  );
}
