import { itemAt } from '../../lists.ts';
import { bagCount, seatsInPlay, type WordsState } from '../state.ts';

/** All that the seat on turn knows. Lists start with that seat, go in the order of play, and leave out who has resigned. */
export interface Situation {
  readonly board: string;
  readonly rack: string;
  readonly scores: readonly number[];
  readonly rackSizes: readonly number[];
  readonly bag: number;
  readonly scoreless: number;
}

/** What a seat knows. An imported game may not give whole racks, so their sizes can be given by seat. */
export function situationOf(
  state: WordsState,
  seat: number,
  rackSizes: readonly number[] = state.players.map(({ rack }) => rack.length),
): Situation {
  const { board, players, scoreless } = state;
  const others = seatsInPlay(state).filter((other) => other !== seat);
  const order = [seat, ...others.filter((other) => other > seat), ...others.filter((other) => other < seat)];
  return {
    board,
    rack: itemAt(players, seat).rack,
    scores: order.map((each) => itemAt(players, each).score),
    rackSizes: order.map((each) => itemAt(rackSizes, each)),
    bag: bagCount(state),
    scoreless,
  };
}
