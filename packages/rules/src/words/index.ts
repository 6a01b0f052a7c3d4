export * from './board.ts';
export * from './entry/index.ts';
export * from './play.ts';
export type { WordsEvent, WordsMove, WordsOptions } from './schemas.ts';
export * from './solver/index.ts';
export * from './state.ts';
export * from './tiles.ts';
export * from './word-list.ts';
