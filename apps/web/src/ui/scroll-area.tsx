import type { ReactNode } from 'react';

interface ScrollAreaProps {
  readonly label: string;
  /** Gives it its size and its overflow. */
  readonly className: string | undefined;
  readonly children: ReactNode;
}

/** A part of the page that may scroll, and that the keyboard can reach even when it holds no control. */
export function ScrollArea({ label, className, children }: ScrollAreaProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={className} aria-label={label} tabIndex={0} data-scrolls>
      {children}
    </section>
  );
}
