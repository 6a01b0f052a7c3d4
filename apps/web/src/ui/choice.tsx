import { type ReactNode, useId } from 'react';
import styles from './choice.module.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly { readonly value: Value; readonly label: string; readonly hint?: string }[];
  /** Null for someone who may only look. */
  readonly onChange: ((value: Value) => void) | null;
}

/** One setting as a row of radio buttons, with the chosen one's hint beneath. */
export function Choice<Value>({ label, value, choices, onChange }: ChoiceProps<Value>): ReactNode {
  const group = useId();
  const hint = choices.find((choice) => choice.value === value)?.hint;
  return (
    <fieldset className={styles.choice} disabled={!onChange}>
      <legend>{label}</legend>
      <div className={styles.row}>
        {choices.map((choice) => (
          <label key={choice.label}>
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              onChange={() => onChange?.(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}
