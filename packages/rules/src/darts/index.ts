export {
  type Bed,
  bedAt,
  centreOf,
  distanceFromBull,
  isInnerSingle,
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
export { pickInWords } from './picks.ts';
export type {
  Dart,
  DartsEvent,
  DartsMove,
  DartsOptions,
  DartsSeatOptions,
  PickedBy,
  ThrownDart,
} from './schemas.ts';
export * from './simulator/index.ts';
export { SKILL_IDS, SKILLS, STEADY_SIGMA } from './skill.ts';
export {
  allVisits,
  type DartsState,
  dartsBeforeIn,
  dartsInHand,
  lastVisit,
  nearestTheBull,
  positionOf,
  seatOnTurn,
  undoPoint,
} from './state.ts';
export { type Stats, statsOf } from './stats.ts';
export { aimInWords, aimLabel, bedInWords, bedLabel, parseAim, parseTarget } from './target.ts';
export { readBust, readTotal, type TotalReading } from './totals.ts';
export { DARTS_PER_VISIT, intendedSpot, type Visit } from './visit.ts';
