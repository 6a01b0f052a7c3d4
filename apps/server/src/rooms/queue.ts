/** Runs tasks one at a time, in the order they came. A task that finds it empty starts at once. */
export class Queue {
  readonly #waiting: (() => void)[] = [];
  #length = 0;

  /** How many tasks are running or waiting. */
  get length(): number {
    return this.#length;
  }

  async run<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    if (this.#length++ > 0) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task();
    } finally {
      this.#length--;
      this.#waiting.shift()?.();
    }
  }
}
