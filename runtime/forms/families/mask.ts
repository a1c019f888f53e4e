// A `MaskedTextBox`'s mask, such as "(000) 000-0000", and what has been put in it.
import { machine } from "../../evaluator/machine.ts";

interface Slot {
  /** A literal has none. */
  accepts?: RegExp;
  isRequired?: boolean;
  /** `<` or `>`, where the mask changes a letter's case. */
  casing?: string;
  character?: string;
}

const ACCEPTS: Record<string, RegExp> = {
  "0": /\p{Nd}/u,
  "9": /\p{Nd}/u,
  "#": /[\p{Nd}+-]/u,
  "L": /\p{L}/u,
  "?": /\p{L}/u,
  "A": /[\p{L}\p{Nd}]/u,
  "a": /[\p{L}\p{Nd}]/u,
  "&": /\P{C}/u,
  "C": /\P{C}/u,
};
const REQUIRED = "0LA&";

export class Mask {
  readonly #slots: Slot[] = [];
  prompt = "_";

  constructor(readonly pattern: string) {
    machine.spend(pattern.length);
    let casing = "|";
    for (const [token] of pattern.matchAll(/\\?./gs)) {
      const accepts = ACCEPTS[token];
      if ("<>|".includes(token)) casing = token;
      else if (accepts) {
        this.#slots.push({
          accepts,
          casing,
          isRequired: REQUIRED.includes(token),
        });
      } else this.#slots.push({ character: token.at(-1) });
    }
  }

  get isCompleted(): boolean {
    return this.#slots.every(({ isRequired, character }) =>
      !isRequired || character
    );
  }

  get isFull(): boolean {
    return this.#slots.every(({ character }) => character);
  }

  /** Without prompts, an empty place is a space, and those at the end are left off. */
  text(hasPrompts: boolean, hasLiterals: boolean): string {
    machine.spend(this.#slots.length);
    return this.#slots.filter(({ accepts }) => accepts || hasLiterals)
      .map(({ character }) => character ?? (hasPrompts ? this.prompt : "\0"))
      .join("")
      .replace(/(?<!\0)\0+$/, "").replaceAll("\0", " ");
  }

  clear(start = 0, end = Infinity): void {
    for (const slot of this.#slots.slice(start, end)) {
      if (slot.accepts) slot.character = undefined;
    }
  }

  /** The first place from `start` on that is still empty. */
  firstEmpty(start: number): number {
    const index = this.#slots.findIndex(({ character }, i) =>
      i >= start && !character
    );
    return index < 0 ? this.#slots.length : index;
  }

  /** Empties the last place before `end`, and returns it. */
  eraseBefore(end: number): number {
    const index = Math.max(
      this.#slots.findLastIndex(({ accepts }, i) => accepts && i < end),
      0,
    );
    this.clear(index, end);
    return index;
  }

  /** Returns the place after it, or undefined if the mask refuses it. */
  put(character: string, position: number): number | undefined {
    const here = this.#slots[position];
    if (here && !here.accepts && here.character === character) {
      return position + 1;
    }
    machine.spend(this.#slots.length / 8);
    const index = this.#slots.findIndex(({ accepts }, i) =>
      accepts && i >= position
    );
    const slot = this.#slots[index];
    const isBlank = character === " " || character === this.prompt;
    if (!slot || !isBlank && !slot.accepts!.test(character)) return undefined;
    if (isBlank) slot.character = undefined;
    else if (slot.casing === "|") slot.character = character;
    else {slot.character = slot.casing === ">"
        ? character.toUpperCase()
        : character.toLowerCase();}
    return index + 1;
  }
}
