import type { Reply } from '@taproom/protocol';
import type { Night } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { fetchNight } from '../../api.ts';
import { DeadEnd, Waiting } from '../../ui/page.tsx';
import { countOf, dayOf, titleOf } from '../book/wording.ts';
import { HonoursPage } from '../contest/honours-page.tsx';
import { nightLine, nightPath } from './night-words.ts';
import styles from './results.module.css';

/** How a night ended. Looking at it does not join the room. */
export default function NightPage({ code, id }: { readonly code: string; readonly id: string }): ReactNode {
  const [answer, setAnswer] = useState<Reply<{ readonly body: Night }> | null>(null);
  useEffect(() => {
    void fetchNight(code, id).then(setAnswer);
  }, [code, id]);
  if (!answer) return <Waiting>Fetching the night…</Waiting>;
  if (!answer.ok) return <DeadEnd title="Can't show that night">{answer.error.message}</DeadEnd>;
  const night = answer.body;
  return (
    <HonoursPage
      code={code}
      path={nightPath(code, night)}
      headline={nightLine(night)}
      detail={`${countOf(night.resultCount, 'game')} · ${night.games.map(titleOf).join(', ')} · ${dayOf(night.finishedAt)}`}
      finishers={night.rows.filter(({ wins }) => wins > 0)}
    >
      <ol className={styles.nightRows} aria-label="Wins that night">
        {night.rows.map(({ regular, name, wins, played }) => (
          <li key={`${regular} ${name}`}>
            <bdi>{name}</bdi>
            <span>
              <strong>{countOf(wins, 'win')}</strong> from {played}
            </span>
          </li>
        ))}
      </ol>
    </HonoursPage>
  );
}
