import type { PersonId } from '@taproom/rules';

const COMMANDS_KEPT = 100;
const PEOPLE_KEPT = 2000;

/** Who sent the command behind an entry, and under which id. */
export interface Sender {
  readonly by: PersonId;
  readonly id: string;
}

type Receipt = readonly [id: string, seq: number];

/** Receipts as a checkpoint holds them. */
export type StoredReceipts = readonly (readonly [PersonId, readonly Receipt[]])[];

function dropOldest(map: Map<string, unknown>, limit: number): void {
  if (map.size > limit) map.delete(map.keys().next().value ?? '');
}

/** Each person's latest accepted commands, so that one sent again is recognised. */
export class Receipts {
  /** A stored list is indexed only once its person is back: a room with many regulars would otherwise be slow to load. */
  readonly #byPerson: Map<PersonId, Map<string, number> | readonly Receipt[]>;

  constructor(stored: StoredReceipts = []) {
    this.#byPerson = new Map(stored);
  }

  /** The `seq` that a command was stored at, if it was. */
  find({ by, id }: Sender): number | undefined {
    return this.#commandsOf(by).get(id);
  }

  add({ by, id }: Sender, seq: number): void {
    const commands = this.#commandsOf(by);
    dropOldest(commands.set(id, seq), COMMANDS_KEPT);
    // Setting it afresh keeps the map in order of last use.
    this.#byPerson.delete(by);
    dropOldest(this.#byPerson.set(by, commands), PEOPLE_KEPT);
  }

  toStored(): StoredReceipts {
    return [...this.#byPerson].map(([person, commands]) => [
      person,
      commands instanceof Map ? [...commands] : commands,
    ]);
  }

  #commandsOf(person: PersonId): Map<string, number> {
    const commands = this.#byPerson.get(person);
    return commands instanceof Map ? commands : new Map(commands);
  }
}
