/**
 * The Champion against the Expert, in pairs of seeded games with the seats swapped. It thinks for a count of playouts, so
 * the games are the same on any machine, and only how many fit in the time differs. MINUTES sets that time.
 */
import { itemAt } from '../packages/rules/src/lists.ts';
import { type Random, seededRandom, shuffled } from '../packages/rules/src/random.ts';
import { playMatch } from '../packages/rules/src/testing/words-match.ts';
import { scoreWrittenPlay } from '../packages/rules/src/words/play.ts';
import type { WordsMove } from '../packages/rules/src/words/schemas.ts';
import { PLAYOUTS_A_SECOND } from '../packages/rules/src/words/simulation/champion.ts';
import { type Choice, passing } from '../packages/rules/src/words/simulation/choices.ts';
import { Playout } from '../packages/rules/src/words/simulation/playout.ts';
import { situationOf } from '../packages/rules/src/words/simulation/situation.ts';
import { chooseMove } from '../packages/rules/src/words/solver/index.ts';
import { bagCount, bagOf, type WordsState } from '../packages/rules/src/words/state.ts';
import { tilesOf, withoutTiles } from '../packages/rules/src/words/tiles.ts';
import { defaultLexicon } from '../tests/support/lexicon.ts';
import { cpuMs, mean, printTable, target } from './report.ts';

const MINUTES = Number(process.env.MINUTES ?? 20);
const TARGET = 10;
/** How many times each of two moves is played to the end, where the bots disagree. */
const DEALS = 40;

const lexicon = defaultLexicon();
const thinkingMs: number[] = [];

function asChoice(board: string, rack: string, move: WordsMove): Choice {
  if (move.type === 'exchange') return { move, score: 0, leave: withoutTiles(rack, move.tiles), strength: 0 };
  if (move.type !== 'play') return passing(rack);
  const play = scoreWrittenPlay(lexicon.set, board, move);
  if (!play.ok) throw new Error(play.error.message);
  return { move, score: play.value.score, leave: withoutTiles(rack, tilesOf(play.value.placements)), strength: 0 };
}

/**
 * The points that one move gains over another, against the other seat's true rack, if both play the strongest move from
 * then on. Summed over a game, that estimates the same lead as the final scores do, without most of their luck.
 */
function gainOver(state: WordsState, seat: number, moves: readonly WordsMove[], random: Random): number {
  const { board, rack, scores, scoreless } = situationOf(state, seat);
  const racks = [rack, itemAt(state.players, 1 - seat).rack];
  const playout = new Playout(lexicon, board, random);
  const gains = Array.from({ length: DEALS }, () => {
    const bag = shuffled([...bagOf(state)], random).join('');
    const leads = moves.map((move) => {
      playout.start({ racks, scores, bag, scoreless });
      playout.make(asChoice(board, rack, move));
      playout.finish();
      return itemAt(playout.scores, 0) - itemAt(playout.scores, 1);
    });
    return itemAt(leads, 0) - itemAt(leads, 1);
  });
  return mean(gains);
}

function playGame(seed: number, seat: number): { lead: number; gain: number } {
  // Apart from the bag's, so that the two games of a pair draw alike until the bots first disagree.
  const random = seededRandom(-seed);
  const disagreements = new Map<number, WordsMove[]>();
  const expert = (view: WordsState, own: number): WordsMove => chooseMove(view, own, 'expert', random, lexicon);
  const champion = (view: WordsState): WordsMove => {
    const moves: WordsMove[] = [];
    const ms = cpuMs(() => moves.push(chooseMove(view, seat, 'champion', random, lexicon)));
    if (bagCount(view) > 0) {
      thinkingMs.push(ms);
      moves.push(expert(view, seat));
      if (JSON.stringify(moves[0]) !== JSON.stringify(moves[1])) disagreements.set(view.turnNumber, moves);
    }
    return itemAt(moves, 0);
  };
  const states = playMatch(lexicon, seat === 0 ? [champion, expert] : [expert, champion], seed);
  const { players } = itemAt(states, states.length - 1);
  let gain = 0;
  for (const state of states) {
    const moves = disagreements.get(state.turnNumber);
    if (moves) gain += gainOver(state, seat, moves, random);
  }
  return { lead: itemAt(players, seat).score - itemAt(players, 1 - seat).score, gain };
}

function withError(values: readonly number[]): string {
  const average = mean(values);
  const variance = values.reduce((sum, value) => sum + (value - average) ** 2, 0) / (values.length - 1);
  return `${average.toFixed(1)} ± ${Math.sqrt(variance / values.length).toFixed(1)}`;
}

const pairs: ReturnType<typeof playGame>[][] = [];
for (const endsAt = performance.now() + MINUTES * 60_000; performance.now() < endsAt; ) {
  const pair = [0, 1].map((seat) => playGame(pairs.length + 1, seat));
  pairs.push(pair);
  console.error(`Pair ${pairs.length}: ${pair.map(({ lead, gain }) => `${lead} (${gain.toFixed(1)})`).join(', ')}`);
}
const byPair = (figure: (game: ReturnType<typeof playGame>) => number): number[] =>
  pairs.map((pair) => mean(pair.map(figure)));
const leads = byPair(({ lead }) => lead);
const sorted = thinkingMs.toSorted((a, b) => a - b);

printTable(`Words: the Champion against the Expert, with ${PLAYOUTS_A_SECOND} playouts a move (± standard error)`, [
  {
    games: 2 * pairs.length,
    'won, %': withError(byPair(({ lead }) => 50 + 50 * Math.sign(lead))),
    'lead a game': withError(leads),
    'lead by playing out each disagreement': withError(byPair(({ gain }) => gain)),
    'CPU ms a move, mean': Math.round(mean(thinkingMs)),
    'upper quartile': Math.round(itemAt(sorted, Math.floor(0.75 * sorted.length))),
    target: target(`a lead of ${TARGET}`, mean(leads) >= TARGET),
  },
]);
