import { type CSSProperties, type ReactNode, useId } from 'react';
import styles from './choice.module.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly { readonly value: Value; readonly label: string; readonly hint?: string }[];
  /** Null for someone who may only look, who gets a sentence and no buttons. */
  readonly onChange: ((value: Value) => void) | null;
}

/** About what a row holds on the narrowest phone, if labels of several words wrap. */
const LETTERS_A_ROW = 30;

/** Choices that can't share one row are split evenly, so that none is left on a row of its own. */
function columnsFor(labels: readonly string[]): number {
  const letters = labels.reduce((sum, label) => sum + 1 + Math.max(...label.split(' ').map(({ length }) => length)), 0);
  return letters > LETTERS_A_ROW ? Math.ceil(labels.length / 2) : 0;
}

/** The label of a setting's value, as it reads within a line. */
export function labelOf<Value>(choices: ChoiceProps<Value>['choices'], value: Value): string | undefined {
  return choices.find((choice) => choice.value === value)?.label.toLowerCase();
}

/** One setting as a row of radio buttons, with the chosen one's hint beneath. */
export function Choice<Value>({ label, value, choices, onChange }: ChoiceProps<Value>): ReactNode {
  const group = useId();
  const hint = choices.find((choice) => choice.value === value)?.hint;
  const columns = columnsFor(choices.map((choice) => choice.label));
  if (!onChange) {
    return (
      <p className="hint">
        <b>{label}:</b> {labelOf(choices, value)}. {hint}
      </p>
    );
  }
  return (
    <fieldset className={styles.choice}>
      <legend>{label}</legend>
      <div className={styles.row} data-split={columns > 0} style={{ '--columns': columns } as CSSProperties}>
        {choices.map((choice) => (
          <label key={choice.label}>
            <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            {choice.label}
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}
