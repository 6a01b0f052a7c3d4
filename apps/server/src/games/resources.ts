import type { Settings } from '../settings.ts';
import { lexiconResource } from './lexicon.ts';
import { type ResourceFile, type ResourceKind, unpack } from './resource.ts';

/** The kinds of data, by what their keys have before any slash. */
const KINDS = new Map<string, ResourceKind>([['words', lexiconResource]]);

/** The files that this server has, by key. */
export type ResourceFiles = ReadonlyMap<string, ResourceFile>;

/** Finds every game's data, and opens none of it. */
export async function findResources(settings: Settings, assets: URL): Promise<ResourceFiles> {
  const found = await Promise.all([...KINDS.values()].map((kind) => kind.find(settings, assets)));
  return new Map(found.flatMap((files) => [...files]));
}

/** Gives the `resources` for a key, which are opened when first asked for; undefined if there is no such file. */
export function openResources(files: ResourceFiles): (key: string) => unknown {
  const opened = new Map<string, unknown>();
  return (key) => {
    const file = files.get(key);
    if (file && !opened.has(key)) opened.set(key, KINDS.get(key.replace(/\/.*/, ''))?.open(unpack(file)));
    return opened.get(key);
  };
}
