import { ease, peak, toSamples, withRms } from "./signal.ts";

const TARGET_RMS = fromDecibels(-17);
/** Leaves headroom, because MP3 decoding can overshoot the original peak. */
const TARGET_PEAK = fromDecibels(-2.6);
const FADE_IN_SAMPLES = toSamples(0.02);
const FADE_OUT_SAMPLES = toSamples(0.35);

/** Fades both ends, and brings every sound to much the same loudness. */
export function setLevel(samples: Float32Array): Float32Array {
  // tanh rounds off the few tallest spikes, which would otherwise set the gain.
  const rounded = withRms(fade(samples), TARGET_RMS).map(Math.tanh);
  const gain = TARGET_PEAK / peak(rounded);
  return rounded.map((sample) => sample * gain);
}

function fade(samples: Float32Array): Float32Array {
  return samples.map((sample, i) =>
    sample * ease(i / FADE_IN_SAMPLES) *
    ease((samples.length - 1 - i) / FADE_OUT_SAMPLES)
  );
}

function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}
