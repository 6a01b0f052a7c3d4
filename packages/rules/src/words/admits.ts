import { itemAt } from '../lists.ts';
import { scoreWrittenPlay } from './play.ts';
import type { WordsEvent } from './schemas.ts';
import { bagOf, type WordsState } from './state.ts';
import { tileSetOf } from './tile-set.ts';
import { RACK_SIZE, rackValue, tilesOf, withoutTiles } from './tiles.ts';

/** Whether an event from a saved game could follow a state. Words are not looked up: the list may have changed since. */
export function admits(state: WordsState, event: WordsEvent): boolean {
  const { players, opening, openPlay, turn } = state;
  if (state.winners || (event.type === 'begin') !== (opening === null)) return false;
  if (event.type === 'end') return event.racks.join() === players.map(({ rack }) => rack).join();
  if (event.seat >= players.length) return false;
  const { rack } = itemAt(players, event.seat);
  switch (event.type) {
    case 'draw':
      return rack.length + event.tiles.length <= RACK_SIZE && withoutTiles(event.tiles, bagOf(state)) === '';
    case 'play': {
      const play = scoreWrittenPlay(tileSetOf(state), state.board, event);
      if (!play.ok || turn !== event.seat) return false;
      return play.value.score === event.score && withoutTiles(tilesOf(play.value.placements), rack) === '';
    }
    case 'exchange':
      return turn === event.seat && withoutTiles(event.tiles, rack) === '';
    case 'pass':
      return turn === event.seat;
    case 'withdraw':
    case 'uphold':
      return openPlay?.seat === event.seat && event.challenger < players.length;
    case 'appeal':
      return event.voters.every((voter) => voter < players.length);
    case 'adjust':
      return event.cause !== 'rack' || event.points === -rackValue(tileSetOf(state), rack);
    case 'rack':
      return false;
    default:
      return true;
  }
}
