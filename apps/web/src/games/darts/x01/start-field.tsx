import { START_SCORES } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';

interface StartFieldProps {
  readonly label: string;
  readonly value: number | null;
  readonly placeholder?: number;
  /** Takes null for an emptied field. */
  onChange(start: number | null): void;
}

/** A typed starting score, sent on leaving the field. The rules refuse one that is out of range, and say why. */
export function StartField({ label, value, placeholder, onChange }: StartFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <label className="field">
      {label}
      <input
        className="input"
        title={`Any score from ${START_SCORES.lowest} to ${START_SCORES.highest}`}
        inputMode="numeric"
        enterKeyHint="done"
        maxLength={4}
        value={draft ?? value ?? ''}
        placeholder={placeholder?.toString()}
        onChange={({ target }) => setDraft(target.value.normalize('NFKC').replace(/\D/g, ''))}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onBlur={() => {
          if (draft !== null) onChange(draft === '' ? null : Number(draft));
          setDraft(null);
        }}
      />
    </label>
  );
}
