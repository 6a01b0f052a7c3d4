/** Runs tasks one at a time, in the order they came. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  /** How many tasks are running or waiting. */
  get length(): number {
    return this.#length;
  }

  run<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#length++;
    const result = this.#last.then(task);
    this.#last = result.then(this.#onSettled, this.#onSettled);
    return result;
  }

  readonly #onSettled = (): void => {
    this.#length--;
  };
}
