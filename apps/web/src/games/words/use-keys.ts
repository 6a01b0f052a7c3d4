import type { TileSet } from '@taproom/rules/words';
import { type RefObject, useEffect, useRef } from 'react';
import { toast } from '../../ui/toasts.tsx';
import { backspace, type Draft, moveCursor, recallAll, turnCursor } from './draft.ts';
import { letterOfKey, typeText } from './keyboard.ts';
import type { Turn } from './use-turn.ts';

/** What Safari reports for the key that ends a composition. */
const IME_KEY_CODE = 229;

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

/** Whether a key belongs to the browser, a field, a dialog over the board or the control that has the focus. */
function isMeantElsewhere(event: KeyboardEvent, board: HTMLElement | null): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !letterOfKey(event);
  if (event.defaultPrevented || isShortcut) return true;
  const isPress = event.key === 'Enter' || event.key === ' ';
  const isArrow = event.key.startsWith('Arrow');
  const owners = `input:not([data-composer]), textarea, select${isPress ? ', button, a, summary' : ''}${isArrow ? ', [data-scrolls]' : ''}`;
  const isCovered = [...document.querySelectorAll('dialog[open]')].some((dialog) => !dialog.contains(board));
  // Escape closes a dialog, even the one that holds the board.
  const closes = event.key === 'Escape' && !!board?.closest('dialog');
  return isCovered || closes || !!(event.target as Element).closest(owners);
}

/** Whether a key is part of a letter that is being composed, as with a dead key or an input method. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.key === 'Dead' || event.key === 'Process' || event.keyCode === IME_KEY_CODE;
}

/** Plays by keyboard from anywhere on the page. Typing moves the focus to the board, so that Enter then plays. */
export function useKeys(
  set: TileSet,
  { rack, edit, submit }: Pick<Turn, 'rack' | 'edit' | 'submit'>,
  board: string,
  holder: RefObject<HTMLElement | null>,
): void {
  const isShifted = useRef(false);
  useEffect(() => {
    if (!rack) return;
    const type = (text: string, asBlank: boolean): void => {
      const stray = set.strayIn(set.fold(text).replace(/\P{L}/gu, ''));
      if (stray && set.language !== 'en') toast(set.lacks(stray), 'refusal');
      edit((draft) => typeText(set, draft, board, text, asBlank));
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      isShifted.current = event.shiftKey;
      if (isMeantElsewhere(event, holder.current)) return;
      if (isComposing(event)) {
        if (!holder.current?.contains(document.activeElement)) holder.current?.focus({ preventScroll: true });
        return;
      }
      const [change, letter] = [EDITS[event.key], letterOfKey(event)];
      if (change) edit((draft) => change(draft, board));
      else if (letter) type(letter, event.shiftKey);
      else if (event.key === 'Enter') submit?.();
      else return;
      event.preventDefault();
      holder.current?.focus({ preventScroll: true });
    };
    const onComposed = (event: Event): void => {
      const field = event.target;
      if (!(field instanceof HTMLInputElement) || !field.matches('[data-composer]')) return;
      if ((event as InputEvent).isComposing || !field.value) return;
      type(field.value, isShifted.current);
      field.value = '';
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener(
      'keyup',
      (event) => {
        isShifted.current = event.shiftKey;
      },
      { signal },
    );
    for (const name of ['input', 'compositionend']) addEventListener(name, onComposed, { signal });
    return () => listening.abort();
  }, [set, rack, edit, submit, board, holder]);
}
