import type { Entrant, Game, Tagged } from '../../packages/rules/src/index.ts';

interface Started extends Tagged {
  readonly options: unknown;
  readonly players: readonly Entrant[];
}

/** One copy of a room's game, shared by all its visitors so that the load stays light. */
export class Mirror<State> {
  seq = 0;
  /** Null until a game starts. */
  state: State | null = null;
  readonly #game: Pick<Game<State>, 'setup' | 'evolve'>;

  constructor(game: Pick<Game<State>, 'setup' | 'evolve'>) {
    this.#game = game;
  }

  /** Applies an `events` message, and gives the types of its events. */
  follow(json: string): string[] {
    const [, { seq, events }] = JSON.parse(json) as [string, { seq: number; events: Tagged[] }];
    this.seq = seq;
    for (const event of events) {
      if (event.type === 'room.started') {
        const { options, players } = event as Started;
        this.state = this.#game.setup(options, players);
      } else if (this.state && !event.type.startsWith('room.')) {
        this.state = this.#game.evolve(this.state, event);
      }
    }
    return events.map(({ type }) => type);
  }
}
