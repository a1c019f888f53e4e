import { randomInt } from "../../engine/random.ts";
import { INT_MAX } from "../evaluator/arithmetic.ts";
import { overrideOf } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance, type Value } from "../evaluator/values.ts";

/** Calls the student's own version of a virtual method. It gives undefined if there is none. */
export function callOverride(
  key: string,
  receiver: Value,
  ...args: Value[]
): Value | undefined {
  const target = overrideOf(receiver, key);
  return target && machine.callNow(target, [receiver, ...args]);
}

/** Equality as the library defines it, without any override of the student's. */
export function haveSameContent(a: Value, b: Value): boolean {
  if (Object.is(a, b) || a === b) return true;
  if (
    !(a instanceof Instance && b instanceof Instance) ||
    a.type?.definition !== b.type?.definition
  ) {
    return false;
  }
  const key = a.contentKey();
  return key !== undefined && key === b.contentKey();
}

/** A number that stands for an object's address, and is the same in every replay. */
export function identityOf(object: Instance): number {
  const { identities } = machine;
  if (!identities.has(object)) {
    identities.set(object, randomInt(machine.chance.random, 1, INT_MAX));
  }
  return identities.get(object)!;
}

/** Java's, which serves C# as well, as that promises no particular one. */
export function hashOfText(text: string): number {
  machine.spend(text.length);
  let hash = 0;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash, 31) + text.charCodeAt(i) | 0;
  }
  return hash;
}

/** The text of a `StringBuilder`. */
export class TextBuilder extends Instance {
  constructor(public text = "") {
    super();
  }

  append(more: string): this {
    machine.requireRoom(this.text.length + more.length);
    machine.spend(more.length / 2);
    this.text += more;
    return this;
  }

  /** Replaces the characters from `start` up to `end`. */
  splice(start: number, end: number, others: string): this {
    machine.reserve(this.text.length + others.length);
    this.text = this.text.slice(0, start) + others + this.text.slice(end);
    return this;
  }

  override toText(): string {
    return this.text;
  }
}

export const CHARACTER_TESTS = {
  Digit: /\p{Nd}/u,
  Letter: /\p{L}/u,
  LetterOrDigit: /[\p{L}\p{Nd}]/u,
  Upper: /\p{Lu}/u,
  Lower: /\p{Ll}/u,
  Space: /\s/,
};

export function characterTest(pattern: RegExp): (code: number) => boolean {
  return (code) => pattern.test(String.fromCharCode(code));
}

export function upperCharacter(code: number): number {
  const upper = String.fromCharCode(code).toUpperCase();
  return upper.length === 1 ? upper.charCodeAt(0) : code;
}

export function lowerCharacter(code: number): number {
  return String.fromCharCode(code).toLowerCase().charCodeAt(0);
}

export function textOfCharacters({ items }: { items: Value[] }): string {
  return items.map((code) => String.fromCharCode(code as number)).join("");
}
