import { useLayoutEffect } from 'react';

/** How many of the components on show want the page dark. */
let holders = 0;

/** Turns the whole page dark, with the browser's own bar, for as long as the component is shown. */
export function useDarkPage(isDark = true): void {
  useLayoutEffect(() => {
    if (!isDark) return;
    const root = document.documentElement;
    root.toggleAttribute('data-dark', ++holders > 0);
    const content = getComputedStyle(root).getPropertyValue('--page');
    // The first theme colour that applies is the one that counts.
    const barColour = Object.assign(document.createElement('meta'), { name: 'theme-color', content });
    document.head.prepend(barColour);
    return () => {
      root.toggleAttribute('data-dark', --holders > 0);
      barColour.remove();
    };
  }, [isDark]);
}
