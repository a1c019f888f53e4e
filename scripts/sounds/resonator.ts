import { SAMPLE_RATE } from "./signal.ts";

/** A two-pole filter that rings at one frequency, as a mouth or a palm does. */
export class Resonator {
  #last = 0;
  #beforeLast = 0;
  #lastWeight = 0;
  #beforeLastWeight = 0;

  tune(frequencyHz: number, bandwidthHz: number): void {
    const radius = Math.exp(-Math.PI * bandwidthHz / SAMPLE_RATE);
    const angle = 2 * Math.PI * frequencyHz / SAMPLE_RATE;
    this.#lastWeight = 2 * radius * Math.cos(angle);
    this.#beforeLastWeight = -(radius ** 2);
  }

  filter(input: number): number {
    // Low frequencies pass unchanged, so that resonators can be chained.
    const inputWeight = 1 - this.#lastWeight - this.#beforeLastWeight;
    const output = inputWeight * input + this.#lastWeight * this.#last +
      this.#beforeLastWeight * this.#beforeLast;
    this.#beforeLast = this.#last;
    this.#last = output;
    return output;
  }
}
