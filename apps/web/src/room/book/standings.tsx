import { ranked, type TableRow } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { LISTINGS } from '../../games/registry.ts';
import { Choice } from '../../ui/choice.tsx';
import { useSession } from '../session.ts';
import styles from './lists.module.css';
import { Who } from './who.tsx';

const OUTCOMES: Readonly<Record<string, string>> = { W: 'won', D: 'shared', L: 'lost' };

/** The last few outcomes, oldest first. */
export function Form({ form }: { readonly form: string }): ReactNode {
  const label = [...form].map((letter) => OUTCOMES[letter]).join(', ') || 'none yet';
  return (
    <span className={styles.form} role="img" aria-label={label}>
      {[...form].map((letter, index) => (
        <span key={index} data-outcome={letter}>
          {letter}
        </span>
      ))}
    </span>
  );
}

interface StandingsProps {
  readonly label: string;
  /** Best first. */
  readonly rows: readonly TableRow[];
  /** By id, the last names of any who have retired since. */
  readonly formerNames?: ReadonlyMap<string | null, string>;
}

/** A table of regulars. Those who are level share a position. */
export function Standings({ label, rows, formerNames }: StandingsProps): ReactNode {
  const { room, you } = useSession();
  const yours = room.regulars.find(({ owner }) => owner === you)?.id;
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          <th scope="col" className={styles.position}>
            <span className="visually-hidden">Position</span>
          </th>
          <th scope="col">Name</th>
          <th scope="col" className={styles.played}>
            Played
          </th>
          <th scope="col" className={styles.won}>
            Won
          </th>
          <th scope="col" className={styles.recent}>
            Form
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ regular, played, wins, form }) => (
          <tr key={regular} data-yours={regular === yours || undefined}>
            <td className={styles.position}>
              {rows.findIndex((row) => row.wins === wins && row.played === played) + 1}
            </td>
            <th scope="row">
              <Who regular={regular} name={formerNames?.get(regular) ?? ''} />
            </th>
            <td className={styles.played}>{played}</td>
            <td className={styles.won}>{wins}</td>
            <td className={styles.recent}>
              <Form form={form} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A season's table, for all games or for one that was played in it. */
export function SeasonTable({
  table,
  ...rest
}: Omit<StandingsProps, 'rows'> & { readonly table: readonly TableRow[] }): ReactNode {
  const [picked, setPicked] = useState<string | null>(null);
  const games = LISTINGS.filter(({ id }) => table.some(({ game }) => game === id));
  const game = games.find(({ id }) => id === picked)?.id ?? null;
  const choices = [{ value: null, label: 'Overall' }, ...games.map(({ id, title }) => ({ value: id, label: title }))];
  return (
    <>
      {games.length > 1 && <Choice label="Game" value={game} choices={choices} onChange={setPicked} />}
      <Standings rows={ranked(table, game)} {...rest} />
    </>
  );
}
