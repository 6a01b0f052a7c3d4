import type { ReactNode } from 'react';

interface CodeInputProps {
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  onChange(value: string): void;
}

/** A field for a code or a link, which a phone's keyboard neither corrects nor remembers. */
export function CodeInput({ label, placeholder = label, value, onChange }: CodeInputProps): ReactNode {
  return (
    <input
      className="input"
      aria-label={label}
      placeholder={placeholder}
      autoCapitalize="characters"
      autoComplete="off"
      spellCheck={false}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
