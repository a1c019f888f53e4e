import { type Random, randomFraction } from "../../engine/random.ts";

/** Samples a second: room for claps up to 16 kHz, and a rate MP3 supports. */
export const SAMPLE_RATE = 32_000;

/** Evenly spaced values that say how something changes during a sound. */
export type Contour = readonly number[];

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function silence(seconds: number): Float32Array {
  return new Float32Array(toSamples(seconds));
}

export function between(random: Random, min: number, max: number): number {
  return min + (max - min) * randomFraction(random);
}

export function noise(random: Random): number {
  return between(random, -1, 1);
}

/** Rises from 0 to 1 with no corner at either end, since corners click. */
export function ease(progress: number): number {
  return (1 - Math.cos(Math.PI * Math.min(progress, 1))) / 2;
}

/** The value of a contour at `progress`, from 0 (start) to 1 (end). */
export function valueAt(contour: Contour, progress: number): number {
  const position = progress * (contour.length - 1);
  const index = Math.floor(position);
  const next = contour[Math.min(index + 1, contour.length - 1)];
  return contour[index] + (next - contour[index]) * (position - index);
}

export function peak(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function rms(samples: Float32Array): number {
  const energy = samples.reduce((sum, sample) => sum + sample ** 2, 0);
  return Math.sqrt(energy / samples.length);
}

export function withRms(samples: Float32Array, level: number): Float32Array {
  const gain = level / rms(samples);
  return samples.map((sample) => sample * gain);
}

/** Adds `sound` to `track`, dropping whatever runs past the track's end. */
export function mixInto(
  track: Float32Array,
  sound: Float32Array,
  startSeconds: number,
  gain: number,
): void {
  const start = toSamples(startSeconds);
  const length = Math.min(sound.length, track.length - start);
  for (let i = 0; i < length; i++) track[start + i] += sound[i] * gain;
}
