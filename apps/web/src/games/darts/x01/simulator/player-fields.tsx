import { SKILL_IDS, SKILLS, STRATEGIES } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../ui/icon.tsx';
import { SeatMark } from '../../match/stats/seat-mark.tsx';
import { type PlayerDraft, STRATEGY_NOTES } from './draft.ts';
import styles from './simulator.module.css';

const LEVELS = [...SKILL_IDS.map((id) => SKILLS[id]), { label: 'Perfect', sigma: 0 }];

interface PlayerFieldsProps {
  readonly seat: number;
  readonly player: PlayerDraft;
  /** Null for the only player. */
  readonly onRemove: (() => void) | null;
  onChange(patch: Partial<PlayerDraft>): void;
}

/** One player's name, skill and strategy. A named skill is a shorthand for its scatter. */
export function PlayerFields({ seat, player, onChange, onRemove }: PlayerFieldsProps): ReactNode {
  const level = LEVELS.find(({ sigma }) => String(sigma) === player.sigma);
  return (
    <fieldset className={`${styles.fields} ${styles.player}`} aria-label={`Player ${seat + 1}`}>
      <div className={styles.name}>
        <svg viewBox="-6 -6 12 12" aria-hidden="true">
          <SeatMark seat={seat} x={0} y={0} />
        </svg>
        <input
          className="input"
          aria-label="Name"
          required
          value={player.name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
        {onRemove && <IconButton icon="close" label={`Remove ${player.name}`} onClick={onRemove} />}
      </div>
      <label>
        Skill
        <select
          className="input"
          value={level?.sigma ?? ''}
          onChange={({ target }) => onChange({ sigma: target.value })}
        >
          {LEVELS.map(({ label, sigma }) => (
            <option key={label} value={sigma}>
              {label}
            </option>
          ))}
          {!level && <option value="">Custom</option>}
        </select>
      </label>
      <label>
        ± mm
        <input
          className="input"
          aria-label="Scatter, ± mm"
          type="number"
          required
          min={0}
          step="any"
          value={player.sigma}
          onChange={({ target }) => onChange({ sigma: target.value })}
        />
      </label>
      <label>
        Strategy
        <select
          className="input"
          value={player.strategy}
          onChange={({ target }) => onChange({ strategy: STRATEGIES[target.selectedIndex] ?? player.strategy })}
        >
          {STRATEGIES.map((strategy) => (
            <option key={strategy} value={strategy}>
              {STRATEGY_NOTES[strategy].label}
            </option>
          ))}
        </select>
      </label>
    </fieldset>
  );
}
