import { CHALLENGE_BONUS, OVERTIME_POINTS_PER_MINUTE, type WordsOptions } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.tsx';
import type { OptionsProps, Phrases } from '../game-module.ts';
import { describeLanguage, LanguageChoice } from './language-choice.tsx';

const USUAL_MINUTES = [5, 15, 25];

const ORDERS = [
  { value: 'draw', label: 'Draw a tile' },
  { value: 'seats', label: 'First seat' },
] as const;

const CHALLENGES = [
  { value: 'off', label: 'Off', hint: 'A word that is not in the list is refused, and you try again.' },
  {
    value: 'points',
    label: `${CHALLENGE_BONUS} points`,
    hint: `Any word stands until challenged. A wrong challenge gives it ${CHALLENGE_BONUS} points.`,
  },
  { value: 'turn', label: 'Lose a turn', hint: 'Any word stands until challenged. A wrong challenge costs a turn.' },
] as const;

const HINTS = [
  { value: false, label: 'No hints' },
  { value: true, label: 'Allowed', hint: 'A button lists the best plays. Everyone sees who used it.' },
] as const;

/** A game's settings, in the lobby. */
export function OptionsForm({ options, onChange }: OptionsProps<WordsOptions>): ReactNode {
  // A room made through the API can have any clock.
  const clocks = [...new Set([...USUAL_MINUTES, options.minutes ?? 25])]
    .sort((a, b) => a - b)
    .map((value) => ({
      value,
      label: `${value} min`,
      hint: `For each player. Overtime costs ${OVERTIME_POINTS_PER_MINUTE} points a minute.`,
    }));
  return (
    <div className="stack">
      <LanguageChoice language={options.language} onChange={(language) => onChange({ language })} />
      <Choice<WordsOptions['order']>
        label="Who goes first"
        value={options.order}
        choices={ORDERS}
        onChange={(order) => onChange({ order })}
      />
      <Choice<WordsOptions['challenges']>
        label="Challenges"
        value={options.challenges}
        choices={CHALLENGES}
        onChange={(challenges) => onChange({ challenges })}
      />
      <Choice<boolean> label="Hints" value={options.hints} choices={HINTS} onChange={(hints) => onChange({ hints })} />
      <Choice<number | null>
        label="Game clock"
        value={options.minutes}
        choices={[{ value: null, label: 'None' }, ...clocks]}
        onChange={(minutes) => onChange({ minutes })}
      />
    </div>
  );
}

/** Those settings in a line. */
export function describe({ language, challenges, hints, minutes }: WordsOptions): Phrases {
  return [
    describeLanguage(language),
    challenges === 'off' ? 'listed words only' : `challenges ${challenges === 'points' ? 'for points' : 'for a turn'}`,
    hints && 'hints',
    minutes !== null && `${minutes} min each`,
  ];
}
