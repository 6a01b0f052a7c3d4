import { isLanguage, LANGUAGE_FACTS, type Language, missingList } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.tsx';
import { languagesOnOffer, useLanguages } from './use-languages.ts';

/** An invitation in each language, for someone who may read little of the rest of the page. */
const INVITATIONS: Readonly<Record<Language, string>> = {
  en: 'Play in English',
  es: 'Jugar en español',
  fr: 'Jouer en français',
  de: 'Auf Deutsch spielen',
  nl: 'In het Nederlands spelen',
  pl: 'Graj po polsku',
};

/** The first of the browser's languages that has a tile set. */
function browserLanguage(): Language | undefined {
  return navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]).find(isLanguage);
}

interface LanguageChoiceProps {
  /** Undefined until someone has chosen, which is English. */
  readonly language: Language | undefined;
  onChange(language: Language): void;
}

/** The language of a game's tiles and words. It says so if the server lacks that, or the browser's. */
export function LanguageChoice({ language, onChange }: LanguageChoiceProps): ReactNode {
  const available = useLanguages();
  const chosen = language ?? 'en';
  const suggested = language ?? browserLanguage() ?? chosen;
  const lacking = [chosen, suggested].find((each) => available && !available.includes(each));
  const choices = languagesOnOffer(available, chosen).map((value) => ({ value, label: LANGUAGE_FACTS[value].ownName }));
  return (
    <>
      <Choice<Language> label="Language" value={chosen} choices={choices} onChange={onChange} />
      {lacking && <p className="hint">{missingList(lacking)}</p>}
    </>
  );
}

/** Until the host has chosen a language, the offer of their browser's. */
export function LanguageOffer({ language, onChange }: LanguageChoiceProps): ReactNode {
  const available = useLanguages();
  const suggested = language ? undefined : browserLanguage();
  if (!suggested || suggested === 'en' || !available?.includes(suggested)) return null;
  return (
    <button type="button" className="button small" lang={suggested} onClick={() => onChange(suggested)}>
      {INVITATIONS[suggested]}
    </button>
  );
}

/** The language, as the lobby's line has it. */
export function describeLanguage(language: Language = 'en'): string {
  return LANGUAGE_FACTS[language].ownName;
}
