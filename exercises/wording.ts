/** "1 apple", "2 apples". */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** The `inactive` note of an optional rule whose switch is off. */
export function unlessOn(isOn: boolean): string | undefined {
  return isOn ? undefined : "Switched off in this variant.";
}

/** The `windowSize` of an assignment that sets none. */
export function anySize(): string {
  return "You may choose the size of each window, as long as everything in it can be seen.";
}

/** Words that lean on a rule, and so go when it is skipped. */
export function citing(rule: string, skip: string[], words: string): string {
  return skip.includes(rule) ? "" : words;
}

/** Lists the words, by rule, of those that aren't skipped, in a sentence that goes if they all are. */
export function listing(
  words: Record<string, string>,
  skip: string[],
  sentence: (list: string, length: number) => string,
): string {
  const kept = Object.keys(words).filter((rule) => !skip.includes(rule))
    .map((rule) => words[rule]);
  if (kept.length === 0) return "";
  // Starting Intl for its lists would add a twentieth to the time of a check.
  const list = [kept.slice(0, -1).join(", "), kept.at(-1)].filter(Boolean);
  return sentence(list.join(" and "), kept.length);
}
