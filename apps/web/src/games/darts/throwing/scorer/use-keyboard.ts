import { useEffect } from 'react';

/** Offers `take` each key pressed outside a field or a dialog, in lower case. It returns whether it used the key. */
export function useKeyboard(take: (key: string) => boolean): void {
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return;
      if (event.target instanceof Element && event.target.closest('input, textarea, select, dialog')) return;
      if (take(event.key.toLowerCase())) event.preventDefault();
    }
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  });
}
