import { readFileSync } from 'node:fs';
import { fixture } from '../../../../tests/support/saved-games.ts';
import type { Game } from '../game.ts';
import { parseSavedGame, readRecord } from '../saved-game.ts';

/** The record of a game that a release saved. It throws if these rules can't replay it. */
export function releasedRecord(name: string, game: Game) {
  const file = parseSavedGame(readFileSync(fixture(name), 'utf8'));
  const record = file.ok ? readRecord(file.value, game) : file;
  if (!record.ok) throw new Error(record.error.message);
  return record.value;
}
