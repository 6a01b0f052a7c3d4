import type { Language } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import type { OptionsProps } from '../game-module.ts';
import { LanguageOffer } from './language-choice.tsx';
import { WordsPoster } from './poster.tsx';

function Suggestion({ options, onChange }: OptionsProps<{ readonly language?: Language }>): ReactNode {
  return <LanguageOffer language={options.language} onChange={(language) => onChange({ language })} />;
}

/** What both tile games show in the lobby. */
export const LOBBY_PARTS = { Art: WordsPoster, Suggestion };
