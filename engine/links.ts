import type { Assignment } from "./exercise.ts";
import { MAX_SEED } from "./random.ts";
import {
  changedSettings,
  type Fields,
  type Settings,
  spell,
} from "./settings.ts";

/** What a link needs to know of its exercise. */
export type Linked = Pick<Assignment, "slug" | "fields">;

/** All that an exercise's query can say. */
export interface Variant {
  settings: Settings;
  /** Absent if every visit gets a fresh one. */
  seed?: number;
  /** The ids of the rules that this course doesn't require. They change no game. */
  skip?: string[];
  /** The settings that stay in every link even at their defaults, which bind a program only if stated. */
  stated?: string[];
  hideCode?: boolean;
  embed?: boolean;
}

/** The fields of the settings form: an exercise's own and, for a game, the seed. */
export function formFields(
  { fields, game }: Linked & { game?: unknown },
): Fields {
  if (!game) return fields;
  return {
    ...fields,
    seed: {
      kind: "number",
      label: "Seed",
      min: 0,
      max: MAX_SEED,
      unset: "a fresh one each game",
    },
  };
}

/** A variant's query. It leaves out the defaults that aren't stated. */
export function variantQuery(
  { fields }: Linked,
  { settings, seed, skip, stated = [], hideCode, embed }: Variant,
): Record<string, string> {
  const changed = changedSettings(fields, settings);
  const named = Object.keys(fields).filter((name) =>
    name in changed || stated.includes(name) && settings[name] !== undefined
  );
  return {
    ...seed !== undefined && { seed: String(seed) },
    ...Object.fromEntries(named.map((name) => [name, spell(settings[name])])),
    ...skip?.length && { skip: skip.join() },
    ...hideCode && { code: "off" },
    ...embed && { embed: "on" },
  };
}

export function variantPath(
  exercise: Linked,
  variant: Variant,
  view: "" | "/handout" | "/check" | `/mistakes${string}` = "",
): string {
  return `/${exercise.slug}${view}${search(variantQuery(exercise, variant))}`;
}

/** The exercise's own page, even from an embed. */
export function fullPagePath(exercise: Linked, variant: Variant): string {
  return variantPath(exercise, { ...variant, embed: false });
}

/** The list of classic mistakes, or one's page. They have their own numbers, and only pass the variant on. */
export function mistakesPath(
  exercise: Linked,
  variant: Variant,
  name?: string,
): string {
  return variantPath(exercise, variant, `/mistakes${name ? `/${name}` : ""}`);
}

/** A checking link has no seed, and is never an embed. */
export function checkPath(exercise: Linked, variant: Variant): string {
  return variantPath(
    exercise,
    { ...variant, seed: undefined, embed: false },
    "/check",
  );
}

function search(query: Record<string, string>): string {
  const pairs = Object.entries(query).map((pair) =>
    pair.map(encodeURIComponent).join("=")
  );
  return pairs.length > 0 ? `?${pairs.join("&").replaceAll("%2C", ",")}` : "";
}

/** Removes the punctuation that a sentence leaves on the end of a link. */
export function withoutPunctuation(text: string): string {
  // Bounded, or a long run of dots in the middle would take quadratic time.
  return text.replace(/(?<=[\w/])[\s.,;:!)\]>"'“”‘’«»…]{1,10}$/, "");
}

export const LOCAL_WARNING =
  "Only this computer can open this address. To share it, deploy Windfall, or set PUBLIC_URL to an address that others can reach.";

export function isLocal(url: string): boolean {
  return /^\w+:\/\/(([^/]+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?(\/|$)/
    .test(url);
}
