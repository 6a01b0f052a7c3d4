import { type RefObject, useEffect } from 'react';
import { backspace, type Draft, moveCursor, recallAll, turnCursor, typeLetter } from './draft.ts';
import type { Turn } from './use-turn.ts';

const EDITS: Readonly<Record<string, (draft: Draft, board: string) => Draft>> = {
  ArrowLeft: (draft) => moveCursor(draft, 'across', -1),
  ArrowRight: (draft) => moveCursor(draft, 'across', 1),
  ArrowUp: (draft) => moveCursor(draft, 'down', -1),
  ArrowDown: (draft) => moveCursor(draft, 'down', 1),
  ' ': turnCursor,
  Backspace: backspace,
  Delete: backspace,
  Escape: recallAll,
};

/** Whether a key belongs to the browser, a field, a dialog or the control that has the focus. */
function isMeantElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const isPress = event.key === 'Enter' || event.key === ' ';
  const isArrow = event.key.startsWith('Arrow');
  const owners = `input, textarea, select, dialog${isPress ? ', button, a, summary' : ''}${isArrow ? ', [data-scrolls]' : ''}`;
  return !!document.querySelector('dialog[open]') || !!(event.target as Element).closest(owners);
}

/** Plays by keyboard from anywhere on the page. Typing moves the focus to the board, so that Enter then plays. */
export function useKeys({ rack, edit, submit }: Turn, board: string, holder: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    if (!rack) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (isMeantElsewhere(event)) return;
      const { key, shiftKey } = event;
      const change = EDITS[key];
      if (change) edit((draft) => change(draft, board));
      else if (/^[a-z]$/i.test(key)) edit((draft) => typeLetter(draft, board, key, shiftKey));
      else if (key === 'Enter') submit?.();
      else return;
      event.preventDefault();
      holder.current?.focus({ preventScroll: true });
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [rack, edit, submit, board, holder]);
}
