/** A value that several islands read. Only its subclass changes it, through named actions. */
export class Store<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(readonly initial: Value) {
    this.#value = initial;
  }

  get value(): Value {
    return this.#value;
  }

  protected update(changes: Partial<Value>): void {
    this.#value = { ...this.#value, ...changes };
    for (const listener of this.#listeners) listener();
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
