import { place } from '../board.ts';
import { layWord, type WrittenPlay } from '../play.ts';

/** The board after a play that a search found on it. */
export function boardAfter(board: string, play: WrittenPlay): string {
  const placements = layWord(board, play);
  if (!placements.ok) throw new Error(placements.error.message);
  return place(board, placements.value);
}
