/** Finding the right version of a game's rules: a game keeps the one it began with, and a new game gets the latest. */
import type { Catalog, Game } from './game.ts';

/** Names a game, and one version of its rules or else the latest. */
export interface RulesName {
  readonly game: string;
  readonly rules?: number;
}

/** A catalog of these rules. */
export function catalogOf(games: readonly Game[]): Catalog {
  const newestFirst = games.toSorted((a, b) => b.version - a.version);
  return (id, version) => newestFirst.find((game) => game.id === id && (version ?? game.version) === game.version);
}

/** The rules that are named. Their absence is a bug, so it throws. */
export function gameOf({ game, rules }: RulesName, catalog: Catalog): Game {
  const found = catalog(game, rules);
  if (!found) throw new Error(`The rules of "${game}"${rules ? `, version ${rules},` : ''} are not loaded`);
  return found;
}
