import type { PersonId } from '@taproom/rules';
import type { Steps } from '../pacing.ts';
import { digest } from '../secrets.ts';

const COMMANDS_KEPT = 100;
const PEOPLE_KEPT = 2000;
/** So many of the latest senders' receipts are indexed. The rest are kept as a checkpoint holds them. */
const PEOPLE_INDEXED = 64;
/** An id that is stored as it is. Any other is stored as a digest, which bounds a checkpoint's size. */
const PLAIN_ID = /^[\w-]{1,36}$/;
const DIGEST_LENGTH = 22;

/** Who sent the command behind an entry, and under which id. */
export interface Sender {
  readonly by: PersonId;
  readonly id: string;
}

/** One person's receipts: ids and their `seq`s by turns, with spaces between. Earlier versions stored a list of pairs. */
type Packed = string | readonly (readonly [id: string, seq: number])[];

type Index = Map<string, number>;

/** Receipts as a checkpoint holds them. */
export type StoredReceipts = readonly (readonly [PersonId, Packed])[];

function keyOf(id: string): string {
  return PLAIN_ID.test(id) ? id : digest(id).slice(0, DIGEST_LENGTH);
}

function pack(commands: Index): string {
  return Array.from(commands, ([key, seq]) => `${key} ${seq}`).join(' ');
}

/** One person's stored receipts, as the `seq` under each key. */
function unpackReceipts(packed: Packed = []): Index {
  if (typeof packed !== 'string') return new Map(packed.map(([id, seq]) => [keyOf(id), seq]));
  return new Map(Array.from(packed.matchAll(/(\S+) (\d+)/g), ([, key = '', seq]) => [key, Number(seq)]));
}

function oldestOf<Value>(map: Map<string, Value>, limit: number): [string, Value] | undefined {
  return map.size > limit ? map.entries().next().value : undefined;
}

/** Each person's latest accepted commands, so that one sent again is recognised. */
export class Receipts {
  /** Both are in order of last use. As text, a crowd's receipts are quick to load and to store again. */
  readonly #packed: Map<PersonId, Packed>;
  readonly #indexed = new Map<PersonId, Index>();

  constructor(stored: StoredReceipts = []) {
    this.#packed = new Map(stored);
  }

  /** Brings receipts from an earlier version's checkpoint into today's form. */
  *repack(): Steps {
    for (const [person, packed] of this.#packed) {
      if (typeof packed === 'string') continue;
      this.#packed.set(person, pack(unpackReceipts(packed)));
      yield;
    }
  }

  /** The `seq` that a command was stored at, if it was. */
  find({ by, id }: Sender): number | undefined {
    return this.#commandsOf(by).get(keyOf(id));
  }

  add({ by, id }: Sender, seq: number): void {
    const commands = this.#commandsOf(by).set(keyOf(id), seq);
    const forgotten = oldestOf(commands, COMMANDS_KEPT);
    if (forgotten) commands.delete(forgotten[0]);
    const wasIndexed = this.#indexed.delete(by);
    this.#indexed.set(by, commands);
    if (!wasIndexed) this.#makeRoomFor(by);
  }

  toStored(): StoredReceipts {
    return [...this.#packed, ...Array.from(this.#indexed, ([person, commands]) => [person, pack(commands)] as const)];
  }

  #commandsOf(person: PersonId): Index {
    return this.#indexed.get(person) ?? unpackReceipts(this.#packed.get(person));
  }

  #makeRoomFor(person: PersonId): void {
    this.#packed.delete(person);
    const idle = oldestOf(this.#indexed, PEOPLE_INDEXED);
    if (idle) {
      this.#indexed.delete(idle[0]);
      this.#packed.set(idle[0], pack(idle[1]));
    }
    const gone = oldestOf(this.#packed, PEOPLE_KEPT - this.#indexed.size);
    if (gone) this.#packed.delete(gone[0]);
  }
}
