import { type ReactNode, useId, useRef } from 'react';
import { copy } from '../../../ui/share-link.tsx';
import { toast } from '../../../ui/toasts.tsx';
import styles from './helper.module.css';

/** A position as one line, to copy into another program. */
export function CgpField({ cgp }: { readonly cgp: string }): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const onCopy = async (): Promise<void> =>
    toast(field.current && (await copy(field.current)) ? 'CGP copied' : 'Select the CGP and copy it');
  return (
    <div className={styles.field}>
      <label htmlFor={id}>As CGP, for other programs</label>
      <div className="inline-form">
        <input id={id} ref={field} className="input" value={cgp} readOnly onFocus={({ target }) => target.select()} />
        <button type="button" className="button" aria-label="Copy CGP" onClick={onCopy}>
          Copy
        </button>
      </div>
    </div>
  );
}
