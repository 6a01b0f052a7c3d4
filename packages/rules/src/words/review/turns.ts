import type { GameRecord } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { setUp } from '../../record.ts';
import type { Placement } from '../board.ts';
import { packed } from '../brackets.ts';
import type { EventOf, WordsEvent } from '../schemas.ts';
import { type Situation, situationOf } from '../simulation/situation.ts';
import { bagCount, canExchange, type WordsState } from '../state.ts';
import { HIDDEN, RACK_SIZE } from '../tiles.ts';
import { wordsRules } from '../words.ts';

/** One turn of a recorded game: what the player saw, and what they did. */
export interface PastTurn {
  /** How many of the record's events came before it. */
  readonly index: number;
  readonly seat: number;
  readonly board: string;
  readonly rack: string;
  /** An imported game may give only some of a rack, or none. */
  readonly isRackWhole: boolean;
  readonly bag: number;
  readonly couldExchange: boolean;
  readonly move: EventOf<'play' | 'exchange' | 'pass'>;
  readonly placements: readonly Placement[];
  /** The tiles that it kept. */
  readonly leave: string;
  /** It was challenged off the board. */
  readonly withdrawn: boolean;
  readonly situation: Situation;
}

/** Reads what a move did from the states on either side of it, so that only `evolve` works that out. */
function turnBetween(
  before: WordsState,
  move: PastTurn['move'],
  after: WordsState,
  rackSizes: readonly number[],
): PastTurn {
  const { seat } = move;
  const { rack } = itemAt(before.players, seat);
  return {
    index: before.eventCount,
    seat,
    board: before.board,
    rack,
    isRackWhole: rack !== '' && rack.length >= itemAt(rackSizes, seat) && !rack.includes(HIDDEN),
    bag: bagCount(before),
    couldExchange: canExchange(before),
    move,
    placements: after.openPlay?.placements ?? [],
    leave: itemAt(after.players, seat).rack,
    withdrawn: false,
    situation: situationOf(before, seat, rackSizes),
  };
}

/** How many of a turn's tiles the bag could not replace. */
function tilesNotReplaced({ placements, bag }: PastTurn): number {
  return Math.max(0, placements.length - bag);
}

/** The turns on which a player had a choice: not one lost to a failed challenge, nor a pass after the last play. */
export function turnsOf({ options, players, events }: GameRecord): PastTurn[] {
  let state = setUp(wordsRules, options, players) as WordsState;
  const turns: PastTurn[] = [];
  // These are counted, and not read from the state, because an imported game may not give whole racks.
  const rackSizes = players.map(() => RACK_SIZE);
  for (const event of packed(events) as readonly WordsEvent[]) {
    const before = state;
    state = wordsRules.evolve(before, event);
    const isForced = event.type === 'pass' && (event.cause === 'challenge' || rackSizes.includes(0));
    if (event.type === 'play' || event.type === 'exchange' || (event.type === 'pass' && !isForced)) {
      const turn = turnBetween(before, event, state, rackSizes);
      turns.push(turn);
      rackSizes[turn.seat] = itemAt(rackSizes, turn.seat) - tilesNotReplaced(turn);
    }
    const challenged = event.type === 'withdraw' && turns.pop();
    if (challenged) {
      turns.push({ ...challenged, withdrawn: true });
      rackSizes[challenged.seat] = itemAt(rackSizes, challenged.seat) + tilesNotReplaced(challenged);
    }
  }
  return turns;
}
