/** What a link's picture lists beside the board. */
import type { Scene } from '@taproom/protocol';
import type { GameResult, Standing } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { figureFor, inOrder, isOneSided } from '../ui/result-words.ts';
import { previewOf } from './previews.ts';
import type { SeatRow } from './seat-rows.tsx';

/** For each place on a podium, its name and its metal's index in the palette. */
export const MEDALS = [
  { label: '1st', colour: 0 },
  { label: '2nd', colour: 11 },
  { label: '3rd', colour: 10 },
];

function resultRows({ names }: Scene, result: GameResult): SeatRow[] {
  return inOrder(result).map((row) => ({
    seat: row.seat,
    name: names[row.seat] ?? '',
    score: isOneSided(result) ? '' : figureFor(row).value,
    note: isOneSided(result) ? '' : figureFor(row).unit,
    remark: [row.moment, row.form].filter(Boolean).join(' · '),
    isLit: result.winners.includes(row.seat),
  }));
}

/** How a scene's game stands, if it has one. */
export function standingOf({ game, rules, state }: Scene): Standing | undefined {
  return game && state ? findGame(game, rules)?.standing(state) : undefined;
}

function playRows(scene: Scene): SeatRow[] {
  const { kind, game, state, names, freeSeats } = scene;
  const standing = standingOf(scene);
  const taken = names.map((name, seat) => ({
    seat,
    name,
    score: standing?.scores[seat]?.toLocaleString('en-GB') ?? '',
    note: (standing && previewOf(game)?.note?.(state, seat)) ?? '',
    isLit: standing?.turn === seat,
  }));
  const free = { seat: names.length, name: null, score: '', note: '', isLit: false };
  return kind === 'lobby' && freeSeats > 0 ? [...taken, free] : taken;
}

/** A scene's rows, from the top. */
export function rowsOf(scene: Scene): SeatRow[] {
  const { names, podium, night, result } = scene;
  const honoured = (seat: number, place: number, score: string, note: string): SeatRow => {
    return { seat, name: names[seat] ?? '', score, note, isLit: place === 1 };
  };
  if (podium) return podium.places.map((place, seat) => honoured(seat, place, MEDALS[place - 1]?.label ?? '', ''));
  if (night)
    return night.rows.map(({ place, wins }, seat) => honoured(seat, place, `${wins}`, wins === 1 ? 'win' : 'wins'));
  return result ? resultRows(scene, result) : playRows(scene);
}
