/** How bots aim in the games where a dart's worth is plain to see. */
import { itemAt } from '../../lists.ts';
import { bedChances, expectation } from '../board/chances.ts';
import { BEDS, type Bed, centreOf, innerCentreOf, type Spot } from '../board/geometry.ts';
import type { ThrowerLevel } from '../match/players.ts';
import { SKILL_IDS, SKILLS } from '../throwing/skill.ts';
import { bedsOf } from './state.ts';

/** Bots that throw as well as people of each skill. */
export const SKILL_LEVELS: readonly ThrowerLevel[] = SKILL_IDS.map((id) => ({ id, ...SKILLS[id] }));

/** An aim, and what a dart thrown at it is worth on average. */
export interface Shot {
  readonly aim: Spot;
  readonly worth: number;
}

/** The places to aim in a number, each with its chance of every bed. */
export function aimsAt(number: number, sigma: number): { aim: Spot; chances: Float64Array }[] {
  const aims = [...bedsOf(number).map(centreOf), ...(number === 25 ? [] : [innerCentreOf(number)])];
  return aims.map((aim) => ({ aim, chances: bedChances(aim, sigma) }));
}

/** The best of some aims, given what each bed is worth. The first wins a tie. */
export function bestShot(aims: ReturnType<typeof aimsAt>, worthOf: (bed: Bed) => number): Shot {
  const values = BEDS.map(worthOf);
  const worths = aims.map(({ chances }) => expectation(chances, values));
  const worth = Math.max(...worths);
  return { aim: itemAt(aims, worths.indexOf(worth)).aim, worth };
}
