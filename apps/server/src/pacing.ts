/**
 * Work that grows with a game's length or a crowd's size is written as a generator of short steps. The steps of different
 * owners take turns, and after a few ms they give way to the event loop, where every other room's moves are waiting.
 */

/** The time that steps get in a turn of the event loop. On a busy node they get half as long as everything else took. */
const SLICE_MS = 2;
/** One slow turn must not earn a long slice, which would make the next turn slow too. */
const LONGEST_SLICE_MS = 16;
/**
 * After so many full slices in a row, each is followed by a rest as long as itself, as is any that runs far over. A move
 * takes several turns of the event loop, and would otherwise wait for a slice at each.
 */
const SLICES_WITHOUT_REST = 8;
const FAR_OVER_MS = 4;

/** Work that yields after each step. A step should take about a millisecond. */
export type Steps<Result = void> = Generator<void, Result, void>;

interface Job {
  readonly steps: Steps<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Shares the main thread between owners' jobs. */
export class Pacer {
  readonly #now: () => number;
  /** In the order of their turns. */
  readonly #jobsByOwner = new Map<string, Job[]>();
  #msLeft = SLICE_MS;
  #isWorking = false;
  #isNextSliceDue = false;
  #fullSlices = 0;

  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  /** Runs a job after its owner's earlier ones. It starts at once if this turn of the event loop has time left. */
  run<Result>(owner: string, steps: Steps<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const jobs = this.#jobsByOwner.get(owner) ?? [];
      jobs.push({ steps, resolve, reject });
      this.#jobsByOwner.set(owner, jobs);
      if (!this.#isWorking) this.#work();
    });
  }

  #work(): void {
    this.#isWorking = true;
    for (const [owner, jobs] of this.#jobsByOwner) {
      if (this.#msLeft <= 0) break;
      const startedAt = this.#now();
      if (jobs[0] && this.#step(jobs[0])) jobs.shift();
      this.#msLeft -= this.#now() - startedAt;
      // Set afresh, the owner goes to the back, where this loop meets it again.
      this.#jobsByOwner.delete(owner);
      if (jobs.length > 0) this.#jobsByOwner.set(owner, jobs);
    }
    this.#isWorking = false;
    if (!this.#isNextSliceDue) this.#giveWay();
  }

  /** Says whether the job is over. */
  #step({ steps, resolve, reject }: Job): boolean {
    try {
      const { done = false, value } = steps.next();
      if (done) resolve(value);
      return done;
    } catch (error) {
      reject(error);
      return true;
    }
  }

  #giveWay(): void {
    const [since, msLeft] = [performance.eventLoopUtilization(), this.#msLeft];
    this.#isNextSliceDue = true;
    const nextSlice = (): void => {
      const othersMs = performance.eventLoopUtilization(since).active - (msLeft - this.#msLeft);
      this.#fullSlices = this.#jobsByOwner.size > 0 ? this.#fullSlices + 1 : 0;
      this.#isNextSliceDue = false;
      this.#msLeft = Math.min(Math.max(SLICE_MS, othersMs / 2), LONGEST_SLICE_MS);
      if (this.#jobsByOwner.size > 0) this.#work();
    };
    if (this.#fullSlices < SLICES_WITHOUT_REST && msLeft > -FAR_OVER_MS) setImmediate(nextSlice);
    else setTimeout(nextSlice, SLICE_MS - Math.min(0, msLeft));
  }
}

/** A process has one event loop to share, however many servers it runs. */
const pacer = new Pacer();

/** Does some work in its turn. The owner is a room's code, or an address for work outside any room. */
export function paced<Result>(owner: string, steps: Steps<Result>): Promise<Result> {
  return pacer.run(owner, steps);
}

/** Does one step of work in its turn. */
export async function inTurn<Result>(owner: string, work: () => Result | Promise<Result>): Promise<Result> {
  function* oneStep(): Steps<Result | Promise<Result>> {
    yield* [];
    return work();
  }
  return paced(owner, oneStep());
}
