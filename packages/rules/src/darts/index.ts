/** Darts. Imports run one way: each game → pub (but for x01) → match → throwing → board. */
export { oneDart } from './board/chances.ts';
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
export type { Heat } from './board/heat.ts';
export { aimInWords, aimLabel, bedInWords, bedLabel, isThrownAway, parseAim, parseTarget } from './board/target.ts';
export {
  aroundTheClock,
  CLOCK_TARGETS,
  type ClockOptions,
  type ClockState,
  type ClockVisit,
  clockTarget,
} from './clock/clock.ts';
export { type CricketAdvice, type CricketReason, cricketCoach, reasonInWords } from './cricket/coach.ts';
export { cricket } from './cricket/cricket.ts';
export { BIG_VISIT, CRICKET_NUMBERS, MARKS_TO_CLOSE, MOST_MARKS } from './cricket/marks.ts';
export { type CricketOptions, type CricketState, type CricketVisit, isDead } from './cricket/state.ts';
export { killer } from './killer/killer.ts';
export {
  bedsOn,
  isAlive,
  type KillerOptions,
  type KillerState,
  type KillerVisit,
  livesTaken,
  MOST_LIVES,
  type Strike,
} from './killer/state.ts';
export { contenders } from './match/bull-off.ts';
export { counted } from './match/counted.ts';
export type { PickedBy } from './match/events.ts';
export { visitInWords } from './match/latest-moves.ts';
export { pickInWords } from './match/picks.ts';
export type { DartsGame, EventOf, VisitOf } from './match/rules.ts';
export type { DartsMove, MatchSeatOptions } from './match/schemas.ts';
export { hasTeams, MAX_TEAMS, seatsToCome, sideOf, sidesOf } from './match/sides.ts';
export type { MatchOptions } from './match/state.ts';
export {
  allVisits,
  awaitsBullCall,
  DARTS_PER_VISIT,
  dartsInHand,
  lastVisit,
  latestVisit,
  MATCH_LIMITS,
  type MatchState,
  type MatchVisit,
  nearestTheBull,
  roundOf,
  seatOnTurn,
  visitCount,
} from './match/state.ts';
export { undoPoint } from './match/undo.ts';
export { dartsInLeg, hasSeveralLegs, legName, type WonLeg, wonLeg } from './match/won-leg.ts';
export type { Statistic } from './pub/figures.ts';
export type { PubGame } from './pub/game.ts';
export { bedsOf, type CountedVisit, type LiveBed, type PubState, totalOf } from './pub/state.ts';
export { shanghai } from './shanghai/shanghai.ts';
export {
  hitsOf,
  lackingBeds,
  MOST_SHANGHAI_ROUNDS,
  type ShanghaiOptions,
  type ShanghaiState,
  type ShanghaiVisit,
} from './shanghai/state.ts';
export { aimedBed, type Dart, intendedSpot, type ThrownDart } from './throwing/dart.ts';
export { SKILL_IDS, SKILLS, STEADY_SIGMA } from './throwing/skill.ts';
export { checkout } from './x01/checkout.ts';
export { type EvenStarts, evenStarts } from './x01/handicap/even-starts.ts';
export type { Strength } from './x01/handicap/strength.ts';
export * from './x01/optimal/index.ts';
export { x01Rules } from './x01/rules.ts';
export {
  type DartsEvent,
  type DartsOptions,
  type DartsSeatOptions,
  START_SCORES,
} from './x01/schemas.ts';
export { lowestScore } from './x01/scoring.ts';
export * from './x01/simulator/index.ts';
export { checkoutFor, type DartsState, dartsBeforeIn, lastDartCounts, positionOf } from './x01/state.ts';
export { type Stats, statsOf } from './x01/stats.ts';
export { readBust, readTotal, type TotalReading } from './x01/totals.ts';
export { isMaximum, isTon, remainingAfter, type Visit } from './x01/visit.ts';
export { darts } from './x01/x01.ts';
