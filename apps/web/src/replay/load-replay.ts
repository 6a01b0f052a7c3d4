import { accept, type Imported, NEWER_VERSION, parseSavedGame, type Result, readRecord } from '@taproom/rules';
import type { GameModule } from '../games/game-module.ts';
import { HEADLINERS, loadModule } from '../games/registry.ts';
import { Timeline } from './timeline.ts';

/** A file that a replay offers. */
export interface Download {
  readonly label: string;
  readonly name: string;
  text(): string;
}

/** A saved game, checked and ready to show. */
export interface Replay extends Imported {
  readonly module: GameModule;
  readonly timeline: Timeline;
  readonly downloads: readonly Download[];
}

function prepare(module: GameModule, { record, warnings }: Imported, stem: string, own: readonly Download[]): Replay {
  const { notation } = module.rules;
  const others = notation
    ? [{ label: `Export ${notation.name}`, name: `${stem}.${notation.extension}`, text: () => notation.write(record) }]
    : [];
  return { module, record, warnings, timeline: new Timeline(module, record), downloads: [...own, ...others] };
}

/** Reads a file in another program's format. Null if no game knows it. */
async function importReplay(text: string): Promise<Result<Replay> | null> {
  for (const { id } of HEADLINERS) {
    const module = await loadModule(id);
    if (!module?.rules.notation?.recognises(text)) continue;
    const imported = module.rules.notation.read(text);
    return imported.ok ? accept(prepare(module, imported.value, `taproom-${id}`, [])) : imported;
  }
  return null;
}

/** Reads a saved game's text, and fetches its game. */
export async function loadReplay(text: string): Promise<Result<Replay>> {
  const file = parseSavedGame(text);
  if (!file.ok) return (await importReplay(text)) ?? file;
  const { game, rules, id, finishedAt } = file.value;
  const module = await loadModule(game, rules);
  if (!module) return NEWER_VERSION;
  const record = readRecord(file.value, module.rules);
  if (!record.ok) return record;
  const stem = `taproom-${game}-${new Date(finishedAt).toISOString().slice(0, 10)}-${id.slice(-6)}`;
  const own = { label: 'Download', name: `${stem}.json`, text: () => text };
  return accept(prepare(module, { record: record.value, warnings: [] }, stem, [own]));
}
