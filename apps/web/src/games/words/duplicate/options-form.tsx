import type { DuplicateOptions } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { Choice } from '../../../ui/choice.tsx';
import { spanInWords } from '../../../ui/dates.ts';
import type { OptionsProps, Phrases } from '../../game-module.ts';
import { describeLanguage, LanguageChoice } from '../language-choice.tsx';

const USUAL_ROUNDS = [4, 8, 12];
const USUAL_SECONDS = [30, 60, 120, 180, 300];

/** A room made through the API can have any value. */
function including(usual: readonly number[], value: number | null): number[] {
  return [...new Set(value === null ? usual : [...usual, value])].sort((a, b) => a - b);
}

/** A game's settings, in the lobby. */
export function OptionsForm({ options, onChange }: OptionsProps<DuplicateOptions>): ReactNode {
  const rounds = including(USUAL_ROUNDS, options.rounds).map((value) => ({ value, label: String(value) }));
  const hint = 'A round closes sooner once everyone is in.';
  return (
    <div className="stack">
      <LanguageChoice language={options.language} onChange={(language) => onChange({ language })} />
      <Choice<number | null>
        label="Rounds"
        value={options.rounds}
        choices={[...rounds, { value: null, label: 'Whole bag' }]}
        onChange={(value) => onChange({ rounds: value })}
      />
      <Choice<number>
        label="Time for each round"
        value={options.seconds}
        choices={including(USUAL_SECONDS, options.seconds).map((value) => ({ value, label: spanInWords(value), hint }))}
        onChange={(seconds) => onChange({ seconds })}
      />
    </div>
  );
}

/** Those settings in a line. */
export function describe({ language, rounds, seconds }: DuplicateOptions): Phrases {
  const length = rounds === null ? 'the whole bag' : `${rounds} ${rounds === 1 ? 'round' : 'rounds'}`;
  return [describeLanguage(language), length, `${spanInWords(seconds)} a round`];
}
