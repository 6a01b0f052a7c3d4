import { spell } from '@taproom/rules/words';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { tileCount } from './commentary.ts';
import type { DraftTile } from './draft.ts';
import { letterOfKey } from './keyboard.ts';
import styles from './pickers.module.css';
import { Tile, tileName } from './tile.tsx';
import { useTileSet } from './tile-set-context.ts';

/** Asks which letter a blank stands for, by tap or by key. */
export function BlankPicker({ onPick, onClose }: { onPick(letter: string): void; onClose(): void }): ReactNode {
  const set = useTileSet();
  const type = (event: KeyboardEvent): void => {
    const letter = set.fold(letterOfKey(event) ?? '').toUpperCase();
    if (!set.has(letter)) return;
    event.preventDefault();
    onPick(letter);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys from the dialog's own buttons
    <div className={styles.keys} onKeyDown={type}>
      <Dialog title="Which letter is the blank?" onClose={onClose}>
        <div className={styles.tiles}>
          {[...set.letters].map((letter) => (
            <button key={letter} type="button" aria-label={spell(letter)} onClick={() => onPick(letter)}>
              <Tile letter={letter.toLowerCase()} />
            </button>
          ))}
        </div>
      </Dialog>
    </div>
  );
}

interface ExchangePickerProps {
  readonly tiles: readonly DraftTile[];
  onExchange(tiles: string): void;
  onClose(): void;
}

/** Asks which tiles go back in the bag. */
export function ExchangePicker({ tiles, onExchange, onClose }: ExchangePickerProps): ReactNode {
  const [ids, setIds] = useState<readonly number[]>([]);
  const toggle = (id: number): void => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  const chosen = tiles.flatMap(({ id, tile }) => (ids.includes(id) ? tile : [])).join('');
  return (
    <Dialog title="Exchange tiles" onClose={onClose}>
      <p className="hint">Choose the tiles to put back. It takes your turn.</p>
      <div className={styles.tiles}>
        {tiles.map(({ id, tile }) => (
          <button
            key={id}
            type="button"
            aria-label={tileName(tile)}
            aria-pressed={ids.includes(id)}
            onClick={() => toggle(id)}
          >
            <Tile letter={tile} look={ids.includes(id) ? 'marked' : 'plain'} />
          </button>
        ))}
      </div>
      <button type="button" className="button primary" disabled={!chosen} onClick={() => onExchange(chosen)}>
        Exchange {chosen && tileCount(chosen.length)}
      </button>
    </Dialog>
  );
}
