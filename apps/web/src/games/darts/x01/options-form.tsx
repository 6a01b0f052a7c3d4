import { type DartsOptions, type DartsSeatOptions, MATCH_LIMITS, SKILL_IDS, SKILLS } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { Choice } from '../../../ui/choice.tsx';
import type { OptionsProps } from '../../game-module.ts';
import styles from './options-form.module.css';
import { StartField } from './start-field.tsx';

const USUAL_STARTS = [101, 301, 501, 701, 1001];

const CHOICES = {
  throws: [
    {
      value: 'steady',
      label: 'Steady hand',
      hint: 'Hold to aim, and release when the sight settles. Your skill level sets its sway.',
    },
    { value: 'simulated', label: 'Aim', hint: 'Pick the spot. Your skill level scatters each dart.' },
    { value: 'board', label: 'Real board', hint: 'Throw real darts, and keep the score here.' },
    { value: 'perfect', label: 'Perfect', hint: 'Every dart lands where it is aimed.' },
  ],
  in: [
    { value: 'straight', label: 'Straight in' },
    { value: 'double', label: 'Double in', hint: 'Nothing counts until you hit a double.' },
  ],
  out: [
    { value: 'straight', label: 'Straight out', hint: 'Finish on anything.' },
    { value: 'double', label: 'Double out' },
    { value: 'master', label: 'Master out', hint: 'Finish on a double or a treble.' },
  ],
  order: [
    { value: 'bull', label: 'Nearest the bull' },
    { value: 'seats', label: 'First seat' },
  ],
} as const;

function counted(count: number, unit: string): string {
  return `${count} ${count === 1 ? unit.slice(0, -1) : unit}`;
}

/** A game's settings, in the lobby. */
export function OptionsForm({ options, onChange }: OptionsProps<DartsOptions>): ReactNode {
  const starts = [...new Set([...USUAL_STARTS, options.start])].sort((a, b) => a - b);
  const choice = (key: keyof typeof CHOICES, label: string): ReactNode => (
    <Choice<string>
      label={label}
      value={options[key]}
      choices={CHOICES[key]}
      onChange={onChange && ((value) => onChange({ [key]: value }))}
    />
  );
  const count = (unit: keyof typeof MATCH_LIMITS, label: string): ReactNode => (
    <label className={styles.field}>
      {label}
      <select
        className="input"
        value={options[unit] ?? ''}
        disabled={!onChange}
        onChange={({ target }) => onChange?.({ [unit]: Number(target.value) || null })}
      >
        {unit === 'rounds' && <option value="">None</option>}
        {Array.from({ length: MATCH_LIMITS[unit] }, (_, index) => index + 1).map((value) => (
          <option key={value} value={value}>
            {counted(value, unit)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div className={styles.options}>
      {choice('throws', 'Throws')}
      <Choice<number>
        label="Start from"
        value={options.start}
        choices={starts.map((value) => ({ value, label: String(value) }))}
        onChange={onChange && ((start) => onChange({ start }))}
      />
      <div className={styles.pair}>
        {count('legs', options.sets > 1 ? 'Legs to win a set' : 'Legs to win')}
        {count('sets', 'Sets to win')}
      </div>
      <details className={styles.more}>
        <summary>
          More rules{' '}
          <span className="hint">
            {options.in} in, {options.out} out{options.rounds !== null && `, ${counted(options.rounds, 'rounds')}`}
          </span>
        </summary>
        <div className={styles.options}>
          {choice('in', 'To start scoring')}
          {choice('out', 'To finish')}
          {choice('order', 'Who goes first')}
          <div className={styles.pair}>
            <StartField
              label="Any start"
              className={styles.field}
              value={options.start}
              onChange={onChange && ((start) => onChange({ start: start ?? options.start }))}
            />
            {count('rounds', 'Round limit')}
          </div>
          {options.rounds !== null && <p className="hint">After the last round, nearest the bull takes the leg.</p>}
        </div>
      </details>
    </div>
  );
}

type SeatFormProps = OptionsProps<DartsSeatOptions> & {
  readonly name: string;
  readonly isBot: boolean;
  readonly gameOptions: DartsOptions;
};

/** A player's skill level, where it scatters their darts or sways their hand, and their own start, for a handicap. */
export function SeatForm({ options, onChange, name, isBot, gameOptions }: SeatFormProps): ReactNode {
  const hasSkill = !isBot && (gameOptions.throws === 'simulated' || gameOptions.throws === 'steady');
  if (!onChange) {
    const notes = [hasSkill && SKILLS[options.skill].label, options.start !== null && `from ${options.start}`];
    return <span className="hint">{notes.filter(Boolean).join(', ')}</span>;
  }
  return (
    <>
      {hasSkill && (
        <select
          className={`input ${styles.skill}`}
          aria-label={`Skill of ${name}`}
          value={options.skill}
          onChange={(event) => onChange({ skill: SKILL_IDS[event.target.selectedIndex] ?? options.skill })}
        >
          {SKILL_IDS.map((skill) => (
            <option key={skill} value={skill}>
              {SKILLS[skill].label}
            </option>
          ))}
        </select>
      )}
      <StartField
        label="from"
        spokenLabel={`${name} starts from`}
        className={styles.handicap}
        value={options.start}
        placeholder={gameOptions.start}
        onChange={(start) => onChange({ start })}
      />
    </>
  );
}
