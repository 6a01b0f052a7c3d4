/** What an async function would do, without a promise of its own: every move passes through two queues. */
function start<Value>(task: () => Value | Promise<Value>): Promise<Value> {
  try {
    return Promise.resolve(task());
  } catch (error) {
    return Promise.reject(error);
  }
}

/** Runs tasks one at a time, in the order they came. A task that finds it empty starts at once. */
export class Queue {
  readonly #waiting: (() => void)[] = [];
  #length = 0;

  /** How many tasks are running or waiting. */
  get length(): number {
    return this.#length;
  }

  run<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    const running = this.#length++ === 0 ? start(task) : new Promise<void>((go) => this.#waiting.push(go)).then(task);
    running.then(this.#next, this.#next);
    return running;
  }

  readonly #next = (): void => {
    this.#length--;
    this.#waiting.shift()?.();
  };
}
