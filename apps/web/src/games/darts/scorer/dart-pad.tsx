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
/** What a typed number means where no wedge has it. */
const UNNUMBERED: Readonly<Record<string, string>> = { '0': 'MISS', '50': 'BULL' };

interface DartPadProps {
  readonly disabled: boolean;
  onDart(hit: string): void;
}

/** One dart at a time: a number, after Double or Treble if it was one. A keyboard types it, then Enter. */
export function DartPad({ disabled, onDart }: DartPadProps): ReactNode {
  const [ring, setRing] = useState('');
  const [typed, setTyped] = useState('');

  function clear(): void {
    setRing('');
    setTyped('');
  }

  function enter(hit: string): void {
    clear();
    onDart(hit);
  }

  useKeyboard((key) => {
    if (disabled) return false;
    if (/^\d$/.test(key)) setTyped((typed + key).slice(0, 2));
    else if (key === 'enter' && typed) enter(UNNUMBERED[typed] ?? ring + typed);
    else if (key === 'backspace' || key === 'escape') clear();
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
            onPress={() => setRing(ring === letter ? '' : letter)}
          >
            {name}
          </Key>
        ))}
        <Key look="plain" disabled={disabled} onPress={() => enter('25')}>
          25
        </Key>
        <Key look="plain" disabled={disabled} onPress={() => enter('BULL')}>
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
