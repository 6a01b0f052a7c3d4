/**
 * Fits the leave values by self-play, from nothing, and writes them into the solver. A leave is worth what the next turn
 * scores above the average, plus the worth of what that turn leaves. Least-squares temporal difference learning solves
 * for the weights, and each round plays with those of the round before.
 *
 * Usage: fit-leaves.ts [--language CODE] [--list FILE] [--games N]. A language with no built-in list needs a file.
 */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../packages/rules/src/lists.ts';
import { type Random, seededRandom } from '../packages/rules/src/random.ts';
import { EMPTY_BOARD } from '../packages/rules/src/words/board.ts';
import { toBrackets } from '../packages/rules/src/words/digraphs.ts';
import { boardAfter } from '../packages/rules/src/words/solver/board-after.ts';
import { findPlays } from '../packages/rules/src/words/solver/find-plays.ts';
import {
  bestExchange,
  type LeaveJudge,
  leaveJudge,
  leaveTerms,
  termsOf,
} from '../packages/rules/src/words/solver/leaves.ts';
import { drawTiles, RACK_SIZE, sortTiles, withoutTiles } from '../packages/rules/src/words/tiles.ts';
import { fittingArguments } from './fitting-arguments.ts';
import { ROOT } from './root.ts';

/** Each round's share of the games. */
const ROUNDS = [1 / 32, 2 / 32, 5 / 32, 12 / 32, 12 / 32];

/** Early rounds play badly, so they only steer the next round. From this one on, turns are pooled. */
const FIRST_POOLED_ROUND = 2;

/** Pulls rare terms toward 0, as this many turns in which they made no difference would. */
const RIDGE = 30;

/** The share of turns that play one of the few strongest plays at random, so that bad leaves are seen too. */
const EXPLORATION = 0.15;
const EXPLORED_PLAYS = 12;

const { lexicon, games: total } = fittingArguments(16_000);
const { set } = lexicon;
const TERMS = leaveTerms(set);

/** The unknowns are the terms and then the average score; each equation ends with its right-hand side. */
const AVERAGE = TERMS.length;
const RIGHT = AVERAGE + 1;

function noEquations(): Float64Array[] {
  return Array.from({ length: RIGHT }, (_, row) =>
    new Float64Array(RIGHT + 1).fill(RIDGE, row, Math.min(row + 1, AVERAGE)),
  );
}

function learn(equations: readonly Float64Array[], kept: string, score: number, keptNext: string): void {
  const [terms, nextTerms] = [[...termsOf(set, kept), AVERAGE], termsOf(set, keptNext)];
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
  let [board, bag] = [EMPTY_BOARD, set.tiles];
  const refill = (kept: string): string => {
    const drawn = drawTiles(bag, RACK_SIZE - kept.length, random);
    bag = withoutTiles(bag, drawn);
    return sortTiles(kept + drawn);
  };
  const seats = [0, 1].map((): { rack: string; kept?: string } => ({ rack: refill('') }));
  for (let turn = 0; bag.length > 0 && turn < set.tiles.length; turn++) {
    const seat = itemAt(seats, turn % 2);
    const top = random() < EXPLORATION ? EXPLORED_PLAYS : 1;
    const { plays } = findPlays(lexicon, board, seat.rack, { top, by: 'strength', judge });
    const [best] = plays;
    const exchange = bag.length >= RACK_SIZE ? bestExchange(set, seat.rack, judge) : null;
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
  const terms = TERMS.map((term, index) => `${toBrackets(term)}=${Number(itemAt(weights, index).toFixed(1))}`);
  const text = `${terms.filter((term) => !term.endsWith('=0')).join(' ')} `.replace(/(.{1,118}) /g, '$1\n');
  writeFileSync(
    join(ROOT, `packages/rules/src/words/solver/leave-weights/${set.language}.ts`),
    `/** Points for each of \`leaveTerms\`. Written by scripts/fit-leaves.ts. */\nexport const ${set.language} = \`\n${text}\`;\n`,
  );
}

const random = seededRandom(1);
let equations = noEquations();
let weights: number[] = [];
for (const [round, share] of ROUNDS.entries()) {
  const games = Math.round(share * total);
  if (round <= FIRST_POOLED_ROUND) equations = noEquations();
  const judge = leaveJudge(set, weights);
  for (let game = 0; game < games; game++) playGame(equations, judge, random);
  weights = solve(equations);
  const samples = ['?', 'S', 'Z', 'U', 'EIRST', 'GUU'].map((leave) => `${leave} ${leaveJudge(set, weights)(leave)}`);
  console.log(`${games} games: ${samples.join(', ')}`);
}
write(weights);
