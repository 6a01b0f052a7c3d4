import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultLexicon } from '../../../../../tests/support/lexicon.ts';
import { seededRandom } from '../../random.ts';
import { readGcg } from '../gcg/read.ts';
import { findPlays } from '../solver/index.ts';
import { chancesThrough, turningPoints, withEndgames } from './chances.ts';
import { lookDeeper } from './look-deeper.ts';
import { turnsOf } from './turns.ts';
import { judgeTurn, weighAttempt } from './verdict.ts';

const lexicon = defaultLexicon();
const unhurried = () => () => false;
const GAME = join(import.meta.dirname, '../../../../../tests/fixtures/words-close-game.gcg');
const { record, state } = readGcg(readFileSync(GAME, 'utf8')).value;
const turns = turnsOf(record);
const chances = chancesThrough(record, turns);
const ending = turns.filter(({ bag }) => bag === 0);

test('the chances start near even, always add up, and end with the result', () => {
  expect(chances).toHaveLength(turns.length + 1);
  expect(chances[0][0]).toBeCloseTo(0.58, 1);
  for (const [first, second] of chances) expect(first + second).toBeCloseTo(1);
  expect(chances.at(-1)[state.winners[0]]).toBe(1);
});

test('someone who resigns has no chance from then on', () => {
  const game = readGcg('>a: 8F PHOTO +20 20\n>b: - +0 0\n#note a resigned.\n>c: - +0 0\n>b: - +0 0').value.record;
  expect(chancesThrough(game, turnsOf(game)).map(([first]) => first > 0)).toEqual([true, true, false, false, false]);
});

test('turning points are the three largest swings, in order', () => {
  const line = [0.5, 0.55, 0.8, 0.2, 0.41, 0.9, 1].map((chance) => [chance, 1 - chance]);
  expect(turningPoints(line)).toEqual([1, 2, 4]);
  expect(turningPoints(line.slice(0, 2))).toEqual([]);
});

test('in the endgame, the first best line less what each turn gave up is the final spread', () => {
  const verdicts = ending.map((turn) => judgeTurn(lexicon, turn, unhurried));
  const [{ seat, situation }] = ending;
  const givenUp = verdicts.map(({ strengthMissed }, at) => (ending[at].seat === seat ? 1 : -1) * strengthMissed);
  const lead = situation.scores[0] - situation.scores[1] + verdicts[0].endgame.spread;
  expect(givenUp.some(Boolean)).toBe(true);
  expect(givenUp.reduce((left, lost) => left - lost, lead)).toBe(
    state.players[seat].score - state.players[1 - seat].score,
  );
  const exact = withEndgames(chances.slice(-ending.length - 1), ending, verdicts);
  expect(exact[0][seat]).toBe(Number(lead > 0));
  expect(exact.flat().filter((chance) => chance !== 0 && chance !== 1)).toEqual([]);
});

test('an endgame that runs out of time is not called exact, and leaves the fitted chance', () => {
  const verdict = judgeTurn(lexicon, ending[0], () => () => true);
  expect(verdict.endgame.exact).toBe(false);
  expect(withEndgames([[0.3, 0.7]], ending, [verdict])).toEqual([[0.3, 0.7]]);
});

test.each([turns[2], ending.at(-2)])('trying the best play again makes up all that turn $index gave up', (turn) => {
  const { strength, strengthMissed, endgame, plays } = judgeTurn(lexicon, turn, unhurried);
  const { at, word } = endgame?.line[0] ?? plays[0];
  const { score, leave } = findPlays(lexicon, turn.board, turn.rack).plays.find((p) => p.at === at && p.word === word);
  const worth = weighAttempt(lexicon, turn, { move: { type: 'play', at, word }, score, leave }, unhurried);
  expect(worth).toBeCloseTo(strength + strengthMissed);
});

test('a deeper look always has the move that was made', () => {
  const look = lookDeeper(lexicon, turns[2], seededRandom(1), { playouts: 100 });
  expect(look.filter(({ wasPlayed }) => wasPlayed)).toMatchObject([{ move: { word: turns[2].move.word } }]);
});
