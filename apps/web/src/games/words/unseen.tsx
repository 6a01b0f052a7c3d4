import { BLANK, bagCount, spell, tileSetOf, unseenTiles, type WordsState } from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { tileCount } from './commentary.ts';
import styles from './pickers.module.css';

interface UnseenProps {
  readonly state: WordsState;
  /** The rack that is face up. */
  readonly seen: string;
}

/** The tiles that could be in the bag or on another rack. */
export function Unseen({ state, seen }: UnseenProps): ReactNode {
  const set = tileSetOf(state);
  const unseen = [...unseenTiles(set, state.board, seen)];
  const countOf = (tiles: string): number => unseen.filter((tile) => tiles.includes(tile)).length;
  return (
    <div className={styles.unseen}>
      <p className={styles.inBag}>
        <Icon name="bag" /> {bagCount(state)} in the bag
      </p>
      <ul aria-label="Unseen tiles">
        {[...set.letters, BLANK].map((tile) => (
          <li key={tile} data-gone={countOf(tile) === 0}>
            <b>{spell(tile)}</b> {countOf(tile)}
          </li>
        ))}
      </ul>
      <p className="hint">
        Unseen, in the bag or on racks: {unseen.length}. Vowels: {countOf(set.vowels)}.
      </p>
    </div>
  );
}

/** The bag's count, which opens the unseen tiles. */
export function BagButton(props: UnseenProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const count = bagCount(props.state);
  return (
    <>
      <button
        type="button"
        className={`button small ${styles.bag}`}
        aria-label={`${tileCount(count)} in the bag. Show unseen tiles`}
        onClick={() => setOpen(true)}
      >
        <Icon name="bag" />
        {count}
      </button>
      {isOpen && (
        <Dialog title="Unseen tiles" onClose={() => setOpen(false)}>
          <Unseen {...props} />
        </Dialog>
      )}
    </>
  );
}

/** The same count, where nobody could press it. */
export function BagCount({ state }: Pick<UnseenProps, 'state'>): ReactNode {
  return (
    <span className={styles.bag}>
      <Icon name="bag" /> {bagCount(state)} in the bag
    </span>
  );
}
