import type { Language } from '../../languages.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { nl } from './nl.ts';
import { pl } from './pl.ts';

/** Each language's fitted weights, as `TERM=POINTS` with spaces between. */
export const LEAVE_WEIGHTS: Readonly<Record<Language, string>> = { en, es, fr, de, nl, pl };
