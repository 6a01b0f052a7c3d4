import { type positionOf, readTotal, type TotalReading } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../../../ui/icon.tsx';
import { Key } from '../../throwing/scorer/key.tsx';
import styles from '../../throwing/scorer/scorer.module.css';

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
/** One more than any total has, so that a digit too many is seen and refused. */
const MOST_DIGITS = 4;
/** What three darts at the 20 most often come to. */
const USUAL_TOTALS = [26, 41, 45, 60, 81, 85, 100, 140];

interface TotalPadProps {
  readonly position: ReturnType<typeof positionOf>;
  readonly disabled: boolean;
  onTotal(total: number, reading: TotalReading): void;
}

/** A visit's total, with what it would leave, or why it can't be, shown before it is entered. */
export function TotalPad({ position, disabled, onTotal }: TotalPadProps): ReactNode {
  const [typed, setTyped] = useState('');
  const read = typed ? readTotal(position, Number(typed)) : null;

  function enter(total: number): void {
    const reading = readTotal(position, total);
    setTyped(reading.ok ? '' : String(total));
    if (reading.ok) onTotal(total, reading.value);
  }

  function outlook(): string {
    if (!read) return 'The total of three darts';
    if (!read.ok) return read.error.message;
    return { scored: `Leaves ${position.score - Number(typed)}`, bust: 'Bust', win: 'Game shot' }[read.value.end];
  }

  const digit = (key: string): ReactNode => (
    <Key
      key={key}
      shortcuts={[key]}
      disabled={disabled}
      onPress={() => setTyped(String(Number(typed + key)).slice(0, MOST_DIGITS))}
    >
      {key}
    </Key>
  );

  return (
    <div className={styles.total}>
      <output className={styles.display} data-refused={read?.ok === false}>
        <strong>{typed || '–'}</strong>
        <span>{outlook()}</span>
      </output>
      <div className={styles.usual}>
        {USUAL_TOTALS.map((total) => (
          <Key key={total} look="plain" disabled={disabled} onPress={() => enter(total)}>
            {total}
          </Key>
        ))}
      </div>
      <div className={styles.digits}>
        {DIGITS.map(digit)}
        <Key
          look="plain"
          label="Delete"
          shortcuts={['backspace']}
          disabled={!typed}
          onPress={() => setTyped(typed.slice(0, -1))}
        >
          <Icon name="back" />
        </Key>
        {digit('0')}
        <Key look="go" shortcuts={['enter']} disabled={disabled || !read?.ok} onPress={() => enter(Number(typed))}>
          Enter
        </Key>
      </div>
    </div>
  );
}
