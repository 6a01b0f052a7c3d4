import { type ReactNode, useRef, useState } from 'react';
import styles from './throw-form.module.css';
import type { Thrower } from './use-thrower.ts';

/** Throws at a typed target. The text stays, selected, so that Enter repeats it and typing replaces it. */
export function ThrowForm({ thrower }: { readonly thrower: Thrower }): ReactNode {
  const [target, setTarget] = useState('');
  const input = useRef<HTMLInputElement>(null);

  function submit(): void {
    thrower.play({ type: 'throw', target });
    // Selecting takes the focus, which would raise a phone's keyboard after a tap on the button.
    if (document.activeElement === input.current) input.current?.select();
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <input
        ref={input}
        className="input"
        aria-label="Target"
        placeholder="T20, D16…"
        value={target}
        onChange={(event) => {
          setTarget(event.target.value);
          thrower.dismissRefusal();
        }}
        maxLength={20}
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
      />
      {/* Not `disabled`, which would drop the keyboard's focus after every dart. */}
      <button type="submit" className="button primary" aria-disabled={!thrower.isReady}>
        Throw
      </button>
    </form>
  );
}
