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
} from './board/geometry.ts';
export { aimInWords, aimLabel, bedInWords, bedLabel, parseAim, parseTarget } from './board/target.ts';
export { pickInWords } from './match/picks.ts';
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
} from './match/state.ts';
export { SKILL_IDS, SKILLS, STEADY_SIGMA } from './throwing/skill.ts';
export { checkout } from './x01/checkout.ts';
export * from './x01/optimal/index.ts';
export type {
  Dart,
  DartsEvent,
  DartsMove,
  DartsOptions,
  DartsSeatOptions,
  PickedBy,
  ThrownDart,
} from './x01/schemas.ts';
export * from './x01/simulator/index.ts';
export { type Stats, statsOf } from './x01/stats.ts';
export { readBust, readTotal, type TotalReading } from './x01/totals.ts';
export { DARTS_PER_VISIT, intendedSpot, type Visit } from './x01/visit.ts';
export { darts } from './x01/x01.ts';
