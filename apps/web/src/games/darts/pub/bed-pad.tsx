import { type Bed, bedLabel } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { ShortName } from '../../../ui/player-name.tsx';
import { Key } from '../throwing/scorer/key.tsx';
import styles from './bed-pad.module.css';

/** A key that enters one bed. Null leaves a gap. */
export type BedKey = {
  readonly bed: Bed;
  /** Whose bed it is, or what it is called. */
  readonly caption?: string;
  /** Set if it would count for nothing now. It keeps its place, so that the keys never move under a thumb. */
  readonly isIdle?: boolean;
  readonly shortcut?: string;
} | null;

interface BedPadProps {
  readonly keys: readonly (readonly BedKey[])[];
  readonly disabled: boolean;
  onDart(hit: Bed): void;
}

/** A key for each bed that counts, so that a dart takes one tap. */
export function BedPad({ keys, disabled, onDart }: BedPadProps): ReactNode {
  return (
    <div className={styles.pad} data-roomy={keys.length === 1}>
      {[...keys.entries()].map(([row, beds]) => (
        <div key={row} className={styles.row}>
          {[...beds.entries()].map(([place, key]) => (
            <div key={place} className={styles.place} data-idle={key?.isIdle}>
              {key && (
                <Key
                  shortcuts={key.shortcut ? [key.shortcut] : undefined}
                  disabled={disabled}
                  onPress={() => onDart(key.bed)}
                >
                  {bedLabel(key.bed)}
                  {key.caption && (
                    <span className={styles.caption}>
                      {' '}
                      <ShortName name={key.caption} />
                    </span>
                  )}
                </Key>
              )}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

const RINGS = { S: 'Single', D: 'Double', T: 'Treble', '2': 'Outer', B: 'Inner' };

/** One row of keys for the beds of a single number, each pressed by its ring's initial too. */
export function ringKeys(beds: readonly Bed[]): BedKey[][] {
  const keyFor = (bed: Bed): BedKey => {
    const caption = RINGS[bed.charAt(0) as keyof typeof RINGS];
    return { bed, caption, shortcut: caption.charAt(0).toLowerCase() };
  };
  return [beds.map(keyFor)];
}
