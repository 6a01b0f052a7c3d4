/** Who pays for what a room stores. A log's entries are refunded when they are dropped; saved games and results are not. */
import { isInParty } from '@taproom/rules';
import type { StorageAllowance } from '../storage-allowance.ts';
import type { StoredEntry } from '../store/store.ts';
import type { Append } from './plan-append.ts';

/** What a store adds to each record: its key, its time and the slack in its pages. */
const OVERHEAD_BYTES = 100;

function bytesOf({ body }: StoredEntry): number {
  return Buffer.byteLength(body) + OVERHEAD_BYTES;
}

/** One room's charges on this node. */
export class RoomBill {
  readonly #allowance: StorageAllowance;
  readonly #code: string;
  #sponsor: string | undefined;
  /** By address, what was paid for the entries since the last checkpoint, and for those since the one before. */
  #latest = new Map<string, number>();
  #earlier = new Map<string, number>();
  #checkpointSeq = 0;

  constructor(allowance: StorageAllowance, code: string) {
    this.#allowance = allowance;
    this.#code = code;
    this.#sponsor = allowance.sponsors.get(code);
  }

  /** The address that pays for timers, bots and the maze's clock, if this node knows of one. */
  get sponsor(): string | undefined {
    return this.#sponsor;
  }

  set sponsor(address: string) {
    if (address !== this.#sponsor) this.#allowance.sponsors.set(this.#code, address);
    this.#sponsor = address;
  }

  /**
   * Charges for an entry that has been stored, whose sender becomes the sponsor if they are playing or hosting.
   * `checkpointSeq` is the log's last checkpoint, which may be that entry.
   */
  charge(
    address: string,
    { stored, effects, body: { by }, after }: Append,
    savedBytes: number,
    checkpointSeq: number,
  ): void {
    if (checkpointSeq !== this.#checkpointSeq) {
      // A checkpoint drops what came before the one before it.
      for (const [payer, bytes] of this.#earlier) this.#allowance.charge(payer, -bytes);
      [this.#earlier, this.#latest, this.#checkpointSeq] = [this.#latest, new Map(), checkpointSeq];
    }
    const logBytes = bytesOf(stored);
    const bookBytes = effects.book ? Buffer.byteLength(JSON.stringify(effects.book)) + 3 * OVERHEAD_BYTES : 0;
    this.#latest.set(address, (this.#latest.get(address) ?? 0) + logBytes);
    this.#allowance.charge(address, logBytes + bookBytes + savedBytes);
    if (address !== this.#sponsor && by && (by === after.host || isInParty(after, by))) this.sponsor = address;
  }
}
