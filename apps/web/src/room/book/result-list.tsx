import type { BookResult } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import styles from './lists.module.css';
import { Reading } from './notices.tsx';
import { ReplayLink } from './replay-link.tsx';
import { useBook } from './use-book.ts';
import { Who } from './who.tsx';
import { dayOf, figureOf, ordinalOf, titleOf } from './wording.ts';

const SHOWN = { first: 20, more: 100 };

function Result({ result }: { readonly result: BookResult }): ReactNode {
  const { id, game, finishedAt, places, winners, figures } = result;
  const figure = useBook().page.figures[game];
  // A game whose figure is its score needs only one column.
  const hasFigures = places.some(({ score }, seat) => (figures[seat] ?? score) !== score);
  const lines = places.map((place, seat) => ({ ...place, seat })).sort((a, b) => a.place - b.place);
  return (
    <li className={styles.result}>
      <div className={styles.resultHead}>
        <p>
          <strong>{titleOf(game)}</strong> <span className={styles.caption}>{dayOf(finishedAt)}</span>
        </p>
        <ReplayLink savedGame={id} label={`Replay ${titleOf(game)}, ${dayOf(finishedAt)}`} />
      </div>
      <p className={styles.columns}>{hasFigures ? `${figure} · Final score` : 'Final score'}</p>
      <ol>
        {lines.map(({ seat, place, regular, name, score }) => {
          const own = figures[seat] ?? null;
          return (
            <li key={seat} data-won={winners.includes(seat) || undefined}>
              <span className={styles.caption}>{ordinalOf(place)}</span>
              <Who regular={regular} name={name} isBot={regular === null} />
              <span className={styles.caption}>{hasFigures && own !== null && figureOf(own)}</span>
              <span>{figureOf(score)}</span>
            </li>
          );
        })}
      </ol>
    </li>
  );
}

/** Results, newest first, a few at a time. With no `results` it lists them all, fetching older ones as they are wanted. */
export function ResultList({ results }: { readonly results?: readonly BookResult[] }): ReactNode {
  const [shown, setShown] = useState(SHOWN.first);
  const book = useBook((shelf) => results !== undefined || shelf.results.length > shown);
  const listed = results ?? book.results;
  return (
    <>
      <ol className={styles.results} aria-label="Results">
        {listed.slice(0, shown).map((result) => (
          <Result key={result.id} result={result} />
        ))}
      </ol>
      {book.isShort && <Reading />}
      {listed.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + SHOWN.more)}>
          Show older results
        </button>
      )}
    </>
  );
}
