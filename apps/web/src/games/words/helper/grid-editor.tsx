import { CENTRE, columnOf, isOccupied, type Placement, rowOf, SIZE, squareName } from '@taproom/rules/words';
import {
  type ChangeEvent,
  type ClipboardEvent,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import { toast } from '../../../ui/toasts.tsx';
import { WordsBoard } from '../board.tsx';
import { tileName } from '../tile.tsx';
import { useTileSet } from '../tile-set-context.ts';
import styles from './helper.module.css';
import { type Caret, keysBetween, press } from './typing.ts';

/** Something for a phone's Backspace to delete, or it would report nothing. */
const PADDING = '0'.repeat(SIZE);

/** Keeps the focus, and so a phone's keyboard, where it is. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface GridEditorProps {
  readonly board: string;
  readonly preview: readonly Placement[];
  onChange(board: string, run: string): void;
  onPaste(text: string): void;
}

/** The board, to type on. Keys go to an unseen field on the caret's square, which raises a phone's keyboard. */
export function GridEditor({ board, preview, onChange, onPaste }: GridEditorProps): ReactNode {
  const set = useTileSet();
  const field = useRef<HTMLInputElement>(null);
  const text = useRef(PADDING);
  const run = useRef(0);
  const help = useId();
  const [caret, setCaret] = useState<Caret>({ square: CENTRE, direction: 'across' });
  const [typing, setTyping] = useState(false);

  const startRun = (): void => {
    run.current++;
    text.current = PADDING;
    if (!field.current) return;
    field.current.value = PADDING;
    field.current.setSelectionRange(PADDING.length, PADDING.length);
  };
  const type = (...keys: string[]): void => {
    const next = keys.reduce((now, key) => press(set, now, key), { board, caret });
    setCaret(next.caret);
    onChange(next.board, `grid ${run.current}`);
  };
  const onSquare = (square: number): void => {
    if (typing && square === caret.square) type(' ');
    else setCaret({ square, direction: caret.direction });
    field.current?.focus({ preventScroll: true });
    startRun();
  };
  const onInput = ({ target: { value } }: ChangeEvent<HTMLInputElement>): void => {
    type(...keysBetween(set, text.current, value));
    const stray = value.length > text.current.length && set.strayIn(set.fold(/\p{L}$/u.exec(value)?.[0] ?? ''));
    if (stray && set.language !== 'en') toast(set.lacks(stray), 'refusal');
    text.current = value;
    if (value === '') startRun();
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const { key, currentTarget } = event;
    if (key === 'Escape' || key === 'Enter') currentTarget.blur();
    if (!/^(Arrow.*|Home|End|Delete|Backspace| )$/.test(key) || event.altKey) return;
    event.preventDefault();
    if (key !== 'Backspace') startRun();
    type(key);
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData.getData('text').trim();
    if (pasted && pasted.length <= SIZE && !set.strayIn(set.fold(pasted))) return;
    event.preventDefault();
    onPaste(pasted);
  };
  const tool = (label: string, key: string, pressed?: boolean): ReactNode => (
    <button type="button" className="button small" tabIndex={-1} aria-pressed={pressed} onClick={() => type(key)}>
      {label}
    </button>
  );
  const percent = (line: number): string => `${(100 * line) / SIZE}%`;
  const content = isOccupied(board, caret.square) ? tileName(board.charAt(caret.square)) : 'empty';

  return (
    <>
      <div className={styles.board} onMouseDownCapture={keepFocus}>
        <WordsBoard
          board={board}
          draft={typing ? [] : preview}
          cursor={typing ? caret : null}
          labels
          onSquare={onSquare}
        />
        {typing && caret.overflow && (
          <p className={`refusal ${styles.overflow}`} data-low={rowOf(caret.square) < SIZE / 2} role="alert">
            The board ends here, with no room for {caret.overflow}.
          </p>
        )}
        <input
          ref={field}
          className={styles.keys}
          style={{ left: percent(columnOf(caret.square)), top: percent(rowOf(caret.square)) }}
          aria-label="Type on the board"
          aria-describedby={help}
          defaultValue={PADDING}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="done"
          onFocus={() => {
            setTyping(true);
            startRun();
          }}
          onBlur={() => setTyping(false)}
          onChange={onInput}
          onKeyDown={onKeyDown}
          onPaste={paste}
        />
      </div>
      <div className={styles.tools} onMouseDownCapture={keepFocus}>
        {typing ? (
          <>
            <b>{squareName(caret.square)}</b>
            {tool(caret.direction === 'across' ? 'Across →' : 'Down ↓', ' ')}
            {tool('Blank', '?', !!caret.blank)}
            {tool('Erase', 'Backspace')}
            <button type="button" className="button small quiet" tabIndex={-1} onClick={() => field.current?.blur()}>
              Done
            </button>
          </>
        ) : (
          <p className="hint">Pick a square and type. Pick it again to turn.</p>
        )}
      </div>
      <p id={help} className={`hint ${styles.keyHelp}`}>
        Arrows move, Space turns, and ? makes the next letter a blank.
      </p>
      <p className="visually-hidden" role="status">
        {typing && `${squareName(caret.square)}, ${content}, ${caret.direction}`}
      </p>
    </>
  );
}
