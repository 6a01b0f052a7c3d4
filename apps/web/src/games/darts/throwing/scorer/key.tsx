import type { ReactNode } from 'react';
import styles from './scorer.module.css';
import { useKeyboard } from './use-keyboard.ts';

interface KeyProps {
  readonly children: ReactNode;
  readonly label?: string;
  readonly look?: 'plain' | 'bust' | 'go';
  /** The keyboard's keys that press it, in lower case. */
  readonly shortcuts?: readonly string[];
  readonly isOn?: boolean;
  readonly disabled?: boolean;
  onPress(): void;
}

/** One of the scorer's keys. */
export function Key({ children, label, look, shortcuts, isOn, disabled, onPress }: KeyProps): ReactNode {
  useKeyboard((key) => {
    if (disabled || !shortcuts?.includes(key)) return false;
    onPress();
    return true;
  });
  return (
    <button
      type="button"
      className={styles.key}
      data-look={look}
      title={shortcuts && `Key: ${shortcuts.join(' or ')}`}
      aria-label={label}
      aria-pressed={isOn}
      disabled={disabled}
      // A clicked key that kept the focus would be pressed again by the keyboard's Enter.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}
