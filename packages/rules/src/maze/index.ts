export { dwellOf } from './evolve.ts';
export { maze } from './maze.ts';
export { type Frame, Predictor, replayFrame } from './predictor.ts';
export type { MazeEvent, MazeMove, MazeOptions } from './schemas.ts';
export * from './sim/index.ts';
export { canPause, countdownLeft, type MazeState, seatsInPlay, TICK_MS, TICKS_PER_ADVANCE } from './state.ts';
