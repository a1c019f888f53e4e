/** For what is stored on this computer. `crypto.randomUUID` is missing on a school's plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
