import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../../packages/rules/src/lists.ts';
import { playMatch } from '../../packages/rules/src/testing/words-match.ts';
import type { Lexicon } from '../../packages/rules/src/words/solver/lexicon.ts';
import { bagCount } from '../../packages/rules/src/words/state.ts';

/** A position with an empty bag. `spread` is its value, where that is known. */
export interface EndgamePosition {
  readonly board: string;
  readonly rack: string;
  readonly opponent: string;
  readonly spread: number | null;
}

/** The endgames in the folder that TAPROOM_CORPUS names, with how long a plain search took; none if it is unset. */
export function corpusEndgames(): (EndgamePosition & { readonly plainSeconds: number | null })[] {
  const folder = process.env.TAPROOM_CORPUS;
  if (!folder) return [];
  const { positions } = JSON.parse(readFileSync(join(folder, 'words-endgames.json'), 'utf8'));
  return positions.map((position: { board: string[] }) => ({ ...position, board: position.board.join('') }));
}

/** Each position with an empty bag in a seeded game between two bots. */
export function botsEndgames(lexicon: Lexicon, seed: number): EndgamePosition[] {
  return playMatch(lexicon, ['club', 'club'], seed).flatMap((state) => {
    const { board, players, turn } = state;
    if (turn === null || bagCount(state) > 0) return [];
    const [rack, opponent] = [itemAt(players, turn).rack, itemAt(players, 1 - turn).rack];
    return rack && opponent ? [{ board, rack, opponent, spread: null }] : [];
  });
}
