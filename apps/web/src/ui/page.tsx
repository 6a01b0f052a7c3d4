import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import styles from './page.module.css';

/** Sets the tab's title while the component is shown. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Taproom` : 'Taproom';
  }, [title]);
}

/** The bar across the top of every page. When it is `crowded`, a phone shows the mark without the name. */
export function TopBar({
  children,
  crowded,
}: {
  readonly children?: ReactNode;
  readonly crowded?: boolean;
}): ReactNode {
  return (
    <header className={styles.bar} data-crowded={crowded}>
      <Link href="/" className={styles.brand} aria-label="Taproom home">
        <img src="/icon.svg" alt="" width="32" height="32" />
        <span>Taproom</span>
      </Link>
      {children}
    </header>
  );
}

/** A page with one thing to say, in the middle. */
export function Notice({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  useTitle(title);
  return (
    <div className={styles.page}>
      <TopBar />
      <main className={`${styles.middle} stack`}>
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}

/** A page for a link that leads nowhere, with the reason and a way on. */
export function DeadEnd({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <Notice title={title}>
      <p>{children}</p>
      <Link href="/" className="button primary">
        Start a game or enter a code
      </Link>
    </Notice>
  );
}

/** A page that is still on its way. Its words fade in late, so that a quick load shows no flash. */
export function Waiting({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.page}>
      <TopBar />
      <main className={`${styles.middle} ${styles.late}`}>
        <p role="status">{children}</p>
      </main>
    </div>
  );
}
