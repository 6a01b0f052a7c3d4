import type { Clocks } from '../messages.ts';

const SAMPLES_KEPT = 8;

interface Sample {
  readonly offset: number;
  readonly roundTrip: number;
}

/** The server's clocks as seen from here. The quickest recent round trip has the least room for error, so it sets them. */
export class ServerClock {
  #samples: Sample[] = [];
  #best: Sample = { offset: 0, roundTrip: 0 };
  #downtime = 0;

  /** Takes in the answer to a request that left at `sentAt`, by `performance.now()`. */
  record({ time, now }: Clocks, sentAt: number): void {
    const roundTrip = performance.now() - sentAt;
    const sample = { offset: time - (sentAt + roundTrip / 2), roundTrip };
    // The local clock stops while a device sleeps, which spoils every earlier sample.
    const hasJumped = Math.abs(sample.offset - this.#best.offset) > roundTrip + this.#best.roundTrip;
    this.#samples = hasJumped ? [sample] : [...this.#samples.slice(1 - SAMPLES_KEPT), sample];
    this.#best = this.#samples.reduce((best, other) => (other.roundTrip < best.roundTrip ? other : best));
    this.#downtime = time - now;
  }

  /** The server's time of day, in ms since the epoch. */
  time(): number {
    return performance.now() + this.#best.offset;
  }

  /** The server's play time. */
  now(): number {
    return this.time() - this.#downtime;
  }

  /** The quickest recent round trip, in ms. */
  roundTrip(): number {
    return this.#best.roundTrip;
  }
}
