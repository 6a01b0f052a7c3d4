import { accept, type GameRecord, NEWER_VERSION, parseSavedGame, type Result, readRecord } from '@taproom/rules';
import type { GameModule } from '../games/game-module.ts';
import { loadModule } from '../games/registry.ts';
import { Timeline } from './timeline.ts';

/** A saved game, checked and ready to show. */
export interface Replay {
  readonly module: GameModule;
  readonly record: GameRecord;
  readonly timeline: Timeline;
  /** The file, to download. */
  readonly text: string;
  readonly fileName: string;
}

/** Reads a saved game's text, and fetches its game. */
export async function loadReplay(text: string): Promise<Result<Replay>> {
  const file = parseSavedGame(text);
  if (!file.ok) return file;
  const { game, id, finishedAt } = file.value;
  const module = await loadModule(game);
  if (!module) return NEWER_VERSION;
  const record = readRecord(file.value, module.rules);
  if (!record.ok) return record;
  const fileName = `taproom-${game}-${new Date(finishedAt).toISOString().slice(0, 10)}-${id.slice(-6)}.json`;
  return accept({ module, record: record.value, timeline: new Timeline(module, record.value), text, fileName });
}
