import type { EntryId } from '../store.ts';
import { type Logs, wholeLog } from './ranges.ts';
import { nonceOf } from './records.ts';

const MOST_REMEMBERED = 50_000;

/** Where each log ends. No other process writes, so what this one wrote last spares an append two look-ups. */
export class LogEnds {
  readonly #logs: Logs;
  readonly #written = new Map<string, EntryId>();

  constructor(logs: Logs) {
    this.#logs = logs;
  }

  /** Whether a log's last entry is this one, or with null whether there is no such log. */
  is(code: string, end: EntryId | null): boolean {
    if (end === null) {
      const [first] = this.#logs.getKeys({ ...wholeLog(code), limit: 1 });
      return first === undefined;
    }
    const written = this.#written.get(code);
    if (written) return written.seq === end.seq && written.nonce === end.nonce;
    const last = this.#logs.getBinaryFast([code, end.seq]);
    return last !== undefined && nonceOf(last) === end.nonce && !this.#logs.doesExist([code, end.seq + 1]);
  }

  /** Notes an entry that is in the commit under way. */
  note(code: string, { seq, nonce }: EntryId): void {
    if (this.#written.size === MOST_REMEMBERED) this.forget();
    this.#written.set(code, { seq, nonce });
  }

  /** For when a room is removed, or a commit has failed. */
  forget(): void {
    this.#written.clear();
  }
}
