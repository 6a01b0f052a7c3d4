import { readRack, toBrackets } from '@taproom/rules/words';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { Tile } from '../tile.tsx';
import { useTileSet } from '../tile-set-context.ts';
import styles from './helper.module.css';

interface RackFieldProps {
  readonly rack: string;
  readonly dealt: boolean;
  onChange(rack: string): void;
  onDeal(): void;
}

/** The rack: text while it is being typed, and tiles afterwards. */
export function RackField({ rack, dealt, onChange, onDeal }: RackFieldProps): ReactNode {
  const set = useTileSet();
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState({ text: toBrackets(rack), rack });
  // What was typed stands, even if it was refused, until something else changes the rack.
  if (typed.rack !== rack) setTyped({ text: toBrackets(rack), rack });
  const read = readRack(set, typed.text.toUpperCase());
  const type = (text: string): void => {
    const next = readRack(set, text.toUpperCase());
    const tiles = next.ok ? next.value : '';
    setTyped({ text, rack: tiles });
    onChange(tiles);
  };
  // On a phone the plays are below the fold, so a finished rack moves up to meet the board.
  const showPlays = (): void => {
    if (matchMedia('(orientation: portrait)').matches) requestAnimationFrame(() => box.current?.scrollIntoView());
  };
  const finish = ({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void => {
    if (key !== 'Enter' || !rack) return;
    currentTarget.blur();
    showPlays();
  };
  const deal = (): void => {
    onDeal();
    showPlays();
  };
  return (
    <div ref={box} className={styles.field}>
      <div>
        <label htmlFor={id}>Your rack</label> {dealt && <span className="hint">refills after each play</span>}
      </div>
      <div className="inline-form">
        <div className={styles.rack}>
          <input
            id={id}
            className="input"
            value={typed.text}
            placeholder={set.hasDigraphs ? '7 tiles, as in A[CH]O?' : 'Up to 7 tiles, ? for a blank'}
            maxLength={40}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="done"
            aria-invalid={!read.ok}
            onChange={({ target }) => type(target.value)}
            onKeyDown={finish}
          />
          {rack && (
            <div className={styles.tiles}>
              {[...rack].map((letter, place) => (
                <Tile key={place} letter={letter} />
              ))}
            </div>
          )}
        </div>
        <button type="button" className="button" title="Deal a random rack" onClick={deal}>
          Deal
        </button>
      </div>
      {!read.ok && (
        <p className="refusal" role="alert">
          {read.error.message}
        </p>
      )}
    </div>
  );
}
