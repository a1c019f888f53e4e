import { type Random, randomInt } from "../../engine/random.ts";
import { between } from "./signal.ts";
import { type Utterance, type Vowel, VOWELS } from "./voice.ts";

/** "Awww": a short lift, then a long sinking slide. */
export function aww(random: Random): Utterance {
  return {
    seconds: between(random, 1.3, 1.8),
    pitch: [1.35, 1.55, 1.4, 1.18, 1.02, 0.9, 0.82, 0.76],
    breath: [0.4, 0.3, 0.4, 0.6],
    vowels: ["ah", "aw", "aw", "aw", "oh"],
    loudness: [0.2, 1, 1, 0.85, 0.7, 0.5, 0.3, 0],
  };
}

/** "Yaaay", shouted far above the speaking pitch. */
export function yay(random: Random): Utterance {
  const excitement = between(random, 1.7, 2.3);
  return {
    seconds: between(random, 1.2, 2.1),
    pitch: [0.72, 0.98, 1.04, 1.05, 1.03, 0.97, 0.8].map((n) => n * excitement),
    breath: [0.4, 0.35, 0.5],
    vowels: ["ee", "eh", "ah", "ah", "eh", "eh", "eh", "eh", "ee"],
    loudness: [0.5, 1, 1, 0.9, 0.75, 0.45, 0],
  };
}

/** "Woo!", swooping up into falsetto. */
export function whoop(random: Random): Utterance {
  return {
    seconds: between(random, 0.5, 0.9),
    pitch: [1.9, 3, 3.4, 3.4, 3.1, 2.3],
    breath: [0.25],
    vowels: ["oo", "oh", "oh", "oo"],
    loudness: [0.2, 1, 1, 0.7, 0],
  };
}

/** A breath in, a high wide-open "aaah" that slides down, and a closing hum. */
export function sleepyYawn(random: Random): Utterance {
  return {
    seconds: between(random, 2, 2.3),
    pitch: [1.3, 1.3, 1.5, 1.95, 1.9, 1.55, 1.15, 0.9, 0.78, 0.68],
    breath: [1, 1, 0.9, 0.45, 0.35, 0.4, 0.5, 0.6, 0.45, 0.5],
    vowels: ["uh", "eh", "ah", "ah", "ah", "aw", "aw", "oh", "mm", "mm"],
    loudness: [0.1, 1, 0.5, 0.8, 1, 0.95, 0.9, 0.8, 0.5, 0],
  };
}

/** Low, wordless talk: random vowels at the pace of syllables. */
export function mutter(random: Random): Utterance {
  const allVowels = Object.keys(VOWELS) as Vowel[];
  const vowels = Array.from(
    { length: randomInt(random, 4, 7) },
    () => allVowels[randomInt(random, 0, allVowels.length - 1)],
  );
  return {
    seconds: vowels.length * between(random, 0.17, 0.23),
    pitch: vowels.map(() => between(random, 0.82, 1.08)),
    breath: [0.4],
    vowels,
    loudness: [...vowels.flatMap(() => [0.1, between(random, 0.5, 1)]), 0],
  };
}
