// Whole numbers as link-safe text. Each character holds five bits, lowest
// first; a character from the alphabet's second half says that more follow.
const ALPHABET =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
const BASE = 32;
const MAX_DIGITS = 8;

export function writeNumbers(numbers: number[]): string {
  let text = "";
  for (let number of numbers) {
    for (; number >= BASE; number = Math.floor(number / BASE)) {
      text += ALPHABET[BASE + number % BASE];
    }
    text += ALPHABET[number];
  }
  return text;
}

/** Undefined unless `text` is a whole list of numbers. */
export function readNumbers(text: string): number[] | undefined {
  const numbers: number[] = [];
  let number = 0;
  let weight = 1;
  let digits = 0;
  for (const character of text) {
    const digit = ALPHABET.indexOf(character);
    if (digit < 0 || ++digits > MAX_DIGITS) return undefined;
    number += digit % BASE * weight;
    weight *= BASE;
    if (digit < BASE) {
      numbers.push(number);
      [number, weight, digits] = [0, 1, 0];
    }
  }
  return digits === 0 ? numbers : undefined;
}
