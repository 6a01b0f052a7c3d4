import type { RootDatabase } from 'lmdb';

/** Reads what is durable, and returns the puts and removes to make, or null to make none. */
type Plan = () => (() => void) | null;

interface Change {
  /** What it changes, such as a room's code. */
  readonly subject: string | symbol;
  readonly plan: Plan;
  readonly resolve: (written: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** LMDB reports why a commit failed through a second promise, which would end the process if left unhandled. */
async function causeOf(error: unknown): Promise<unknown> {
  if (!(error instanceof Error && 'commitError' in error)) return error;
  return Promise.resolve(error.commitError).catch((cause: unknown) => cause);
}

/**
 * Changes that arrive during one flush to disk share the next. One commit runs at a time, with one change for
 * each subject, so what a plan reads is still true when its writes land.
 */
export class GroupCommit {
  readonly #root: RootDatabase;
  #waiting: Change[] = [];
  #running: Promise<void> | null = null;

  constructor(root: RootDatabase) {
    this.#root = root;
  }

  /**
   * Resolves to true once the plan's writes are flushed, or to false if it had none. A change that goes `first` cannot
   * undo a write that shares its commit under another subject.
   */
  add(subject: string | symbol, plan: Plan, place: 'first' | 'last' = 'last'): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const change = { subject, plan, resolve, reject };
      if (place === 'first') this.#waiting.unshift(change);
      else this.#waiting.push(change);
      this.#running ??= this.#run();
    });
  }

  /** Resolves when nothing is left to write. */
  async drained(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      await this.#commit();
    }
    this.#running = null;
  }

  async #commit(): Promise<void> {
    const changes = this.#waiting;
    this.#waiting = [];
    const batch = new Map<string | symbol, { change: Change; write: () => void }>();
    for (const change of changes) {
      if (batch.has(change.subject)) {
        this.#waiting.push(change);
        continue;
      }
      try {
        const write = change.plan();
        if (write) batch.set(change.subject, { change, write });
        else change.resolve(false);
      } catch (error) {
        change.reject(error);
      }
    }
    if (batch.size === 0) return;
    try {
      await this.#root.batch(() => {
        for (const { write } of batch.values()) write();
      });
      for (const { change } of batch.values()) change.resolve(true);
    } catch (error) {
      const cause = await causeOf(error);
      for (const { change } of batch.values()) change.reject(cause);
    }
  }
}
