import { machine } from "../evaluator/machine.ts";
import { JavaRandom } from "../java/numbers.ts";

const TABLE_SIZE = 4096;
const [Y_STEP, Z_STEP] = [16, 256];

/** Smooth random values: a table of them, blended between whole coordinates, at several scales. */
export class Noise {
  octaves = 4;
  falloff = 0.5;
  #table: number[] = [];

  constructor() {
    this.seed(new JavaRandom());
  }

  seed(random: JavaRandom): void {
    machine.spend(TABLE_SIZE);
    this.#table = Array.from({ length: TABLE_SIZE }, () => random.nextFloat());
  }

  at(x: number, y = 0, z = 0): number {
    machine.spend(10 * this.octaves);
    let sum = 0;
    for (let octave = 0; octave < this.octaves; octave++) {
      const scale = 2 ** octave;
      sum += 0.5 * this.falloff ** octave *
        this.#layer(
          Math.abs(x) * scale,
          Math.abs(y) * scale,
          Math.abs(z) * scale,
        );
    }
    return Math.fround(sum);
  }

  #layer(x: number, y: number, z: number): number {
    const cell = (x | 0) + (y | 0) * Y_STEP + (z | 0) * Z_STEP;
    const row = (at: number) =>
      blend(
        this.#table[at & TABLE_SIZE - 1],
        this.#table[at + 1 & TABLE_SIZE - 1],
        x,
      );
    const plane = (at: number) => blend(row(at), row(at + Y_STEP), y);
    return blend(plane(cell), plane(cell + Z_STEP), z);
  }
}

/** Processing takes this cosine from a table, in steps of half a degree. */
function blend(from: number, to: number, position: number): number {
  const angle = Math.floor(position % 1 * 360) * Math.PI / 360;
  return from + (to - from) * (1 - Math.cos(angle)) / 2;
}
