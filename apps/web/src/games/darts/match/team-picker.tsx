import { shuffled } from '@taproom/rules';
import { MAX_TEAMS, type MatchSeatOptions } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { Choice } from '../../../ui/choice.tsx';
import { ShortName } from '../../../ui/player-name.tsx';
import type { SeatsProps } from '../../game-module.ts';
import { teamName } from './describe.ts';
import { tint } from './side.tsx';
import styles from './team-picker.module.css';

type Team = number | null;
type Seat = SeatsProps<MatchSeatOptions>['seats'][number];

const TEAMS: readonly Team[] = [...Array.from({ length: MAX_TEAMS }, (_, team) => team), null];

function titleOf(team: Team): string {
  return team === null ? 'On their own' : teamName(team);
}

function teamOf({ options }: Seat): Team {
  return options.team ?? null;
}

function splitsFor(players: number): { value: number; label: string }[] {
  const counts = [2, 3, 4].filter((count) => count < players);
  const splits = counts.map((value) => ({ value, label: 2 * value === players ? 'Pairs' : `${value} teams` }));
  return [{ value: 0, label: 'None' }, ...splits];
}

function Member({ seat, index }: { readonly seat: Seat; readonly index: number }): ReactNode {
  const { name, onChange } = seat;
  return (
    <li className={styles.member} style={tint(index)}>
      <ShortName name={name} />
      {onChange && (
        <select
          aria-label={`Team of ${name}`}
          value={TEAMS.indexOf(teamOf(seat))}
          onChange={({ target }) => onChange({ team: TEAMS[target.selectedIndex] ?? null })}
        >
          {TEAMS.map((team, at) => (
            <option key={team} value={at}>
              {titleOf(team)}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}

/** Splits the seats into teams: in seat order, by lot, or one name at a time. */
export default function TeamPicker({ seats, isHost }: SeatsProps<MatchSeatOptions>): ReactNode {
  const inUse = TEAMS.filter((team) => seats.some((seat) => teamOf(seat) === team));
  const count = inUse.filter((team) => team !== null).length;
  const assign = (teams: readonly Team[]): void => {
    for (const [index, seat] of seats.entries()) {
      if (teams[index] !== teamOf(seat)) seat.onChange?.({ team: teams[index] ?? null });
    }
  };
  const dealt = (teams: number): Team[] => seats.map((_, index) => (teams === 0 ? null : index % teams));
  return (
    <div className="stack">
      {isHost && (
        <Choice
          label="Split into"
          value={count}
          choices={splitsFor(seats.length)}
          onChange={(teams) => assign(dealt(teams))}
        />
      )}
      {count > 0 && (
        <div className={styles.teams}>
          {inUse.map((team) => (
            <section key={team} className={styles.team}>
              <h3>{titleOf(team)}</h3>
              <ul aria-label={titleOf(team)}>
                {seats.map(
                  (seat, index) => teamOf(seat) === team && <Member key={seat.id} seat={seat} index={index} />,
                )}
              </ul>
            </section>
          ))}
        </div>
      )}
      {isHost && count > 0 && (
        <div className="cluster">
          <button
            type="button"
            className="button small"
            onClick={() => assign(shuffled(dealt(Math.max(2, count)), Math.random))}
          >
            Draw lots
          </button>
          <span className="hint">Or tap a name to move it.</span>
        </div>
      )}
    </div>
  );
}
