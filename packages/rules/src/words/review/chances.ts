/** Who was winning, turn by turn. */
import type { GameRecord } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { setUp } from '../../record.ts';
import { packed } from '../brackets.ts';
import type { WordsEvent } from '../schemas.ts';
import { sharesOfWin, winChances } from '../simulation/win-chance.ts';
import { bagCount, seatsInPlay, type WordsState } from '../state.ts';
import { tileSetOf } from '../tile-set.ts';
import { wordsRules } from '../words.ts';
import type { PastTurn } from './turns.ts';
import { moveOf, type Verdict, worthKept } from './verdict.ts';

/** A turning point moves someone's chance by at least this, and a game has only a few. */
const LEAST_SWING = 0.2;
const MOST_TURNING_POINTS = 3;

/** Each seat's chance of winning: before each turn, and then after the last. */
export type Chances = readonly (readonly number[])[];

function chancesIn(state: WordsState, turn: number | null, worths: readonly number[]): number[] {
  const { players, winners } = state;
  const seats = winners ?? seatsInPlay(state);
  const scores = seats.map((seat) => itemAt(players, seat).score);
  const outlook = {
    scores,
    worths: seats.map((seat) => itemAt(worths, seat)),
    turn: Math.max(0, seats.indexOf(turn ?? 0)),
    bag: bagCount(state),
  };
  const chances = winners ? sharesOfWin(scores) : winChances(tileSetOf(state).language, outlook);
  return players.map((_, seat) => chances[seats.indexOf(seat)] ?? 0);
}

/** The fitted win chance through a game. It needs no word list, and no racks. */
export function chancesThrough({ options, players, events }: GameRecord, turns: readonly PastTurn[]): Chances {
  let state = setUp(wordsRules, options, players) as WordsState;
  const worths = players.map(() => 0);
  const chances: number[][] = [];
  for (const event of packed(events) as readonly WordsEvent[]) {
    const turn = turns[chances.length];
    if (turn?.index === state.eventCount) {
      chances.push(chancesIn(state, turn.seat, worths));
      worths[turn.seat] = turn.isRackWhole ? worthKept(tileSetOf(state), moveOf(turn).leave) : 0;
    }
    state = wordsRules.evolve(state, event);
  }
  return [...chances, chancesIn(state, state.turn, worths)];
}

/** The chances, with the result of best play in their place before each turn whose endgame has been solved. */
export function withEndgames(
  chances: Chances,
  turns: readonly PastTurn[],
  verdicts: readonly (Pick<Verdict, 'endgame'> | undefined)[],
): Chances {
  return chances.map((fitted, at) => {
    const [turn, endgame] = [turns[at], verdicts[at]?.endgame];
    if (!turn || !endgame?.exact) return fitted;
    const [own = 0, other = 0] = turn.situation.scores;
    const [share = 0] = sharesOfWin([own + Math.max(endgame.spread, endgame.played), other]);
    // Only a seat that has resigned has no chance at all.
    return fitted.map((chance, seat) => (seat === turn.seat ? share : Math.sign(chance) * (1 - share)));
  });
}

/** The turns that moved the chances most, by their places in the game. */
export function turningPoints(chances: Chances): number[] {
  return chances
    .slice(1)
    .map((after, at) => ({
      at,
      swing: Math.max(...after.map((chance, seat) => Math.abs(chance - itemAt(itemAt(chances, at), seat)))),
    }))
    .filter(({ swing }) => swing >= LEAST_SWING)
    .sort((a, b) => b.swing - a.swing)
    .slice(0, MOST_TURNING_POINTS)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
}
