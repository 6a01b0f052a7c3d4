import type { ReactNode } from 'react';
import styles from './tabs.module.css';

interface TabsProps<Name extends string> {
  readonly names: readonly Name[];
  readonly current: Name;
  /** A number to show after a tab's name. */
  readonly counts?: Partial<Record<Name, number>>;
  onPick(name: Name): void;
}

/** The buttons that choose a panel's page. */
export function Tabs<Name extends string>({ names, current, counts, onPick }: TabsProps<Name>): ReactNode {
  return (
    <nav className={styles.tabs} aria-label="Panel">
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === current} onClick={() => onPick(name)}>
          {counts?.[name] ? `${name} (${counts[name]})` : name}
        </button>
      ))}
    </nav>
  );
}
