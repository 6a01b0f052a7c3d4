/** Views and entries for the client's tests, with rules small enough to check by eye. */
import { newRoom, viewRoom } from '@taproom/rules';
import * as v from 'valibot';

/** A game whose state is a total. Each `add` event adds the number of the rules' version to it. */
export const counting = (version: number, extra = {}) => ({
  id: 'counting',
  version,
  optionsSchema: v.object({}),
  seatOptionsSchema: v.object({}),
  setup: () => 0,
  view: (total: number) => total,
  evolve: (total: number) => total + version,
  standing: (total: number) => ({ turn: 0, turnNumber: 0, scores: [total], winners: null }),
  ...extra,
});

/** Loads any version of it. The latest is 2. */
export const loadCounting = async (_id: string, version = 2) => counting(version);

/** A lobby at a `seq`. */
export const lobby = (seq: number) => ({
  ...viewRoom(newRoom('KQ7M3X9HD', 'ann', 'counting', {}), [], () => undefined),
  seq,
});

/** Ann's game at a `seq`, under a version of the rules, with a total of 0. */
export function playing(seq: number, rules: number) {
  const seats = [{ id: 1, name: 'Ann', owner: 'ann', bot: null, options: {} }];
  const match = { id: 'game', rules, seats, state: 0, standing: counting(rules).standing(0) };
  return { ...lobby(seq), phase: 'playing', seats, match };
}

/** An entry with these events. */
export const entry = (seq: number, ...events: object[]) => ({ seq, at: 0, events });
