/** The languages that Words is played in, and their standard tiles. */
import type { ResourceNeed } from '../game.ts';

/** Their codes. */
export const LANGUAGES = ['en', 'es', 'fr', 'de', 'nl', 'pl'] as const;

/** A language's code. */
export type Language = (typeof LANGUAGES)[number];

/** What there is to know of a language. */
export interface LanguageFacts {
  readonly name: string;
  readonly ownName: string;
  /** In alphabetical order, each as its count, its letter and its points. Every set has two blanks as well. */
  readonly tiles: string;
  readonly vowels: string;
  /** Tiles, and the letters without a tile of their own that they are played for. */
  readonly spells: Readonly<Record<string, string>>;
}

/** Each language's facts. */
export const LANGUAGE_FACTS: Readonly<Record<Language, LanguageFacts>> = {
  en: {
    name: 'English',
    ownName: 'English',
    tiles: `9A1 2B3 2C3 4D2 12E1 2F4 3G2 2H4 9I1 1J8 1K5 4L1 2M3
      6N1 8O1 2P3 1Q10 6R1 4S1 6T1 4U1 2V4 2W4 1X8 2Y4 1Z10`,
    vowels: 'AEIOU',
    spells: {},
  },
  es: {
    name: 'Spanish',
    ownName: 'Español',
    tiles: `12A1 2B3 4C3 1[CH]5 5D2 12E1 1F4 2G2 2H4 6I1 1J8 4L1 1[LL]8 2M3
      5N1 1Ñ8 9O1 2P3 1Q5 5R1 1[RR]8 6S1 4T1 5U1 1V4 1X8 1Y4 1Z10`,
    vowels: 'AEIOU',
    spells: { A: 'Á', E: 'É', I: 'Í', O: 'Ó', U: 'ÚÜ' },
  },
  fr: {
    name: 'French',
    ownName: 'Français',
    tiles: `9A1 2B3 2C3 3D2 15E1 2F4 2G2 2H4 8I1 1J8 1K10 5L1 3M2
      6N1 6O1 2P3 1Q8 6R1 6S1 6T1 6U1 2V4 1W10 1X10 1Y10 1Z10`,
    vowels: 'AEIOUY',
    spells: { A: 'ÀÂÄ', C: 'Ç', E: 'ÉÈÊË', I: 'ÎÏ', O: 'ÔÖ', U: 'ÙÛÜ', Y: 'Ÿ', OE: 'Œ', AE: 'Æ' },
  },
  de: {
    name: 'German',
    ownName: 'Deutsch',
    tiles: `5A1 1Ä6 2B3 2C4 4D1 15E1 2F4 3G2 4H2 6I1 1J6 2K4 3L2 4M3 9N1
      3O2 1Ö8 1P4 1Q10 6R1 7S1 6T1 6U1 1Ü6 1V6 1W3 1X8 1Y10 1Z3`,
    vowels: 'AÄEIOÖUÜ',
    spells: { SS: 'ß' },
  },
  nl: {
    name: 'Dutch',
    ownName: 'Nederlands',
    tiles: `6A1 2B3 2C5 5D2 18E1 2F4 3G3 2H4 4I1 2J4 3K3 3L3 3M3
      10N1 6O1 2P3 1Q10 5R2 5S2 5T2 3U4 2V4 2W5 1X8 1Y8 2Z4`,
    vowels: 'AEIOU',
    spells: { A: 'Ä', E: 'ËÉÈÊ', I: 'Ï', O: 'Ö', U: 'Ü' },
  },
  pl: {
    name: 'Polish',
    ownName: 'Polski',
    tiles: `9A1 1Ą5 2B3 3C2 1Ć6 3D2 7E1 1Ę5 1F5 2G3 2H3 8I1 2J3 3K2 3L2 2Ł3
      3M2 5N1 1Ń7 6O1 1Ó5 3P2 4R1 4S1 1Ś5 3T2 2U3 4W1 4Y2 5Z1 1Ź9 1Ż5`,
    vowels: 'AĄEĘIOÓUY',
    spells: {},
  },
};

/** Whether text is a language's code. */
export function isLanguage(code: unknown): code is Language {
  return LANGUAGES.includes(code as Language);
}

/** What to say of a code that is not a language's. */
export function unknownLanguage(code: unknown): string {
  return `Words has no language ${JSON.stringify(code)?.slice(0, 20)}. Choose one of ${LANGUAGES.join(', ')}.`;
}

/** The setting that names a host's own word list. */
export function wordListSetting(language: Language): string {
  return language === 'en' ? 'WORD_LIST' : `WORD_LIST_${language.toUpperCase()}`;
}

/** The key that a language's lexicon is loaded and served under. */
export function lexiconKey(language: Language): string {
  return language === 'en' ? 'words' : `words/${language}`;
}

/** What to say where a language's list is wanted, and there is none. */
export function missingList(language: Language): string {
  return `There is no ${LANGUAGE_FACTS[language].name} word list here. ${wordListSetting(language)} can name a file that has one.`;
}

/** The resource that a game with these options needs. */
export function lexiconFor({ language = 'en' }: { readonly language?: Language | undefined }): ResourceNeed {
  return { key: lexiconKey(language), missing: missingList(language) };
}
