/** The endgame search to beat: alpha-beta over every listed play, strongest first, with a table of bounds. */
import { boardAfter } from '../packages/rules/src/words/solver/board-after.ts';
import { findPlays, type Lexicon } from '../packages/rules/src/words/solver/index.ts';
import { rackValue, sortTiles } from '../packages/rules/src/words/tiles.ts';
import type { EndgamePosition } from '../tests/support/words-endgames.ts';

const VISITS_BETWEEN_POLLS = 64;

class OutOfTime extends Error {}

/** An endgame's spread, or null if `stop` ends the search first. */
export function plainSpread(lexicon: Lexicon, position: EndgamePosition, stop: () => boolean): number | null {
  const points = (tiles: string): number => rackValue(lexicon.set, tiles);
  const table = new Map<string, { floor: number; ceiling: number }>();
  let visits = 0;

  function value(
    board: string,
    rack: string,
    other: string,
    followsPass: boolean,
    alpha: number,
    beta: number,
  ): number {
    if (++visits % VISITS_BETWEEN_POLLS === 0 && stop()) throw new OutOfTime();
    const key = `${board}${rack} ${other} ${followsPass}`;
    const known = table.get(key) ?? { floor: -Infinity, ceiling: Infinity };
    if (known.floor >= beta || known.floor === known.ceiling) return known.floor;
    if (known.ceiling <= alpha) return known.ceiling;
    let best = -Infinity;
    for (const play of findPlays(lexicon, board, rack, { by: 'strength', bag: 0, unseen: other }).plays) {
      const { score, leave } = play;
      const reply = leave
        ? value(boardAfter(board, play), other, leave, false, score - beta, score - Math.max(alpha, best))
        : -2 * points(other);
      best = Math.max(best, score - reply);
      if (best >= beta) break;
    }
    if (best < beta) {
      const pass = followsPass
        ? points(other) - points(rack)
        : -value(board, other, rack, true, -beta, -Math.max(alpha, best));
      best = Math.max(best, pass);
    }
    if (best > alpha) known.floor = best;
    if (best < beta) known.ceiling = best;
    table.set(key, known);
    return best;
  }

  try {
    return value(position.board, sortTiles(position.rack), sortTiles(position.opponent), false, -Infinity, Infinity);
  } catch (error) {
    if (error instanceof OutOfTime) return null;
    throw error;
  }
}
