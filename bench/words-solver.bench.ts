/**
 * The strongest play over whole games, beside the released solver. Then every play generated and scored, on the recorded
 * positions if TAPROOM_CORPUS is set, and otherwise on bots' games.
 */
import { itemAt } from '../packages/rules/src/lists.ts';
import { type Chooser, playMatch } from '../packages/rules/src/testing/words-match.ts';
import { EMPTY_BOARD } from '../packages/rules/src/words/board.ts';
import { type FindOptions, findPlays, Searcher, strongestPlay } from '../packages/rules/src/words/solver/index.ts';
import { bagCount } from '../packages/rules/src/words/state.ts';
import { publishedEnglish } from '../scripts/word-lists.ts';
import { referenceLexicon } from '../tests/support/lexicon.ts';
import { corpusPositions } from '../tests/support/words-positions.ts';
import { importReleasedRules, RELEASE } from './released.ts';
import { cpuMs, mean, printTable, target } from './report.ts';

/** Mean CPU ms on the recorded positions, measured apart on this class of machine: scrabble-solver 2.18.1, MAGPIE 183bebc. */
const GROUPS = [
  { blanks: 0, passes: 30, scrabbleSolver: 1.2, magpie: 0.13 },
  { blanks: 1, passes: 5, scrabbleSolver: 13, magpie: 1.6 },
  { blanks: 2, passes: 3, scrabbleSolver: 71, magpie: 5 },
];

/** The fastest batch counts: it is past the compiler's warm-up, and least slowed by a busy neighbouring core. */
const BATCHES = 7;

const GAMES = 20;

interface Position {
  readonly board: string;
  readonly rack: string;
}

const lexicon = referenceLexicon();
const recorded = corpusPositions();

/** The part of the released solver that is measured. Its lexicon has a format of its own. */
interface ReleasedSolver {
  compileLexicon(name: string, words: Iterable<string>, withheld: Iterable<string>): Uint8Array;
  readLexicon(bytes: Uint8Array): unknown;
  findPlays(lexicon: unknown, board: string, rack: string, options: FindOptions): ReturnType<typeof findPlays>;
}

const released = await importReleasedRules<ReleasedSolver>('words/solver/index.ts');
const releasedLexicon = released.readLexicon(released.compileLexicon('released', publishedEnglish(), []));

/** Each turn of a game in which both sides make their strongest play. */
function selfPlay(seed: number) {
  const strongest: Chooser = (view, seat) => {
    const play = strongestPlay(lexicon, view.board, itemAt(view.players, seat).rack, { bag: bagCount(view) });
    return play ? { type: 'play', at: play.at, word: play.word } : { type: 'pass' };
  };
  return playMatch(lexicon, [strongest, strongest], seed).flatMap((state) => {
    if (state.turn === null) return [];
    return [{ board: state.board, rack: itemAt(state.players, state.turn).rack, bag: bagCount(state) }];
  });
}

/** CPU ms a game for each way of searching. They take turns on each game, so that a busy spell slows them alike. */
function race<Game>(games: readonly Game[], ways: readonly ((game: Game) => unknown)[]): number[] {
  const fastest = games.map(() => ways.map(() => Number.POSITIVE_INFINITY));
  for (let batch = 0; batch < BATCHES; batch++) {
    for (const [index, game] of games.entries()) {
      fastest[index] = ways.map((way, at) =>
        Math.min(
          itemAt(itemAt(fastest, index), at),
          cpuMs(() => way(game)),
        ),
      );
    }
  }
  return ways.map((_, at) => mean(fastest.map((times) => itemAt(times, at))));
}

function compareWithRelease(): void {
  const games = Array.from({ length: GAMES }, (_, seed) => selfPlay(seed));
  type Game = (typeof games)[number];
  const searcher = new Searcher(lexicon);
  const before = (game: Game) =>
    game.map(
      ({ board, rack, bag }) =>
        released.findPlays(releasedLexicon, board, rack, { top: 1, by: 'strength', bag }).plays[0],
    );
  const afresh = (game: Game) => game.map(({ board, rack, bag }) => strongestPlay(lexicon, board, rack, { bag }));
  const kept = (game: Game) => {
    searcher.load(EMPTY_BOARD);
    return game.map(({ rack, bag }) => {
      const play = searcher.strongest(rack, { bag });
      if (play) searcher.putDown(play);
      return play;
    });
  };
  const strengths = (way: typeof before): string =>
    games
      .flatMap(way)
      .map((play) => play?.strength)
      .join();
  if (strengths(afresh) !== strengths(before) || strengths(kept) !== strengths(before)) {
    throw new Error("The strongest plays differ from the release's.");
  }
  const [old = 0, fresh = 0, keeping = 0] = race(games, [before, afresh, kept]);
  const [oldList = 0, list = 0] = race(games, [
    (game) => game.map(({ board, rack }) => released.findPlays(releasedLexicon, board, rack, {}).count),
    (game) => game.map(({ board, rack }) => findPlays(lexicon, board, rack).count),
  ]);
  const row = (search: string, was: number, now: number, times: number) => ({
    search,
    [`released (${RELEASE})`]: was.toFixed(2),
    now: now.toFixed(2),
    'times as fast': (was / now).toFixed(2),
    target: target(`${times}×`, was >= times * now),
  });
  printTable(`Words: CPU ms per game of self-play (${GAMES} games, ${games.flat().length} turns)`, [
    row('the strongest play, each board read afresh', old, fresh, 2),
    row('the strongest play, on one Searcher', old, keeping, 2),
    row('all plays listed and sorted', oldList, list, 1),
  ]);
}

function ownPositions(blanks: number): Position[] {
  return playMatch(lexicon, ['expert', 'expert'], 1)
    .map(({ board, players, turn }) => ({ board, rack: itemAt(players, turn ?? 0).rack }))
    .filter(({ rack }) => /^[A-Z]{7}$/.test(rack))
    .map(({ board, rack }) => ({ board, rack: '?'.repeat(blanks) + rack.slice(blanks) }));
}

function time(positions: readonly Position[], passes: number, options: FindOptions): number {
  const run = (): void => {
    for (let pass = 0; pass < passes; pass++)
      for (const { board, rack } of positions) findPlays(lexicon, board, rack, options);
  };
  return Math.min(...Array.from({ length: BATCHES }, () => cpuMs(run))) / passes / positions.length;
}

compareWithRelease();

printTable(
  `Words: CPU ms per position (${recorded.length > 0 ? 'recorded positions' : "bots' games; set TAPROOM_CORPUS to compare with peers"})`,
  GROUPS.map(({ blanks, passes, scrabbleSolver, magpie }) => {
    const positions =
      recorded.length > 0 ? recorded.filter(({ rack }) => rack.split('?').length === blanks + 1) : ownPositions(blanks);
    const best = time(positions, passes, { top: 10 });
    return {
      blanks,
      positions: positions.length,
      'mean plays': Math.round(
        mean(positions.map(({ board, rack }) => findPlays(lexicon, board, rack, { top: 1 }).count)),
      ),
      'all scored, top 10 kept': best.toFixed(2),
      'the same, by strength': time(positions, passes, { top: 10, by: 'strength' }).toFixed(2),
      'all listed and sorted': time(positions, passes, { top: 0 }).toFixed(2),
      ...(recorded.length > 0 && {
        'scrabble-solver (recorded)': scrabbleSolver,
        'MAGPIE (recorded)': magpie,
        target: target('4× scrabble-solver', 4 * best <= scrabbleSolver),
      }),
    };
  }),
);
