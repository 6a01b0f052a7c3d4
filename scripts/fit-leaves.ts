/**
 * Fits the leave values by self-play, from nothing, and writes them into the solver. A leave is worth what the next turn
 * scores above the average, plus the worth of what that turn leaves. Least-squares temporal difference learning solves
 * for the weights, and each round plays with those of the round before.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../packages/rules/src/lists.ts';
import { type Random, seededRandom } from '../packages/rules/src/random.ts';
import { EMPTY_BOARD } from '../packages/rules/src/words/board.ts';
import { boardAfter } from '../packages/rules/src/words/solver/endgame.ts';
import { findPlays } from '../packages/rules/src/words/solver/find-plays.ts';
import {
  bestExchange,
  LEAVE_TERMS,
  type LeaveJudge,
  leaveJudge,
  termsOf,
} from '../packages/rules/src/words/solver/leaves.ts';
import { readLexicon } from '../packages/rules/src/words/solver/lexicon.ts';
import { ALL_TILES, drawTiles, RACK_SIZE, sortTiles, withoutTiles } from '../packages/rules/src/words/tiles.ts';
import { lexiconBytes } from './lexicon.ts';
import { ROOT } from './root.ts';

const GAMES_BY_ROUND = [500, 1000, 2500, 6000, 6000];

/** Early rounds play badly, so they only steer the next round. From this one on, turns are pooled. */
const FIRST_POOLED_ROUND = 2;

/** Pulls rare terms toward 0, as this many turns in which they made no difference would. */
const RIDGE = 30;

/** The share of turns that play one of the few strongest plays at random, so that bad leaves are seen too. */
const EXPLORATION = 0.15;
const EXPLORED_PLAYS = 12;

/** The unknowns are the terms and then the average score; each equation ends with its right-hand side. */
const AVERAGE = LEAVE_TERMS.length;
const RIGHT = AVERAGE + 1;

const lexicon = readLexicon(lexiconBytes());

function noEquations(): Float64Array[] {
  return Array.from({ length: RIGHT }, (_, row) =>
    new Float64Array(RIGHT + 1).fill(RIDGE, row, Math.min(row + 1, AVERAGE)),
  );
}

function learn(equations: readonly Float64Array[], kept: string, score: number, keptNext: string): void {
  const [terms, nextTerms] = [[...termsOf(kept), AVERAGE], termsOf(keptNext)];
  for (const term of terms) {
    const row = itemAt(equations, term);
    for (const column of terms) row[column] = itemAt(row, column) + 1;
    for (const column of nextTerms) row[column] = itemAt(row, column) - 1;
    row[RIGHT] = itemAt(row, RIGHT) + score;
  }
}

/** Gauss-Jordan elimination. */
function solve(equations: readonly Float64Array[]): number[] {
  const rows = equations.map((row) => row.slice());
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : itemAt(row, index) / itemAt(pivot, index);
      for (let at = index; factor !== 0 && at <= RIGHT; at++) row[at] = (row[at] ?? 0) - factor * (pivot[at] ?? 0);
    }
  }
  return rows.map((row, index) => itemAt(row, RIGHT) / itemAt(row, index));
}

/** Plays until the bag is empty, after which leaves have no such worth. */
function playGame(equations: readonly Float64Array[], judge: LeaveJudge, random: Random): void {
  let [board, bag] = [EMPTY_BOARD, ALL_TILES];
  const refill = (kept: string): string => {
    const drawn = drawTiles(bag, RACK_SIZE - kept.length, random);
    bag = withoutTiles(bag, drawn);
    return sortTiles(kept + drawn);
  };
  const seats = [0, 1].map((): { rack: string; kept?: string } => ({ rack: refill('') }));
  for (let turn = 0; bag.length > 0 && turn < ALL_TILES.length; turn++) {
    const seat = itemAt(seats, turn % 2);
    const top = random() < EXPLORATION ? EXPLORED_PLAYS : 1;
    const { plays } = findPlays(lexicon, board, seat.rack, { top, by: 'strength', judge });
    const [best] = plays;
    const exchange = bag.length >= RACK_SIZE ? bestExchange(seat.rack, judge) : null;
    const exchanges = exchange && (!best || exchange.strength > best.strength);
    const thrownBack = exchanges ? exchange.tiles : '';
    const chosen = !exchanges && best ? best : { score: 0, leave: withoutTiles(seat.rack, thrownBack) };
    if (seat.kept !== undefined) learn(equations, seat.kept, chosen.score, chosen.leave);

    const play = exchanges ? undefined : plays[Math.floor(random() * plays.length)];
    if (play) board = boardAfter(board, play);
    seat.kept = (play ?? chosen).leave;
    seat.rack = refill(seat.kept);
    bag += thrownBack;
  }
}

function write(weights: readonly number[]): void {
  const terms = LEAVE_TERMS.map((term, index) => `${term}=${Number(itemAt(weights, index).toFixed(1))}`);
  const text = `${terms.filter((term) => !term.endsWith('=0')).join(' ')} `.replace(/(.{1,118}) /g, '$1\n');
  writeFileSync(
    join(ROOT, 'packages/rules/src/words/solver/leave-weights.ts'),
    `/** Points for each of \`LEAVE_TERMS\`. Written by scripts/fit-leaves.ts. */\nexport const LEAVE_WEIGHTS = \`\n${text}\`;\n`,
  );
}

const random = seededRandom(1);
let equations = noEquations();
let weights: number[] = [];
for (const [round, games] of GAMES_BY_ROUND.entries()) {
  if (round <= FIRST_POOLED_ROUND) equations = noEquations();
  const judge = leaveJudge(weights);
  for (let game = 0; game < games; game++) playGame(equations, judge, random);
  weights = solve(equations);
  const samples = ['?', 'S', 'Z', 'Q', 'EIRST', 'UUV'].map((leave) => `${leave} ${leaveJudge(weights)(leave)}`);
  console.log(`${games} games: ${samples.join(', ')}`);
}
write(weights);
