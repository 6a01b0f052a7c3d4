export { type ChoicesAndLuck, type CostlyAim, choicesAndLuck } from './choices-and-luck.ts';
export { type Advice, coach } from './coach.ts';
export { type Contender, headToHead } from './head-to-head.ts';
export { expectedTurns, freshStance, policyFor } from './policy.ts';
export { bestShot, type Shot, shotInWords } from './shot.ts';
export { winChances } from './win-chances.ts';
