import { accept, type Result, refuse } from '../../result.ts';
import { parseStart, premiumAt, squareName } from '../board.ts';
import { spell } from '../digraphs.ts';
import { connectionFault, layWord, type ScoredPlay, scoreLine, type WrittenPlay } from '../play.ts';
import type { TileSet } from '../tile-set.ts';

/** A play scored wherever it is, with its working. */
export interface Appraisal extends ScoredPlay {
  /** The premium squares under its new tiles, such as `double word`. */
  readonly premiums: readonly { readonly square: string; readonly letter: string; readonly premium: string }[];
  /** Why it could not be played there in a game, if so. */
  readonly detached: string | null;
}

/** Scores any word at any place where it fits, whether or not it connects. */
export function appraise(set: TileSet, board: string, written: WrittenPlay): Result<Appraisal> {
  const laid = layWord(board, written);
  if (!laid.ok) return laid;
  if (laid.value.length === 0)
    return refuse('illegal-move', `${spell(written.word)} is already on the board at ${written.at}.`);
  const play = scoreLine(set, board, laid.value, parseStart(written.at)?.direction);
  if (!play.ok) return play;
  const premiums = laid.value.flatMap(({ square, letter }) => {
    const premium = premiumAt(square);
    return premium ? [{ square: squareName(square), letter, premium: premium.label }] : [];
  });
  return accept({ ...play.value, premiums, detached: connectionFault(board, play.value) });
}
