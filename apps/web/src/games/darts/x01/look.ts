import { itemAt } from '@taproom/rules';
import { checkoutFor, type DartsState, dartsBeforeIn, remainingAfter, scoreOf, x01Rules } from '@taproom/rules/darts';
import { lazy } from 'react';
import { lazyPart } from '../../../ui/lazy-part.tsx';
import type { Look } from '../match/look.ts';
import { callAfterVisit } from './calls.ts';
import { announcement, callFor, totalLabel } from './commentary.ts';
import { Scores } from './scores.tsx';

/** How x01 is shown and called. */
export const look: Look<DartsState> = {
  rules: x01Rules,
  Scores,
  Scorer: lazy(() => import('./scorer/scorer.tsx')),
  StatsPanel: lazy(() => import('./analysis/stats-panel.tsx')),
  VisitBoard: lazyPart(() => import('./visit-board.tsx')),
  askCoach: (state, seat) => (analyst) => analyst.advise(state, seat),
  firstAim(state, seat) {
    const bed = checkoutFor(state, seat)?.[0];
    return { bed: bed ?? 'T20', isOutlined: bed !== undefined };
  },
  noteOn({ state }, visit, dart) {
    const { hit } = itemAt(visit.darts, dart);
    const { multiplier, points } = scoreOf(hit);
    if (dart < dartsBeforeIn(state, visit) && points > 0) return { worth: 'void', figure: '=0', note: 'not in yet' };
    return { worth: 'counts', figure: multiplier > 1 || hit === 'BULL' ? `=${points}` : undefined };
  },
  enteredLabel(visit) {
    const { from, points, end } = visit;
    if (points > 0) return `${from} → ${remainingAfter(visit)}`;
    return `${end === 'bust' ? 'Back to' : 'No score, still'} ${from}`;
  },
  totalLabel,
  callFor,
  finishLabel: ({ points }) => `${points} checkout`,
  announcement,
  callAfterVisit,
  columns: ['Score', 'Left'],
  cellsOf: (visit) => [totalLabel(visit), visit.end === 'win' ? 'Out' : remainingAfter(visit)],
  remarkOn({ state }, visit) {
    const beforeIn = dartsBeforeIn(state, visit);
    return beforeIn > 0 ? `${beforeIn} before a double` : '';
  },
};
