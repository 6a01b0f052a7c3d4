import { useLayoutEffect } from 'react';

/** Turns the whole page dark, with the browser's own bar, for as long as the component is shown. */
export function useDarkPage(): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.dark = '';
    const content = getComputedStyle(root).getPropertyValue('--page');
    // The first theme colour that applies is the one that counts.
    const barColour = Object.assign(document.createElement('meta'), { name: 'theme-color', content });
    document.head.prepend(barColour);
    return () => {
      delete root.dataset.dark;
      barColour.remove();
    };
  }, []);
}
