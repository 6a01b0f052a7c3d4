import type { Regular, RegularId } from '@taproom/rules';
import type { ReactNode } from 'react';
import styles from './book.module.css';

/** Regulars in the order of their names. */
export function byName(regulars: readonly Regular[]): Regular[] {
  return regulars.toSorted((a, b) => a.name.localeCompare(b.name));
}

interface RegularPickerProps {
  readonly label: string;
  readonly regulars: readonly Regular[];
  readonly value: RegularId | undefined;
  onChange(regular: RegularId): void;
}

/** A choice of one regular. Namesakes are numbered in the order that they first played. */
export function RegularPicker({ label, regulars, value = '', onChange }: RegularPickerProps): ReactNode {
  return (
    <label className={styles.picker}>
      {label}
      <select className="input" value={value} onChange={(event) => onChange(event.target.value)}>
        {!value && <option value="">Choose…</option>}
        {byName(regulars).map((regular) => {
          const namesakes = regulars.filter(({ name }) => name === regular.name);
          return (
            <option key={regular.id} value={regular.id}>
              {namesakes.length > 1 ? `${regular.name} (${namesakes.indexOf(regular) + 1})` : regular.name}
            </option>
          );
        })}
      </select>
    </label>
  );
}
