import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import styles from './toasts.module.css';

const SHOWN_MS = 4000;

interface Toast {
  readonly content: ReactNode;
  readonly tone: 'news' | 'refusal';
}

let current: Toast | null = null;
let timer: number | undefined;
const subscribers = new Set<() => void>();

function show(next: Toast | null): void {
  current = next;
  for (const subscriber of subscribers) subscriber();
}

function subscribe(subscriber: () => void): () => void {
  subscribers.add(subscriber);
  return () => subscribers.delete(subscriber);
}

/** Shows a short message for a few seconds, in place of the last. */
export function toast(content: ReactNode, tone: Toast['tone'] = 'news'): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => show(null), SHOWN_MS);
  show({ content, tone });
}

/** Where toasts appear. */
export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(subscribe, () => current);
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // Only the newest popover is drawn above an open dialog.
    element.current?.hidePopover?.();
    if (shown) element.current?.showPopover?.();
  }, [shown]);
  return (
    <div role="status">
      {shown && (
        <p ref={element} popover="manual" className={styles.toast} data-tone={shown.tone}>
          {shown.content}
        </p>
      )}
    </div>
  );
}
