export * from './appraisal.ts';
export { type CgpGame, isCgp, writeCgp } from './cgp.ts';
export * from './position.ts';
export * from './rack.ts';
export { readPlay } from './typed-play.ts';
export * from './warnings.ts';
