export interface Menu {
  label: string;
  options: string[];
  chosen: string;
}

/** The option that was chosen in each menu, by the menu's label. */
export type Picks = Record<string, string>;

/** Words and menus, built from left to right, so that what a menu offers can depend on those before it. */
export class Sentence {
  readonly lines: (string | Menu)[][] = [[]];

  constructor(readonly picks: Picks) {}

  say(words: string): void {
    this.lines.at(-1)!.push(words);
  }

  breakLine(): void {
    this.lines.push([]);
  }

  /** Adds a menu, and returns what is chosen in it. That is `usual` unless the teacher's pick is still on offer. */
  pick<Option>(
    label: string,
    options: readonly Option[],
    wordsOf: (option: Option) => string,
    usual: Option = options[0],
  ): Option {
    const chosen = options.find((one) => wordsOf(one) === this.picks[label]) ??
      usual;
    this.lines.at(-1)!.push({
      label,
      options: [...new Set([...options, chosen].map(wordsOf))],
      chosen: wordsOf(chosen),
    });
    return chosen;
  }
}
