export function firstSentence(text: string): string {
  return text.match(/^.*?\.(?= [A-Z])/)?.[0] ?? text;
}

/** Such as "A, B, and C". Intl is slow to start, so it isn't touched until there is a list. */
export function listOf(items: string[]): string {
  return items.length < 2
    ? items.join()
    : new Intl.ListFormat("en").format(items);
}

/** Sorts as people do, with "v9" before "v10". */
export function byName(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}
