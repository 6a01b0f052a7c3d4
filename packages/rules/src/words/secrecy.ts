/** Racks are secret until the game ends. Others learn only how many tiles there are. */
import type { Viewer } from '../game.ts';
import type { WordsEvent } from './schemas.ts';
import type { WordsState } from './state.ts';
import { HIDDEN } from './tiles.ts';

function mask(tiles: string, seat: number, viewer: Viewer): string {
  return viewer.includes(seat) ? tiles : HIDDEN.repeat(tiles.length);
}

/** The state as a viewer may see it. */
export function view(state: WordsState, viewer: Viewer): WordsState {
  if (state.winners) return state;
  const { players, openPlay } = state;
  return {
    ...state,
    players: players.map((player, seat) => ({ ...player, rack: mask(player.rack, seat, viewer) })),
    openPlay: openPlay && { ...openPlay, drawn: mask(openPlay.drawn, openPlay.seat, viewer) },
  };
}

/** An event as a viewer may see it. Adjustments name tiles openly, since they come only with the end. */
export function redact(event: WordsEvent, viewer: Viewer): WordsEvent {
  if (!('tiles' in event) || event.type === 'adjust') return event;
  return { ...event, tiles: mask(event.tiles, event.seat, viewer) };
}
