import { type GameRecord, itemAt, setUp } from '@taproom/rules';
import {
  bagCount,
  layWord,
  type Placement,
  RACK_SIZE,
  tilesOf,
  type WordsEvent,
  type WordsState,
  withoutTiles,
  words,
} from '@taproom/rules/words';

/** One turn of a game: what the player saw, and what they did. */
export interface Turn {
  /** How many of the record's events came before it. */
  readonly index: number;
  readonly seat: number;
  readonly board: string;
  readonly rack: string;
  /** An imported game may give only some of a rack, or none. */
  readonly isRackWhole: boolean;
  readonly bag: number;
  readonly move: Extract<WordsEvent, { type: 'play' | 'exchange' | 'pass' }>;
  readonly placements: readonly Placement[];
  readonly leave: string;
  /** It was challenged off the board. */
  readonly withdrawn: boolean;
}

/** The turns on which a player had a choice. */
export function turnsOf(record: GameRecord): Turn[] {
  let state = setUp(words, record.options, record.players) as WordsState;
  const turns: Turn[] = [];
  const held = record.players.map(() => RACK_SIZE);
  let heldBeforePlay = RACK_SIZE;

  for (const [index, event] of (record.events as readonly WordsEvent[]).entries()) {
    const isChosenPass = event.type === 'pass' && event.cause !== 'challenge' && !held.includes(0);
    if (event.type === 'play' || event.type === 'exchange' || (event.type === 'pass' && isChosenPass)) {
      const { seat } = event;
      const [{ board }, { rack }, bag] = [state, itemAt(state.players, seat), bagCount(state)];
      const laid = event.type === 'play' ? layWord(board, event) : null;
      const placements = laid?.ok ? laid.value : [];
      const leave = withoutTiles(rack, event.type === 'exchange' ? event.tiles : tilesOf(placements));
      heldBeforePlay = itemAt(held, seat);
      const isRackWhole = rack.length >= heldBeforePlay && /^[A-Z?]+$/.test(rack);
      turns.push({ index, seat, board, rack, isRackWhole, bag, move: event, placements, leave, withdrawn: false });
      held[seat] = heldBeforePlay - Math.max(0, placements.length - bag);
    }
    const challenged = event.type === 'withdraw' && turns.pop();
    if (challenged) {
      turns.push({ ...challenged, withdrawn: true });
      held[challenged.seat] = heldBeforePlay;
    }
    state = words.evolve(state, event);
  }
  return turns;
}
