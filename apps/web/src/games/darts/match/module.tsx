import { type DartsMove, type EventOf, type MatchSeatOptions, type MatchState, wonLeg } from '@taproom/rules/darts';
import type { ComponentType } from 'react';
import { lazyPart } from '../../../ui/lazy-part.tsx';
import type { GameModule } from '../../game-module.ts';
import { DartsPoster } from '../poster.tsx';
import type { Look, Looked } from './look.ts';
import { shownVisit } from './shown-darts.ts';
import { Table } from './table.tsx';

const DWELL_MS = { step: 900, visit: 1700, maximum: 2800 };

type Module<State extends MatchState> = GameModule<
  State,
  DartsMove,
  EventOf<State>,
  State['options'],
  MatchSeatOptions
>;

/** A darts game's rules, art, table and history in the browser. The lobby's forms are left to the game. */
export function matchModule<State extends MatchState>(
  look: Look<State>,
): Pick<Module<State>, 'rules' | 'Art' | 'Table' | 'History' | 'dwell'> {
  const History: ComponentType<Looked<State>> = lazyPart<Looked<State>>(() => import('./history.tsx'));
  return {
    rules: look.rules,
    Art: DartsPoster,
    Table: (props) => <Table {...props} look={look} />,
    History: (props) => <History {...props} look={look} />,
    dwell(event, after) {
      const visit = shownVisit(after);
      if (event.type === 'leg' || event.type === 'undo') return DWELL_MS.visit;
      if (wonLeg(after)) return DWELL_MS.maximum;
      if (!visit?.end) return DWELL_MS.step;
      return look.callFor(visit)?.kind === 'maximum' ? DWELL_MS.maximum : DWELL_MS.visit;
    },
  };
}
