import type { Random } from "../../engine/random.ts";
import {
  between,
  type Contour,
  noise,
  SAMPLE_RATE,
  silence,
  valueAt,
} from "./signal.ts";

/** What the vocal folds do during one sound. */
export interface Phonation {
  seconds: number;
  /** Multiples of the speaker's resting pitch. */
  pitch: Contour;
  /** From 0 (a clear voice) to 1 (only air). */
  breath: Contour;
}

/** The share of each cycle for which the folds are open. */
const OPEN_SHARE = 0.6;
// No two cycles of a real voice match in length (jitter) or strength (shimmer).
const JITTER = 0.015;
const SHIMMER = 0.12;
const BREATH_GAIN = 0.3;

/** The buzz and hiss of the vocal folds, before the mouth shapes them. */
export function glottalSource(
  random: Random,
  restingPitchHz: number,
  { seconds, pitch, breath }: Phonation,
): Float32Array {
  const samples = silence(seconds);
  const vibratoHz = between(random, 4, 7);
  const vibratoDepth = between(random, 0.004, 0.018);
  const drift = Array.from({ length: 7 }, () => between(random, 0.97, 1.03));
  let phase = 1;
  let cycleHz = 0;
  let strength = 0;

  for (let i = 0; i < samples.length; i++) {
    const progress = i / samples.length;
    if (phase >= 1) {
      phase -= 1;
      const vibrato = Math.sin(2 * Math.PI * vibratoHz * i / SAMPLE_RATE);
      const wobble = vibratoDepth * vibrato + JITTER * noise(random);
      cycleHz = restingPitchHz * valueAt(pitch, progress) *
        (valueAt(drift, progress) + wobble);
      strength = 1 + SHIMMER * noise(random);
    }
    const airiness = valueAt(breath, progress);
    // Air rushes harder while the folds are open, which fuses hiss with buzz.
    const hiss = noise(random) * BREATH_GAIN * (phase < OPEN_SHARE ? 1 : 0.5);
    samples[i] = (1 - airiness) * strength * pulse(phase) + airiness * hiss;
    phase += cycleHz / SAMPLE_RATE;
  }
  return samples;
}

/** The change in air flow as the folds open slowly and then snap shut. */
function pulse(phase: number): number {
  if (phase >= OPEN_SHARE) return 0;
  const opening = phase / OPEN_SHARE;
  // This curve averages zero, so a crowd of them adds up to no DC offset.
  return opening * (2 - 3 * opening);
}
