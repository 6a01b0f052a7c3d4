import { type Contest, upcomingFixtures } from '@taproom/rules';
import type { ReactNode } from 'react';
import { NamesTogether } from '../../ui/player-name.tsx';
import { ScrollArea } from '../../ui/scroll-area.tsx';
import { Bracket } from './bracket.tsx';
import styles from './contest.module.css';
import { titleOfGame } from './contest-games.ts';
import { ScoreTable } from './score-table.tsx';
import { listEntrants } from './wording.ts';

/** What a bracket or a table is drawn from. */
export interface StandingsProps {
  readonly contest: Contest;
  /** The entrants at this device. */
  readonly own: readonly number[];
  /** The entrants who are on. */
  readonly on: readonly number[];
  /** For a television, where everything has to fit. */
  readonly large?: boolean;
}

/** A contest as it stands: its bracket, table or queue. */
export function Standings(props: StandingsProps): ReactNode {
  const { contest, large } = props;
  const isKnockout = contest.format === 'knockout';
  const body = (
    <NamesTogether value={contest.entrants.map(({ name }) => name)}>
      {isKnockout ? <Bracket {...props} /> : <ScoreTable {...props} />}
    </NamesTogether>
  );
  if (large) return body;
  const label = isKnockout ? 'Bracket' : contest.format === 'winner-stays' && !contest.placings ? 'Queue' : 'Table';
  return (
    <ScrollArea label={label} className={styles.standings}>
      {body}
    </ScrollArea>
  );
}

/** The heats that are left in a medley's present game, if it has more than one. */
export function Heats({ contest }: { readonly contest: Contest }): ReactNode {
  const upcoming = upcomingFixtures(contest);
  const stage = upcoming[0]?.stage ?? -1;
  const setting = contest.stages[stage];
  const heats = upcoming.filter((fixture) => fixture.stage === stage);
  if (!setting || heats.length < 2) return null;
  const played = contest.outcomes.filter((outcome) => outcome.stage === stage).length;
  return (
    <ol className={styles.heats} aria-label={`Heats of ${titleOfGame(setting)}`}>
      {heats.map(({ entrants }, index) => (
        <li key={entrants[0]}>
          <b>Heat {played + index + 1}</b> {listEntrants(contest, entrants)}
        </li>
      ))}
    </ol>
  );
}
