import type { Random } from "../../engine/random.ts";
import { Resonator } from "./resonator.ts";
import {
  between,
  mixInto,
  noise,
  SAMPLE_RATE,
  silence,
  withRms,
} from "./signal.ts";

const CLAP_SECONDS = 0.05;

/** One person clapping at their own pace, and tiring towards the end. */
export function clapping(random: Random, seconds: number): Float32Array {
  const track = silence(seconds + CLAP_SECONDS);
  // Cupped hands ring low, flat hands high.
  const palmHz = between(random, 800, 2800);
  const gapSeconds = between(random, 0.17, 0.28);
  let time = 0;
  while (time < seconds) {
    const strength = between(random, 0.6, 1) * (1 - 0.6 * time / seconds);
    mixInto(track, clap(random, palmHz), time, strength);
    time += gapSeconds * between(random, 0.88, 1.12);
  }
  return track;
}

function clap(random: Random, palmHz: number): Float32Array {
  const palm = new Resonator();
  palm.tune(palmHz * between(random, 0.9, 1.1), palmHz * 0.4);
  const decaySeconds = between(random, 0.004, 0.008);
  const samples = silence(CLAP_SECONDS).map((_, i) => {
    const burst = noise(random) * Math.exp(-i / SAMPLE_RATE / decaySeconds);
    // Taking some of the burst away thins the bass and adds the crack of skin.
    return palm.filter(burst) - 0.35 * burst;
  });
  return withRms(samples, 1);
}
