export * from './check.ts';
export type * from './game.ts';
export * from './lists.ts';
export * from './random.ts';
export * from './result.ts';
