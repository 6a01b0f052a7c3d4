import { type DartsOptions, type DartsSeatOptions, SKILL_IDS, SKILLS } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.tsx';
import type { OptionsProps } from '../game-module.ts';
import styles from './options-form.module.css';

const USUAL_STARTS = [101, 301, 501, 701, 1001];

const ORDERS = [
  { value: 'bull', label: 'Nearest the bull' },
  { value: 'seats', label: 'First seat' },
] as const;

const THROWS = [
  { value: 'simulated', label: 'Realistic', hint: 'Your skill level scatters each dart.' },
  { value: 'perfect', label: 'Perfect', hint: 'Every dart lands where it is aimed.' },
] as const;

/** A game's settings, in the lobby. */
export function OptionsForm({ options, onChange }: OptionsProps<DartsOptions>): ReactNode {
  // A room made through the API can start from any score.
  const starts = [...new Set([...USUAL_STARTS, options.start])].sort((a, b) => a - b);
  return (
    <div className={styles.options}>
      <Choice<number>
        label="Start from"
        value={options.start}
        choices={starts.map((value) => ({ value, label: String(value) }))}
        onChange={onChange && ((start) => onChange({ start }))}
      />
      <Choice<DartsOptions['order']>
        label="Who goes first"
        value={options.order}
        choices={ORDERS}
        onChange={onChange && ((order) => onChange({ order }))}
      />
      <Choice<DartsOptions['throws']>
        label="Throws"
        value={options.throws}
        choices={THROWS}
        onChange={onChange && ((throws) => onChange({ throws }))}
      />
    </div>
  );
}

type SkillFormProps = OptionsProps<DartsSeatOptions> & { readonly name: string; readonly gameOptions: DartsOptions };

/** A player's skill level, which perfect throws have no use for. */
export function SkillForm({ options, onChange, name, gameOptions }: SkillFormProps): ReactNode {
  if (gameOptions.throws === 'perfect') return null;
  if (!onChange) return <span className="hint">{SKILLS[options.skill].label}</span>;
  return (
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
  );
}
