/** Every play generated and scored, on the recorded positions if TAPROOM_CORPUS is set, and otherwise on bots' games. */
import { itemAt } from '../packages/rules/src/lists.ts';
import { playMatch } from '../packages/rules/src/testing/words-match.ts';
import { type FindOptions, findPlays } from '../packages/rules/src/words/solver/index.ts';
import { referenceLexicon } from '../tests/support/lexicon.ts';
import { corpusPositions } from '../tests/support/words-positions.ts';
import { cpuMs, mean, printTable, target } from './report.ts';

/** Mean CPU ms on the recorded positions, measured apart on this class of machine: scrabble-solver 2.18.1, MAGPIE 183bebc. */
const GROUPS = [
  { blanks: 0, passes: 30, scrabbleSolver: 1.2, magpie: 0.13 },
  { blanks: 1, passes: 5, scrabbleSolver: 13, magpie: 1.6 },
  { blanks: 2, passes: 3, scrabbleSolver: 71, magpie: 5 },
];

/** The fastest batch counts: it is past the compiler's warm-up, and least slowed by a busy neighbouring core. */
const BATCHES = 7;

interface Position {
  readonly board: string;
  readonly rack: string;
}

const lexicon = referenceLexicon();
const recorded = corpusPositions();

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
