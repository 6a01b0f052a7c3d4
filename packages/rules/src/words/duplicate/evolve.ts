/** How each event changes a game, and which events could come from a file. */
import { indexesWhere, patchAt } from '../../lists.ts';
import { place } from '../board.ts';
import { scoreMove } from '../move-checks.ts';
import { layWord } from '../play.ts';
import { tileSetOf } from '../tile-set.ts';
import { tilesOf, unseenTiles, withoutTiles } from '../tiles.ts';
import type { DuplicateEvent } from './schemas.ts';
import { type Attempt, type DuplicateState, type Entry, NEW_PLAYER } from './state.ts';

function withEntry(state: DuplicateState, seat: number, entry: Entry): DuplicateState {
  return { ...state, players: patchAt(state.players, seat, { entry }) };
}

function revealed(state: DuplicateState, { best, plays }: Extract<DuplicateEvent, { type: 'reveal' }>): DuplicateState {
  const laid = layWord(state.board, best);
  const placements = laid.ok ? laid.value : [];
  return {
    ...state,
    board: place(state.board, placements),
    rack: withoutTiles(state.rack, tilesOf(placements)),
    deadline: null,
    players: state.players.map((player, seat) => ({
      ...player,
      score: player.score + (plays[seat]?.score ?? 0),
      entry: null,
    })),
    reveals: [
      ...state.reveals,
      { rack: state.rack, best: { ...best, placements }, plays, eventCount: state.eventCount },
    ],
  };
}

function ended(state: DuplicateState): DuplicateState {
  const players = state.players.map((player) => ({ ...player, entry: null }));
  const most = Math.max(...players.map(({ score, resigned }) => (resigned ? 0 : score)));
  const winners = indexesWhere(players, ({ score, resigned }) => !resigned && score === most);
  return { ...state, players, deadline: null, winners };
}

/** The state after an event. */
export function evolve(before: DuplicateState, event: DuplicateEvent): DuplicateState {
  const state = { ...before, eventCount: before.eventCount + 1 };
  switch (event.type) {
    case 'begin':
      return { ...state, lexicon: event.lexicon };
    case 'round':
      return { ...state, rack: event.rack, deadline: event.deadline };
    case 'restart':
      return { ...state, deadline: event.deadline };
    case 'play':
    case 'pass': {
      const { seat, ...entry } = event;
      return withEntry(state, seat, entry);
    }
    case 'moved':
      return withEntry(state, event.seat, { type: 'hidden' });
    case 'reveal':
      return revealed(state, event);
    case 'join': {
      // A record lists a latecomer from the start, so their seat may be there already.
      const latecomer = { ...NEW_PLAYER, isLate: state.reveals.length > 0 };
      return { ...state, players: state.players.toSpliced(event.seat, 1, latecomer) };
    }
    case 'resign':
      return { ...state, players: patchAt(state.players, event.seat, { resigned: true, entry: null }) };
    case 'end':
      return ended(state);
  }
}

/** Whether an event from a file could follow this state. */
export function admits(state: DuplicateState, event: DuplicateEvent): boolean {
  const { board, rack, players, winners } = state;
  const set = tileSetOf(state);
  const isOpen = state.deadline !== null;
  const fits = (attempt: Attempt | null): boolean => {
    const play = attempt && scoreMove(set, board, rack, attempt);
    return !play || (play.ok && play.value.score === attempt.score && play.value.word === attempt.word);
  };
  if (winners || (event.type === 'begin') !== (state.eventCount === 0)) return false;
  switch (event.type) {
    case 'begin':
    case 'end':
      return true;
    case 'round':
      return !isOpen && withoutTiles(event.rack, unseenTiles(set, board, '')) === '';
    case 'restart':
      return isOpen;
    case 'reveal':
      return isOpen && event.plays.length <= players.length && [event.best, ...event.plays].every(fits);
    case 'join':
      return event.seat <= players.length && !players[event.seat]?.score;
    default:
      return isOpen && players[event.seat]?.resigned === false && (event.type !== 'play' || fits(event));
  }
}
