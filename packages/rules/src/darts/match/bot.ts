import type { Bot } from '../../game.ts';
import type { Random } from '../../random.ts';
import type { Spot } from '../board/geometry.ts';
import type { DartsMove } from './schemas.ts';
import type { MatchState } from './state.ts';

const PAUSE_BETWEEN_DARTS_MS = 1000;
/** Long enough to read the visit before. */
const PAUSE_BEFORE_VISIT_MS = 1800;

/** Picks where a seat's next dart in a leg should go. */
export type AimFor<State> = (
  view: State,
  seat: number,
  level: string,
  random: Random,
  isTimeUp?: () => boolean,
) => Spot;

/** A bot that aims like this. Its darts are simulated, with its seat's scatter, whatever the others throw. */
export function botAiming<State extends MatchState>(aimFor: AimFor<State>): Bot<State, DartsMove, unknown> {
  return {
    pause: (view) => (view.visit?.thrown ? PAUSE_BETWEEN_DARTS_MS : PAUSE_BEFORE_VISIT_MS),
    choose(view, seat, level, random, _resources, isTimeUp) {
      if (view.phase === 'bull-off') return { type: 'throw', target: 'BULL' };
      const [x, y] = aimFor(view, seat, level, random, isTimeUp);
      return { type: 'throw', aim: { x, y } };
    },
  };
}
