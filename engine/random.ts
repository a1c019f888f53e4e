/** A stream of random numbers. It is plain data, so it lives in a game's state. */
export interface Random {
  counter: number;
}

export const MAX_SEED = 2 ** 32 - 1;

export function createRandom(seed: number): Random {
  // Scrambled, so that neighbouring seeds give unrelated games.
  return { counter: scramble(seed) };
}

/** A number from 0 up to, but not including, 1. */
export function randomFraction(random: Random): number {
  return nextWord(random) / 2 ** 32;
}

/** A whole number from `min` to `max`, both included, all equally likely. */
export function randomInt(random: Random, min: number, max: number): number {
  const count = max - min + 1;
  // Words past the last whole multiple of count would favour low results.
  const fairWords = 2 ** 32 - 2 ** 32 % count;
  let word = nextWord(random);
  while (word >= fairWords) word = nextWord(random);
  return min + word % count;
}

export function randomItem<T>(random: Random, items: readonly T[]): T {
  return items[randomInt(random, 0, items.length - 1)];
}

/** True `percent` times in a hundred. */
export function randomChance(random: Random, percent: number): boolean {
  return randomInt(random, 1, 100) <= percent;
}

// Every moment link depends on this exact sequence: it must never change.
function nextWord(random: Random): number {
  random.counter = (random.counter + 0x9e3779b9) | 0;
  return scramble(random.counter) >>> 0;
}

/** Mixes 32 bits well, in whole-number arithmetic that all browsers agree on. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}
