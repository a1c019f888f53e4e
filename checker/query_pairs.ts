// Reads the names and values of a link's query as people really type and paste them.
import leven from "leven";
import { withoutPunctuation } from "../engine/links.ts";

// Every host has it, but this folder's types are those of the language alone.
declare const URLSearchParams: new (
  query: string,
) => Iterable<[string, string]>;

const LONGEST_QUOTE = 40;
const MOST_SUGGESTIONS = 5;
/** Looking for a typo is slow, and a link has room for a thousand names. */
const MOST_NAMES_COMPARED = 20;

export function sortByName(
  search: string,
  names: string[],
): { texts: Map<string, Set<string>>; suggestions: string[] } {
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  const texts = new Map<string, Set<string>>();
  const unknown = new Set<string>();
  for (const [typed, text] of pairsOf(search)) {
    // HTML-escaping, once or more, leaves "amp;" after each "&".
    const key = tidy(typed).replace(/^(amp;\s*)+/i, "");
    const name = byLowerCase.get(key.toLowerCase());
    if (name) texts.set(name, (texts.get(name) ?? new Set()).add(tidy(text)));
    else if (unknown.size < MOST_NAMES_COMPARED) unknown.add(key);
  }
  const suggestions = [...unknown].flatMap((key) => {
    const meant = nearest(key, names);
    if (!meant) return [];
    return `There is no setting “${
      quote(key)
    }”, so it has no effect. Did you mean “${meant}”?`;
  });
  return { texts, suggestions: suggestions.slice(0, MOST_SUGGESTIONS) };
}

/** Splits the query into names and values, and repairs what mail and chat programs do to links. */
function pairsOf(search: string): [string, string][] {
  // Trackers tack on a second "?".
  const parse = (
    query: string,
  ): [string, string][] => [...new URLSearchParams(query.replaceAll("?", "&"))];
  // A query that was escaped whole arrives as one name with its "=" still inside.
  const pairs = parse(search).flatMap((pair) =>
    pair[0].includes("=") && !pair[1] ? parse(pair[0]) : [pair]
  );
  const last = pairs.at(-1);
  // A sentence leaves its punctuation on the very end, which is a name if that has no value.
  const end = last?.[1] ? 1 : 0;
  if (last) last[end] = withoutPunctuation(last[end]);
  return pairs;
}

/** Undoes what pasting brings: spaces, invisible characters and full-width digits. */
function tidy(text: string): string {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "").trim();
}

export function quote(text: string): string {
  return text.length > LONGEST_QUOTE
    ? `${text.slice(0, LONGEST_QUOTE)}…`
    : text;
}

/** The setting that `typed` is probably a typo for. Short names all look alike, so they must match. */
function nearest(typed: string, names: string[]): string | undefined {
  const letters = typed.toLowerCase().replace(/[^a-z0-9]/g, "");
  const sorted = (text: string): string => [...text].sort().join("");
  const slips = names.flatMap((name) => {
    const target = name.toLowerCase();
    if (Math.abs(letters.length - target.length) > 2) return [];
    const isSwap = sorted(letters) === sorted(target);
    const leeway = target.length < 3 ? 0 : target.length >= 6 || isSwap ? 2 : 1;
    const distance = leven(letters, target);
    return distance <= leeway ? [{ name, distance }] : [];
  });
  return slips.sort((a, b) => a.distance - b.distance)[0]?.name;
}
