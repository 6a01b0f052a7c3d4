import { findRegular, headToHead, type Regular, type RegularId } from '@taproom/rules';
import { type ReactNode, useMemo } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { LISTINGS } from '../../games/registry.ts';
import { paletteColour } from '../../ui/player-name.tsx';
import { useSession } from '../session.ts';
import { type BookPlace, bookPath } from './address.ts';
import styles from './book.module.css';
import { Reading } from './notices.tsx';
import { RegularPicker } from './regular-picker.tsx';
import { ResultList } from './result-list.tsx';
import { useWholeBook } from './use-book.ts';
import { Who } from './who.tsx';
import { countOf } from './wording.ts';

function Meetings({ a, b }: { readonly a: Regular; readonly b: Regular }): ReactNode {
  const { results, isShort } = useWholeBook();
  const meetings = useMemo(() => headToHead(results, a.id, b.id), [results, a.id, b.id]);
  if (isShort) return <Reading />;
  if (meetings.length === 0) return <p className="hint">These two have yet to play each other.</p>;
  const timesAhead = (regular: RegularId | null, game?: string): number =>
    meetings.filter(({ ahead, result }) => ahead === regular && (!game || result.game === game)).length;
  const games = LISTINGS.filter(({ id }) => meetings.some(({ result }) => result.game === id));
  return (
    <>
      <div className={styles.versus}>
        <div className={styles.sides}>
          {[a, b].map(({ id, name, colour }) => (
            <div key={id}>
              <strong style={{ color: paletteColour(colour) }}>{timesAhead(id)}</strong>
              <Who regular={id} name={name} />
            </div>
          ))}
        </div>
        <ul aria-label="By game">
          {games.map(({ id, title }) => (
            <li key={id}>
              <b>{timesAhead(a.id, id)}</b> {title} <b>{timesAhead(b.id, id)}</b>
            </li>
          ))}
        </ul>
        <p>
          Who finished ahead in {countOf(meetings.length, 'game')}
          {timesAhead(null) > 0 && `, with ${timesAhead(null)} level`}
        </p>
      </div>
      <ResultList results={meetings.map(({ result }) => result)} />
    </>
  );
}

/** Any two regulars against each other, over every season. It starts from this device's own. */
export function HeadToHeadTab(): ReactNode {
  const { room, you } = useSession();
  const [query] = useSearchParams();
  const [, navigate] = useLocation();
  const { regulars } = room;
  const a = findRegular(room, query.get('a')) ?? regulars.find(({ owner }) => owner === you) ?? regulars[0];
  const others = regulars.filter((regular) => regular !== a);
  const b = others.find(({ id }) => id === query.get('b')) ?? others[0];
  if (!a || !b) return <p className="card hint">Head to head takes two regulars. Finish a game with a friend.</p>;
  const pick = (pair: BookPlace): void => navigate(bookPath(room.code, { tab: 'Versus', ...pair }), { replace: true });
  return (
    <section className="card stack">
      <h2>Head to head</h2>
      <div className={styles.sides}>
        <RegularPicker
          label="Regular"
          regulars={regulars}
          value={a.id}
          onChange={(id) => pick({ a: id, b: id === b.id ? a.id : b.id })}
        />
        <RegularPicker
          label="Against"
          regulars={regulars}
          value={b.id}
          onChange={(id) => pick({ a: id === a.id ? b.id : a.id, b: id })}
        />
      </div>
      <Meetings key={`${a.id} ${b.id}`} a={a} b={b} />
    </section>
  );
}
