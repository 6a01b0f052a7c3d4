/** Each bot against one that always takes the top score, in seeded games with alternating starts. The Champion has its own benchmark. */
import { itemAt } from '../packages/rules/src/lists.ts';
import { playMatch } from '../packages/rules/src/testing/words-match.ts';
import type { WordsMove } from '../packages/rules/src/words/schemas.ts';
import { BOT_LEVELS, findPlays } from '../packages/rules/src/words/solver/index.ts';
import { canExchange, type WordsState } from '../packages/rules/src/words/state.ts';
import { defaultLexicon } from '../tests/support/lexicon.ts';
import { cpuMs, mean, printTable, target } from './report.ts';

const lexicon = defaultLexicon();

function topScore(view: WordsState, seat: number): WordsMove {
  const { rack } = itemAt(view.players, seat);
  const [play] = findPlays(lexicon, view.board, rack, { top: 1 }).plays;
  if (play) return { type: 'play', at: play.at, word: play.word };
  return canExchange(view) ? { type: 'exchange', tiles: rack } : { type: 'pass' };
}

function playGame(level: string, seed: number): { own: number; other: number } {
  const seat = seed % 2;
  const { players } = itemAt(playMatch(lexicon, seat === 0 ? [level, topScore] : [topScore, level], seed).slice(-1), 0);
  return { own: itemAt(players, seat).score, other: itemAt(players, 1 - seat).score };
}

printTable(
  'Words: bots against a top-score bot',
  BOT_LEVELS.filter(({ id }) => id !== 'champion').map(({ id, label }) => {
    const isStrongest = id === 'expert';
    const games = isStrongest ? 2000 : 100;
    const results: { own: number; other: number }[] = [];
    const cpu = cpuMs(() => {
      for (let seed = 0; seed < games; seed++) results.push(playGame(id, seed));
    });
    const won = results.filter(({ own, other }) => own > other).length / games;
    return {
      level: label,
      games,
      'mean score': Math.round(mean(results.map(({ own }) => own))),
      "opponent's": Math.round(mean(results.map(({ other }) => other))),
      'won outright': `${(100 * won).toFixed(1)}%`,
      'CPU ms a game': Math.round(cpu / games),
      target: isStrongest ? target('62%', won >= 0.62) : '',
    };
  }),
);
