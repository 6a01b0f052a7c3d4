/** The lobby's settings that every darts game has, and the fields from which each makes its own. */
import {
  counted,
  MATCH_LIMITS,
  type MatchOptions,
  type MatchSeatOptions,
  SKILL_IDS,
  SKILLS,
} from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { Choice } from '../../../ui/choice.tsx';
import type { OptionsProps, SeatContext } from '../../game-module.ts';
import { usesSkill } from './describe.ts';
import styles from './options.module.css';

const THROWS = [
  {
    value: 'steady',
    label: 'Steady hand',
    hint: 'Hold to aim, and release when the sight settles. Your skill level sets its sway.',
  },
  { value: 'simulated', label: 'Aim', hint: 'Pick the spot. Your skill level scatters each dart.' },
  { value: 'board', label: 'Real board', hint: 'Throw real darts, and keep the score here.' },
  { value: 'perfect', label: 'Perfect', hint: 'Every dart lands where it is aimed.' },
] as const;

const ORDERS = [
  { value: 'bull', label: 'Nearest the bull' },
  { value: 'seats', label: 'First seat' },
] as const;

/** One of a game's settings, and its label. */
interface FieldProps<Options, Name extends keyof Options> extends OptionsProps<Options> {
  readonly name: Name;
  readonly label: string;
}

interface ChoiceFieldProps<Options, Name extends keyof Options> extends FieldProps<Options, Name> {
  readonly choices: readonly { readonly value: Options[Name]; readonly label: string; readonly hint?: string }[];
}

function patchOf<Options>(name: keyof Options, value: unknown): Partial<Options> {
  return { [name]: value } as Partial<Options>;
}

/** A setting that is one of a few. */
export function ChoiceField<Options, Name extends keyof Options>(props: ChoiceFieldProps<Options, Name>): ReactNode {
  const { options, onChange, name, label, choices } = props;
  const change = (value: Options[Name]): void => onChange(patchOf<Options>(name, value));
  return <Choice label={label} value={options[name]} choices={choices} onChange={change} />;
}

interface CountFieldProps<Options> extends FieldProps<Options, keyof Options> {
  /** One, and several. */
  readonly units: readonly [string, string?];
  readonly most: number;
  readonly allowsNone?: boolean;
}

/** A setting that is a count from 1. */
export function CountField<Options>(props: CountFieldProps<Options>): ReactNode {
  const { options, onChange, name, label, units, most, allowsNone } = props;
  return (
    <label className="field">
      {label}
      <select
        className="input"
        value={String(options[name] ?? '')}
        onChange={({ target }) => onChange(patchOf<Options>(name, Number(target.value) || null))}
      >
        {allowsNone && <option value="">None</option>}
        {Array.from({ length: most }, (_, index) => index + 1).map((value) => (
          <option key={value} value={value}>
            {counted(value, ...units)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The round limit, in a game that needs none. */
export function RoundLimitField<Options extends MatchOptions>(form: OptionsProps<Options>): ReactNode {
  return (
    <CountField {...form} name="rounds" label="Round limit" units={['round']} most={MATCH_LIMITS.rounds} allowsNone />
  );
}

interface MatchFormProps<Options> extends OptionsProps<Options> {
  /** The game's main settings. */
  readonly children: ReactNode;
  /** Those that are folded away, and a few words on how they are set. */
  readonly more?: ReactNode;
  readonly summary?: string;
}

/** A game's settings, among those of the match. */
export function MatchForm<Options extends MatchOptions>({
  children,
  more,
  summary,
  ...form
}: MatchFormProps<Options>): ReactNode {
  const legsLabel = form.options.sets > 1 ? 'Legs to win a set' : 'Legs to win';
  return (
    <div className={styles.options}>
      <ChoiceField {...form} name="throws" label="Throws" choices={THROWS} />
      {children}
      <div className={styles.pair}>
        <CountField {...form} name="legs" label={legsLabel} units={['leg']} most={MATCH_LIMITS.legs} />
        <CountField {...form} name="sets" label="Sets to win" units={['set']} most={MATCH_LIMITS.sets} />
      </div>
      <details className={styles.more}>
        <summary>
          More rules <span className="hint">{summary}</span>
        </summary>
        <div className={styles.options}>
          <ChoiceField {...form} name="order" label="Who goes first" choices={ORDERS} />
          {more}
        </div>
      </details>
    </div>
  );
}

/** A player's skill level, where it matters. */
export function SkillField({
  options,
  onChange,
  ...seat
}: OptionsProps<MatchSeatOptions> & SeatContext<MatchOptions>): ReactNode {
  if (!usesSkill(seat)) return null;
  return (
    <label className="field">
      Skill
      <select
        className="input"
        value={options.skill}
        onChange={(event) => onChange({ skill: SKILL_IDS[event.target.selectedIndex] ?? options.skill })}
      >
        {SKILL_IDS.map((skill) => (
          <option key={skill} value={skill}>
            {SKILLS[skill].label}
          </option>
        ))}
      </select>
    </label>
  );
}
