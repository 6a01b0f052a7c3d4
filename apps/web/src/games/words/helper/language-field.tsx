import { LANGUAGE_FACTS, type Language } from '@taproom/rules/words';
import type { ReactNode } from 'react';

interface LanguageFieldProps {
  readonly language: Language;
  readonly offered: readonly Language[];
  onChange(language: Language): void;
}

/** The language of the helper's tiles and words. */
export function LanguageField({ language, offered, onChange }: LanguageFieldProps): ReactNode {
  return (
    <select
      className="input"
      aria-label="Language"
      value={language}
      onChange={({ target }) => onChange(target.value as Language)}
    >
      {offered.map((each) => (
        <option key={each} value={each} lang={each}>
          {LANGUAGE_FACTS[each].ownName}
        </option>
      ))}
    </select>
  );
}
