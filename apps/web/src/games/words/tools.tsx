import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { recallAll, shuffle } from './draft.ts';
import styles from './table.module.css';
import type { Hand } from './use-turn.ts';

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** A small button beside Play. */
export function Tool({ icon, label, ...button }: ToolProps): ReactNode {
  return (
    <button type="button" className={`button ${styles.tool}`} {...button}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** Takes the draft's tiles back, or with none down, mixes the rack. */
export function RecallOrShuffle({ turn: { placements, rack, edit } }: { readonly turn: Hand }): ReactNode {
  const mix = (): void => edit((draft) => shuffle(draft, Math.random));
  return placements.length > 0 ? (
    <Tool key="recall" icon="recall" label="Recall" onClick={() => edit(recallAll)} />
  ) : (
    <Tool key="shuffle" icon="shuffle" label="Shuffle" disabled={!rack} onClick={mix} />
  );
}
