import { mixInto, toSamples } from "./signal.ts";

/** The time an echo takes to fall by 60 dB. */
const REVERB_SECONDS = 0.8;
// Unrelated delays, so that the echoes never line up into a ringing note.
const ECHO_SECONDS = [0.0233, 0.0289, 0.0317, 0.0373, 0.0419, 0.0479];
const SCATTER_SECONDS = [0.0071, 0.0023];
const ECHO_GAIN = 0.16;
const WALL_SOFTNESS = 0.3;
const SCATTER_FEEDBACK = 0.6;

/** The sound as it would be heard in a small hall. */
export function addReverb(dry: Float32Array): Float32Array {
  const echoes = new Float32Array(dry.length);
  for (const seconds of ECHO_SECONDS) {
    mixInto(echoes, echo(dry, seconds), 0, ECHO_GAIN);
  }
  const wet = SCATTER_SECONDS.reduce(scatter, echoes);
  return dry.map((sample, i) => sample + wet[i]);
}

/** Sound bouncing between two walls, quieter and duller each time. */
function echo(input: Float32Array, seconds: number): Float32Array {
  const delay = toSamples(seconds);
  const feedback = 0.001 ** (seconds / REVERB_SECONDS);
  const output = new Float32Array(input.length);
  for (let i = delay; i < output.length; i++) {
    const arriving = input[i - delay] + feedback * output[i - delay];
    output[i] = arriving + WALL_SOFTNESS * (output[i - 1] - arriving);
  }
  return output;
}

/** An all-pass filter: it smears each echo into many without changing tone. */
function scatter(input: Float32Array, seconds: number): Float32Array {
  const delay = toSamples(seconds);
  const output = input.map((sample) => -SCATTER_FEEDBACK * sample);
  for (let i = delay; i < output.length; i++) {
    output[i] += input[i - delay] + SCATTER_FEEDBACK * output[i - delay];
  }
  return output;
}
