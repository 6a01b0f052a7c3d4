import { decodeWords } from '@taproom/rules/words';
import { type ChangeEvent, type FormEvent, type ReactNode, useRef, useState } from 'react';
import { readTextFile } from '../../../device/files.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useTileSet } from '../tile-set-context.ts';
import styles from './helper.module.css';

interface LoadDialogProps {
  /** Makes text the whole board, or says why not. */
  onLoad(text: string): string | null;
  onClose(): void;
}

/** Takes a whole board, pasted or from a file. Text that is refused stays, to be put right. */
export function LoadDialog({ onLoad, onClose }: LoadDialogProps): ReactNode {
  const set = useTileSet();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const load = (source: string): void => {
    const fault = onLoad(source);
    if (!fault) onClose();
    setText(source);
    setRefusal(fault);
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    load(text);
  };
  const open = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    const read = await readTextFile(file, (bytes) => decodeWords(set, bytes));
    target.value = '';
    if (read.ok) load(read.value);
    else setRefusal(read.error.message);
  };
  return (
    <Dialog title="Load a board" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p className="hint">
          Paste 15 rows of 15 squares, a list of plays, a CGP position or a GCG game. Among capitals, a lower-case
          letter is a blank.
        </p>
        <textarea
          className={`input ${styles.pasted}`}
          aria-label="Grid, plays or GCG"
          rows={9}
          wrap="off"
          value={text}
          placeholder={'8F PHOTO\nH7 down DOG\nF8 F11 PLaY'}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          onChange={({ target }) => setText(target.value)}
        />
        {refusal && (
          <p className="refusal" role="alert">
            {refusal}
          </p>
        )}
        <div className="cluster">
          <button type="submit" className="button primary" disabled={!text.trim()}>
            Load
          </button>
          <button type="button" className="button" onClick={() => picker.current?.click()}>
            <Icon name="file" /> Open a file
          </button>
        </div>
        <input ref={picker} type="file" hidden onChange={open} />
      </form>
    </Dialog>
  );
}
