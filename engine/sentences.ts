export function firstSentence(text: string): string {
  return text.match(/^.*?\.(?= [A-Z])/)?.[0] ?? text;
}

/** Such as "A, B, and C". Intl is slow to start, so it isn't touched until there is a list. */
export function listOf(items: string[]): string {
  return items.length < 2
    ? items.join()
    : new Intl.ListFormat("en").format(items);
}

/** It is made on first use, and kept, as making one costs far more than a comparison. */
let collator: Intl.Collator | undefined;

/** Sorts as people do, with "v9" before "v10". */
export function byName(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}

/** For a place that can't show code as code. */
export function withoutBackticks(text: string): string {
  return text.replaceAll("`", "");
}
