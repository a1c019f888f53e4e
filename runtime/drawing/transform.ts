import type { Point } from "../screen.ts";

/** Rotating by a 32-bit half π leaves errors of about this size. */
const NEARLY_ZERO = 1e-6;

/** Maps (x, y) to (a·x + c·y + e, b·x + d·y + f). It is never changed, so it can be kept as it is. */
export class Transform {
  static readonly NONE = new Transform(1, 0, 0, 1, 0, 0);

  constructor(
    readonly a: number,
    readonly b: number,
    readonly c: number,
    readonly d: number,
    readonly e: number,
    readonly f: number,
  ) {}

  /** How much longer it makes a line, on average. */
  get scale(): number {
    return Math.sqrt(Math.abs(this.a * this.d - this.b * this.c));
  }

  get keepsAxes(): boolean {
    const { a, b, c, d } = this;
    return Math.abs(b) + Math.abs(c) < NEARLY_ZERO ||
      Math.abs(a) + Math.abs(d) < NEARLY_ZERO;
  }

  get keepsCircles(): boolean {
    const { a, b, c, d } = this;
    return Math.abs(a * c + b * d) +
        Math.abs(Math.hypot(a, b) - Math.hypot(c, d)) < NEARLY_ZERO;
  }

  map(x: number, y: number): Point {
    return {
      x: this.a * x + this.c * y + this.e,
      y: this.b * x + this.d * y + this.f,
    };
  }

  translated(x: number, y: number): Transform {
    const origin = this.map(x, y);
    return new Transform(this.a, this.b, this.c, this.d, origin.x, origin.y);
  }

  scaled(x: number, y: number): Transform {
    return this.#after(x, 0, 0, y);
  }

  rotated(radians: number): Transform {
    const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
    return this.#after(cos, sin, -sin, cos);
  }

  sheared(x: number, y: number): Transform {
    return this.#after(1, y, x, 1);
  }

  #after(p: number, q: number, r: number, s: number): Transform {
    const { a, b, c, d, e, f } = this;
    return new Transform(
      a * p + c * q,
      b * p + d * q,
      a * r + c * s,
      b * r + d * s,
      e,
      f,
    );
  }
}
