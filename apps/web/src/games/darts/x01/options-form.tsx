import { counted, type DartsOptions, type DartsSeatOptions } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { OptionsProps, SeatContext } from '../../game-module.ts';
import styles from '../match/options.module.css';
import { ChoiceField, MatchForm, RoundLimitField, SkillField } from '../match/options.tsx';
import { StartField } from './start-field.tsx';

const USUAL_STARTS = [101, 301, 501, 701, 1001];

const IN_RULES = [
  { value: 'straight', label: 'Straight in' },
  { value: 'double', label: 'Double in', hint: 'Nothing counts until you hit a double.' },
] as const;

const OUT_RULES = [
  { value: 'straight', label: 'Straight out', hint: 'Finish on anything.' },
  { value: 'double', label: 'Double out' },
  { value: 'master', label: 'Master out', hint: 'Finish on a double or a treble.' },
] as const;

/** A game's settings, in the lobby. */
export function OptionsForm(form: OptionsProps<DartsOptions>): ReactNode {
  const { options, onChange } = form;
  const starts = [...new Set([...USUAL_STARTS, options.start])].sort((a, b) => a - b);
  const limit = options.rounds === null ? '' : `, ${counted(options.rounds, 'round')}`;
  const more = (
    <>
      <ChoiceField {...form} name="in" label="To start scoring" choices={IN_RULES} />
      <ChoiceField {...form} name="out" label="To finish" choices={OUT_RULES} />
      <div className={styles.pair}>
        <StartField
          label="Any start"
          value={options.start}
          onChange={(start) => onChange({ start: start ?? options.start })}
        />
        <RoundLimitField {...form} />
      </div>
      {limit && <p className="hint">After the last round, nearest the bull takes the leg.</p>}
    </>
  );
  return (
    <MatchForm {...form} more={more} summary={`${options.in} in, ${options.out} out${limit}`}>
      <ChoiceField
        {...form}
        name="start"
        label="Start from"
        choices={starts.map((value) => ({ value, label: String(value) }))}
      />
    </MatchForm>
  );
}

/** A player's skill level, and their own start, for a handicap. */
export function SeatForm(form: OptionsProps<DartsSeatOptions> & SeatContext<DartsOptions>): ReactNode {
  const { options, onChange, gameOptions } = form;
  return (
    <>
      <SkillField {...form} />
      <StartField
        label="Starts from"
        value={options.start}
        placeholder={gameOptions.start}
        onChange={(start) => onChange({ start })}
      />
    </>
  );
}
