import { isStart, type Tagged } from '@taproom/rules';

/** More than a match of darts or a game of Words has. A maze soon passes it, and is read back from the store. */
const EVENTS_KEPT = 600;

/** The events since the latest start, for as long as they are few, so that saving a short game needs no read. */
export class RecentGame {
  #events: Tagged[] | null = null;

  /** The events, or null if there are too many or their start was not seen. */
  get events(): readonly Tagged[] | null {
    return this.#events;
  }

  add(events: readonly Tagged[]): void {
    if (events.some(isStart)) this.#events = [];
    if (this.#events && this.#events.push(...events) > EVENTS_KEPT) this.#events = null;
  }
}
