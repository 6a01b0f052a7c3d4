import { type Catalog, redactEvents, type Tagged, type Viewer } from '@taproom/rules';
import { entryFrame, type Frame } from '../wire/frames.ts';
import type { NewEntry } from './room-log.ts';

/** Whether two lists hold the very same items. */
export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** An entry as it is sent, to each kind of viewer. */
export class EntryFrames {
  /** What a spectator gets. */
  readonly open: Frame;
  /** Whether anything is kept from spectators. If not, everyone gets the same. */
  readonly hasSecrets: boolean;
  readonly #change: NewEntry;
  readonly #catalog: Catalog;
  readonly #openEvents: readonly Tagged[];

  constructor(change: NewEntry, catalog: Catalog) {
    const { after, entry, eventsJson } = change;
    this.#change = change;
    this.#catalog = catalog;
    this.#openEvents = redactEvents(after, entry.events, [], catalog);
    this.hasSecrets = !sameItems(this.#openEvents, entry.events);
    this.open = this.#frameOf((!this.hasSecrets && eventsJson) || JSON.stringify(this.#openEvents));
  }

  seenBy(viewer: Viewer): Frame {
    const { after, entry } = this.#change;
    const events = redactEvents(after, entry.events, viewer, this.#catalog);
    return sameItems(events, this.#openEvents) ? this.open : this.#frameOf(JSON.stringify(events));
  }

  /** An entry's time matters only when it starts a turn. */
  #frameOf(eventsJson: string): Frame {
    const { before, after, entry } = this.#change;
    const startsTurn = before.match?.turnStartedAt !== after.match?.turnStartedAt;
    return entryFrame(entry.seq, startsTurn ? entry.at : undefined, eventsJson);
  }
}
