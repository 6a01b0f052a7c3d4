export {
  type Bed,
  bedAt,
  centreOf,
  distanceFromBull,
  NUMBERS,
  polarSpot,
  roundSpot,
  type Spot,
  scoreOf,
  WIRES,
} from './board.ts';
export { checkout } from './checkout.ts';
export { darts } from './darts.ts';
export * from './optimal/index.ts';
export type {
  Dart,
  DartsEvent,
  DartsMove,
  DartsOptions,
  DartsSeatOptions,
  ThrownDart,
} from './schemas.ts';
export * from './simulator/index.ts';
export { SKILL_IDS, SKILLS, STEADY_SIGMA } from './skill.ts';
export {
  allVisits,
  type DartsState,
  dartsInHand,
  lastVisit,
  nearestTheBull,
  positionOf,
  seatOnTurn,
  undoPoint,
} from './state.ts';
export { type Stats, statsOf } from './stats.ts';
export { bedInWords, bedLabel, parseTarget } from './target.ts';
export { readBust, readTotal, type TotalReading } from './totals.ts';
export { DARTS_PER_VISIT, type Visit } from './visit.ts';
