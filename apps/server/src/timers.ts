/** The passing of time on this node. Tests pass in their own, and move it by hand. */
export interface Timers {
  /** A monotonic clock, in ms. */
  elapsed(): number;
  /** Runs `task` after so many ms, unless the function that it returns is called first. */
  after(ms: number, task: () => void): () => void;
}

/** Real time. */
export const systemTimers: Timers = {
  elapsed: () => performance.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

/** Resolves after so many ms. */
export function pause(timers: Timers, ms: number): Promise<void> {
  return new Promise((resolve) => timers.after(ms, resolve));
}

/** One task that waits for its time. Setting it again replaces the wait. */
export class Timer {
  readonly #timers: Timers;
  readonly #task: () => void;
  #cancel: (() => void) | null = null;

  constructor(timers: Timers, task: () => void) {
    this.#timers = timers;
    this.#task = task;
  }

  get isSet(): boolean {
    return this.#cancel !== null;
  }

  set(ms: number): void {
    this.#cancel?.();
    this.#cancel = this.#timers.after(ms, this.#run);
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  readonly #run = (): void => {
    this.#cancel = null;
    this.#task();
  };
}
