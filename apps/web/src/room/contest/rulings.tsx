/** Settling things without play: walkovers and withdrawals. */
import type { Contest, Fixture } from '@taproom/rules';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { isolate } from '../../ui/names.ts';
import { ShortName } from '../../ui/player-name.tsx';
import { useSession } from '../session.ts';
import styles from './contest.module.css';
import { useOwnIds } from './use-order-of-play.ts';
import { entrantName } from './wording.ts';

interface RulingProps {
  readonly name: string;
  readonly label: string;
  readonly warning: string;
  onConfirm(): void;
}

function Ruling({ name, warning, ...button }: RulingProps): ReactNode {
  return (
    <li>
      <ShortName name={name} />
      <ConfirmButton {...button} look="small" warning={`${isolate(name)} ${warning}`} />
    </li>
  );
}

/** Lets the host give the next fixture to one of those in it. */
export function Walkovers({ contest, fixture }: { readonly contest: Contest; readonly fixture: Fixture }): ReactNode {
  const { act } = useSession();
  const rest = fixture.entrants.length > 2 ? ', and the others share second place' : '';
  return (
    <details className={styles.more}>
      <summary>Give a walkover</summary>
      {/* Keyed by the count, so that a question about one fixture is never answered for the next. */}
      <ul key={contest.outcomes.length} className={styles.rulings} aria-label="Walkovers">
        {fixture.entrants.map((entrant) => (
          <Ruling
            key={entrant}
            name={entrantName(contest, entrant)}
            label="Walkover"
            warning={`wins the next game without playing it${rest}.`}
            onConfirm={() => act({ type: 'walkover', entrant })}
          />
        ))}
      </ul>
    </details>
  );
}

/** Lets the host withdraw anyone, and a guest those at their own screen. */
export function Withdrawals({ contest }: { readonly contest: Contest }): ReactNode {
  const { isHost, act } = useSession();
  const own = useOwnIds();
  const entrants = contest.entrants.filter(({ id, withdrawn }) => !withdrawn && (isHost || own.includes(id)));
  if (entrants.length === 0) return null;
  return (
    <details className={styles.more}>
      <summary>{isHost ? 'Withdraw someone' : 'Leave the contest'}</summary>
      <ul className={styles.rulings} aria-label="Withdrawals">
        {entrants.map(({ id, name }) => (
          <Ruling
            key={id}
            name={name}
            label="Withdraw"
            warning="gives up any games still to play, is placed last, and can't enter again."
            onConfirm={() => act({ type: 'withdraw', entrant: id })}
          />
        ))}
      </ul>
    </details>
  );
}
