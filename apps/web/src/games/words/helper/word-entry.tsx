import type { Result } from '@taproom/rules';
import { type Appraisal, BINGO_BONUS, isCgp, spell, type WordList } from '@taproom/rules/words';
import { type ClipboardEvent, type FormEvent, type ReactNode, useId, useState } from 'react';
import styles from './helper.module.css';

function Working({ play, list }: { readonly play: Appraisal; readonly list: WordList | null }): ReactNode {
  const line = (key: string, label: ReactNode, points: number): ReactNode => (
    <tr key={key}>
      <th scope="row">{label}</th>
      <td>{points}</td>
    </tr>
  );
  const premiums = play.premiums.map(
    ({ square, letter, premium }) => `${spell(letter.toUpperCase())} on ${square}: ${premium}`,
  );
  return (
    <>
      <table className={styles.working} aria-label="Score">
        <tbody>
          {play.words.map(({ at, word, score }) =>
            line(
              at,
              <>
                <b>{spell(word)}</b> <span className="hint">{at}</span>{' '}
                {list && !list.has(word.toUpperCase()) && <span className="refusal">not in {list.name}</span>}
              </>,
              score,
            ),
          )}
          {play.bingo && line('bingo', 'All seven tiles', BINGO_BONUS)}
        </tbody>
        <tfoot>{line('total', 'Total', play.score)}</tfoot>
      </table>
      <p className="hint">{premiums.join(' · ') || 'No premium squares.'}</p>
      {play.detached && <p className="hint">{play.detached} You can still add it.</p>}
    </>
  );
}

interface WordEntryProps {
  readonly text: string;
  readonly appraisal: Result<Appraisal>;
  readonly list: WordList | null;
  /** Null unless the rack holds the word's new tiles. */
  readonly onPlay: (() => void) | null;
  /** Shown beside the label. */
  readonly children: ReactNode;
  onText(text: string): void;
  /** Puts text on the board, or says why not. */
  onEnter(text: string): string | null;
}

/** A field that scores a play as it is typed, and puts it on the board. */
export function WordEntry({ text, appraisal, list, onPlay, children, onText, onEnter }: WordEntryProps): ReactNode {
  const id = useId();
  const [refusal, setRefusal] = useState<string | null>(null);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setRefusal(onEnter(text));
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData.getData('text');
    if (!/\S\s*[\r\n]\s*\S/.test(pasted) && !isCgp(pasted)) return;
    event.preventDefault();
    setRefusal(onEnter(pasted));
  };
  // A half-typed play is not yet a mistake, so its fault shows as a hint until it is sent.
  const fault = !appraisal.ok && /\S\s+\S\S/.test(text) ? appraisal.error.message : null;
  return (
    <form className={styles.field} onSubmit={submit}>
      <div className={styles.labelRow}>
        <label htmlFor={id}>Add or score a word</label>
        {children}
      </div>
      <div className="inline-form">
        <input
          id={id}
          className="input"
          value={text}
          placeholder="8H PHOTO, or H8 down PHOTO"
          maxLength={300}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          aria-invalid={!!refusal}
          data-own-undo
          onChange={({ target }) => {
            setRefusal(null);
            onText(target.value);
          }}
          onPaste={paste}
        />
        <button type="submit" className={`button ${appraisal.ok ? 'primary' : ''}`} disabled={!text.trim()}>
          Add
        </button>
      </div>
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
      <div className={styles.verdict} aria-live="polite">
        {appraisal.ok && <Working play={appraisal.value} list={list} />}
        {fault && !refusal && <p className="hint">{fault}</p>}
      </div>
      {onPlay && (
        <button type="button" className="button" onClick={onPlay}>
          Play it from my rack
        </button>
      )}
    </form>
  );
}
