import { type ReactNode, useId } from 'react';
import styles from './choice-list.module.css';

interface ChoiceListProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly { readonly value: Value; readonly label: string; readonly line: string }[];
  onChange(value: Value): void;
}

/** One setting as a list of radio buttons, with a line on each. */
export function ChoiceList<Value>({ label, value, choices, onChange }: ChoiceListProps<Value>): ReactNode {
  const group = useId();
  return (
    <div className={styles.list} role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          <b>{choice.label}</b> <span className="hint">{choice.line}</span>
        </label>
      ))}
    </div>
  );
}
