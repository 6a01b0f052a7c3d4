import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { readTextFile } from '../device/files.ts';
import { Icon } from '../ui/icon.tsx';

/** Opens a saved game from a file. The text goes into the history entry, so a refresh keeps it and nothing is uploaded. */
export function OpenFileButton(): ReactNode {
  const [, navigate] = useLocation();
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState('');
  const onChange = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    const text = await readTextFile(file);
    target.value = '';
    setRefusal(text.ok ? '' : text.error.message);
    if (text.ok) navigate('/replay', { state: { text: text.value } });
  };
  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        <Icon name="file" /> Open a file
      </button>
      <input ref={input} type="file" hidden onChange={onChange} />
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}
