import { NUMBERS } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import { Key } from './key.tsx';
import styles from './scorer.module.css';
import { useKeyboard } from './use-keyboard.ts';

const IN_ORDER = NUMBERS.toSorted((a, b) => a - b);
const RINGS = [
  { letter: 'D', name: 'Double', shortcuts: ['d', '/'] },
  { letter: 'T', name: 'Treble', shortcuts: ['t', '*'] },
];
const BLANK = { ring: '', typed: '' };

interface DartPadProps {
  /** The darts entered in this visit, by these keys or any other. */
  readonly thrown: number;
  readonly disabled: boolean;
  onDart(hit: string): void;
}

/** One dart at a time: a number, after Double or Treble if it was one. A keyboard types it, then Enter. */
export function DartPad({ thrown, disabled, onDart }: DartPadProps): ReactNode {
  // The draft remembers which dart it is for, so it is dropped if the Miss key enters that dart.
  const [draft, setDraft] = useState({ ...BLANK, thrown });
  const { ring, typed } = draft.thrown === thrown ? draft : BLANK;

  function change(patch: Partial<typeof BLANK>): void {
    setDraft({ ring, typed, thrown, ...patch });
  }

  function enter(hit: string): void {
    change(BLANK);
    onDart(hit);
  }

  useKeyboard((key) => {
    if (disabled) return false;
    if (/^\d$/.test(key)) change({ typed: (typed + key).slice(0, 3) });
    else if (key === 'enter' && typed) enter(ring + typed);
    else if (key === 'backspace' || key === 'escape') change(BLANK);
    else return false;
    return true;
  });

  return (
    <div className={styles.darts} data-ring={ring}>
      <div className={styles.row}>
        {RINGS.map(({ letter, name, shortcuts }) => (
          <Key
            key={letter}
            look="plain"
            shortcuts={shortcuts}
            isOn={ring === letter}
            disabled={disabled}
            onPress={() => change({ ring: ring === letter ? '' : letter })}
          >
            {name}
          </Key>
        ))}
        <Key look="plain" disabled={disabled || ring === 'T'} onPress={() => enter(`${ring}25`)}>
          {ring === 'D' && <small>D</small>}
          25
        </Key>
        <Key look="plain" disabled={disabled || ring === 'T'} onPress={() => enter('BULL')}>
          Bull
        </Key>
      </div>
      {IN_ORDER.map((number) => (
        <Key key={number} disabled={disabled} onPress={() => enter(`${ring}${number}`)}>
          {ring && <small>{ring}</small>}
          {number}
        </Key>
      ))}
      {typed && (
        <output className={styles.typed}>
          {ring + typed} <small>Enter</small>
        </output>
      )}
    </div>
  );
}
