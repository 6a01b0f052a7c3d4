import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A position from a recorded game, with what two other solvers found in it. */
export interface CorpusPosition {
  readonly id: number;
  readonly board: string;
  readonly rack: string;
  readonly legalPlays: number;
  readonly sumOfScores: number;
  readonly topScore: number;
}

/** The positions in the folder that TAPROOM_CORPUS names; none if it is unset. */
export function corpusPositions(): CorpusPosition[] {
  const folder = process.env.TAPROOM_CORPUS;
  if (!folder) return [];
  const { positions } = JSON.parse(readFileSync(join(folder, 'words-positions.json'), 'utf8'));
  return positions.map((position: { board: string[] }) => ({ ...position, board: position.board.join('') }));
}
