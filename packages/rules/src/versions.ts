/** Finding the right version of a game's rules: a game keeps the one it began with, and a new game gets the latest. */
import type { Catalog, Game } from './game.ts';

/** Names a game, and one version of its rules or else the latest. */
export interface RulesName {
  readonly game: string;
  readonly rules?: number;
}

/** A catalog of these rules. */
export function catalogOf(games: readonly Game[]): Catalog {
  const versionsById = new Map<string, Game[]>();
  for (const game of games) {
    const versions = versionsById.get(game.id) ?? [];
    versions[game.version] = game;
    versionsById.set(game.id, versions);
  }
  return (id, version) => {
    const versions = versionsById.get(id);
    return versions?.[version ?? versions.length - 1];
  };
}

/** The rules that are named. Their absence is a bug, so it throws. */
export function gameOf({ game, rules }: RulesName, catalog: Catalog): Game {
  const found = catalog(game, rules);
  if (!found) throw new Error(`The rules of "${game}"${rules ? `, version ${rules},` : ''} are not loaded`);
  return found;
}
