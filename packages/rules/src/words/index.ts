export * from './board.ts';
export { bracketed, packed } from './brackets.ts';
export { CHALLENGE_BONUS } from './decide.ts';
export { decodeWords } from './decode-words.ts';
export { fromBrackets, spell, toBrackets } from './digraphs.ts';
export { duplicate } from './duplicate/duplicate.ts';
export type { DuplicateEvent, DuplicateMove, DuplicateOptions } from './duplicate/schemas.ts';
export {
  type Attempt,
  bestTotal,
  type DuplicateState,
  type Entry,
  REVEAL_MS,
  type Reveal,
  seatsThinking,
  shareOf,
} from './duplicate/state.ts';
export * from './entry/index.ts';
export { readGcg } from './gcg/read.ts';
export * from './languages.ts';
export { describeTurn } from './latest-moves.ts';
export { splitTileFault } from './move-checks.ts';
export * from './play.ts';
export { type Chances, chancesThrough, turningPoints, withEndgames } from './review/chances.ts';
export { type DeeperLook, lookDeeper } from './review/look-deeper.ts';
export { type PastTurn, turnsOf } from './review/turns.ts';
export { accuracyOf, judgeTurn, type Verdict, weighAttempt } from './review/verdict.ts';
export type { WordsEvent, WordsMove, WordsOptions } from './schemas.ts';
export { goingOutFactor, OVERTIME_POINTS_PER_MINUTE } from './settle.ts';
export type { ScoredMove } from './simulation/choices.ts';
export * from './solver/index.ts';
export * from './state.ts';
export { type TileSet, tileSet, tileSetOf } from './tile-set.ts';
export * from './tiles.ts';
export * from './word-list.ts';
export { words } from './words.ts';
