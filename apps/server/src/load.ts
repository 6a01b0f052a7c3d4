/** How hard this node is working, for work that can be made cheaper by making someone wait. */

/** Low enough that a node which stops economising when it falls below this still has time to spare. */
const BUSY_SHARE = 0.3;
const WINDOW_MS = 1000;

/** Tests pass in their own. */
export interface Load {
  readonly isBusy: boolean;
}

/** The share of about the last second for which the event loop had work. */
export class EventLoopLoad implements Load {
  #since = performance.eventLoopUtilization();
  #nextReadingAt = 0;
  #isBusy = false;

  get isBusy(): boolean {
    const now = performance.now();
    if (now >= this.#nextReadingAt) {
      this.#isBusy = performance.eventLoopUtilization(this.#since).utilization > BUSY_SHARE;
      this.#since = performance.eventLoopUtilization();
      this.#nextReadingAt = now + WINDOW_MS;
    }
    return this.#isBusy;
  }
}
