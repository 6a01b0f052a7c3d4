import type { Settings } from '../settings.ts';
import { lexiconResource } from './lexicon.ts';
import type { ResourceFile, ResourceKind } from './resource.ts';

/** The games that need data, by id. */
const KINDS = new Map<string, ResourceKind>([['words', lexiconResource]]);

/** Each game's file. */
export type ResourceFiles = ReadonlyMap<string, ResourceFile>;

/** Reads every game's data. */
export async function loadResources(settings: Settings, assets: URL): Promise<ResourceFiles> {
  const files = new Map<string, ResourceFile>();
  for (const [game, kind] of KINDS) files.set(game, await kind.load(settings, assets));
  return files;
}

/** Gives each game's `resources`, from its file's bytes. */
export function openResources(files: ReadonlyMap<string, Pick<ResourceFile, 'bytes'>>): (game: string) => unknown {
  const opened = new Map([...files].map(([game, { bytes }]) => [game, KINDS.get(game)?.open(bytes)]));
  return (game) => opened.get(game);
}
