import { spell, type WrittenPlay } from '@taproom/rules/words';
import { type ReactNode, useRef } from 'react';
import { Choice } from '../../../ui/choice.tsx';
import { PlayRow, samePlay } from '../solver/play-row.tsx';
import styles from './helper.module.css';
import type { Order, Solving } from './use-solution.ts';

const ORDERS = [
  { value: 'score', label: 'Score' },
  { value: 'strength', label: 'Strength' },
] as const;

interface FoundPlaysProps {
  readonly solving: Solving;
  readonly order: Order;
  readonly previewed: WrittenPlay | undefined;
  onOrder(order: Order): void;
  onPreview(play: WrittenPlay): void;
  onPlay(play: WrittenPlay): void;
}

/** Every legal play for the rack, a page at a time. */
export function FoundPlays({ solving, order, previewed, onOrder, onPreview, onPlay }: FoundPlaysProps): ReactNode {
  const { solution, status, showMore, retry } = solving;
  const heading = useRef<HTMLHeadingElement>(null);
  if (status === 'failed') {
    return (
      <div className="stack">
        <p className="refusal" role="alert">
          The word list didn't load. Check your connection.
        </p>
        <button type="button" className="button" onClick={retry}>
          Try again
        </button>
      </div>
    );
  }
  if (!solution) return <p className={styles.empty}>Looking for plays…</p>;
  const { count, plays } = solution;
  const play = (chosen: WrittenPlay): void => {
    // The button is about to be removed, which would lose the keyboard focus.
    heading.current?.focus({ preventScroll: true });
    onPlay(chosen);
  };
  return (
    <section className={styles.found} aria-busy={status === 'searching'}>
      <header>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {count === 1 ? '1 play' : `${count.toLocaleString('en')} plays`}
        </h2>
        <Choice label="Order by" value={order} choices={ORDERS} onChange={onOrder} />
      </header>
      {count === 0 && <p className={styles.empty}>Nothing on this rack fits the board. Exchange or pass.</p>}
      {order === 'strength' && <p className="hint">Strength is the score plus the worth of the tiles you keep.</p>}
      <ol aria-label="Plays">
        {plays.map((found) => (
          <PlayRow
            key={`${found.at} ${found.word}`}
            play={found}
            showStrength={order === 'strength'}
            previewed={samePlay(found, previewed)}
            onPreview={() => onPreview(found)}
          >
            <button
              type="button"
              className={`button small ${samePlay(found, previewed) ? 'primary' : ''}`}
              aria-label={`Play ${spell(found.word)} at ${found.at}`}
              onClick={() => status === 'done' && play(found)}
            >
              Play
            </button>
          </PlayRow>
        ))}
      </ol>
      {plays.length < count && (
        <button type="button" className="button" onClick={showMore}>
          Show more
        </button>
      )}
    </section>
  );
}
