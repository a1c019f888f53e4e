export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** Rounds to two decimal places, so that a value on show is the value in use. */
export function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
