import type { PersonId } from '@taproom/rules';

const COMMANDS_KEPT = 100;
const PEOPLE_KEPT = 2000;

/** Who sent the command behind an entry, and under which id. */
export interface Sender {
  readonly by: PersonId;
  readonly id: string;
}

/** Receipts as a checkpoint holds them. */
export type StoredReceipts = readonly (readonly [PersonId, readonly (readonly [id: string, seq: number])[]])[];

function dropOldest(map: Map<string, unknown>, limit: number): void {
  if (map.size > limit) map.delete(map.keys().next().value ?? '');
}

/** Each person's latest accepted commands, so that one sent again is recognised. */
export class Receipts {
  readonly #byPerson: Map<PersonId, Map<string, number>>;

  constructor(stored: StoredReceipts = []) {
    this.#byPerson = new Map(stored.map(([person, commands]) => [person, new Map(commands)]));
  }

  /** The `seq` that a command was stored at, if it was. */
  find({ by, id }: Sender): number | undefined {
    return this.#byPerson.get(by)?.get(id);
  }

  add({ by, id }: Sender, seq: number): void {
    const commands = this.#byPerson.get(by) ?? new Map<string, number>();
    dropOldest(commands.set(id, seq), COMMANDS_KEPT);
    // Setting it afresh keeps the map in order of last use.
    this.#byPerson.delete(by);
    dropOldest(this.#byPerson.set(by, commands), PEOPLE_KEPT);
  }

  toStored(): StoredReceipts {
    return [...this.#byPerson].map(([person, commands]) => [person, [...commands]]);
  }
}
