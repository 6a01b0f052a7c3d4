export {
  type Bed,
  bedAt,
  centreOf,
  distanceFromBull,
  NUMBERS,
  polarSpot,
  type Spot,
  scoreOf,
  WIRES,
} from './board.ts';
export { checkout } from './checkout.ts';
export { darts } from './darts.ts';
export type {
  Dart,
  DartsEvent,
  DartsMove,
  DartsOptions,
  DartsSeatOptions,
} from './schemas.ts';
export { SKILL_IDS, SKILLS } from './skill.ts';
export { type DartsState, dartsInHand, lastVisit, nearestTheBull, seatOnTurn, threeDartAverage } from './state.ts';
export { bedInWords, bedLabel, parseTarget } from './target.ts';
export { DARTS_PER_VISIT, type Visit } from './visit.ts';
