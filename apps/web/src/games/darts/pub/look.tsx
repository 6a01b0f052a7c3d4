/** The look of the games that are scored dart by dart, from the little in which they differ. */
import { itemAt } from '@taproom/rules';
import {
  type Bed,
  lastVisit,
  type PubGame,
  type PubState,
  seatOnTurn,
  type VisitOf,
  visitInWords,
  wonLeg,
} from '@taproom/rules/darts';
import { lazy } from 'react';
import { announce, callAfterLeg, dartInWords } from '../match/commentary.ts';
import type { Look, Shown } from '../match/look.ts';
import type { BedKey } from './bed-pad.tsx';
import { LiveBeds } from './live-beds.tsx';
import { Scorer } from './scorer.tsx';

const StatsPanel = lazy(() => import('./stats-panel.tsx'));

type Own = 'Scores' | 'totalLabel' | 'callFor' | 'columns' | 'cellsOf';

/** What one of these games has of its own. */
export interface PubLook<State extends PubState>
  extends Pick<Look<State>, Own>,
    Partial<Pick<Look<State>, 'askCoach' | 'unitOf' | 'noteOn' | 'finishLabel' | 'remarkOn' | 'Lights'>> {
  readonly rules: PubGame<State>;
  /** A real board's keys for a seat's next dart, in rows. */
  keysFor(game: Shown<State>, seat: number): readonly (readonly BedKey[])[];
  /** What the caller says for a visit that has ended, and to whoever is next. */
  spoken(game: Shown<State>, visit: VisitOf<State>): string;
}

/** A whole look. */
export function pubLook<State extends PubState>({ keysFor, spoken, ...own }: PubLook<State>): Look<State> {
  const { rules } = own;
  return {
    Scorer: (props) => (
      <Scorer
        {...props}
        keys={keysFor(
          { state: props.thrower.predicted, players: props.players },
          seatOnTurn(props.thrower.predicted) ?? 0,
        )}
      />
    ),
    StatsPanel: ({ state, players }) => (
      <StatsPanel state={state} players={players} statistics={rules.statistics(state)} />
    ),
    Lights: ({ state }) => <LiveBeds rules={rules} state={state} />,
    firstAim(state, seat) {
      const bed: Bed = rules.liveBeds(state, seat).find(({ use }) => use !== 'harm')?.bed ?? 'BULL';
      return { bed, isOutlined: false };
    },
    noteOn: (_game, visit, dart) => ({ worth: itemAt(visit.counts, dart) > 0 ? 'counts' : 'blank' }),
    announcement: (state, players) =>
      announce(state, players, (visit, name) => {
        const dart = visit.darts.at(-1);
        const outcome = `${name} ${visitInWords(visit, rules.describeVisit)}.`;
        if (!dart || visit.end === 'timeout' || visit.end === 'resigned') return outcome;
        return `${name} ${dartInWords(dart)}. ${visit.end ? outcome : `Dart ${visit.thrown}.`}`;
      }),
    callAfterVisit(state, players) {
      const visit = lastVisit(state);
      if (wonLeg(state)) return callAfterLeg(state, players);
      return visit ? spoken({ state, players }, visit) : '';
    },
    ...own,
  };
}
