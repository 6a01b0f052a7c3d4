import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { TopBar, useTitle } from '../../ui/page.tsx';
import styles from './podium.module.css';
import { type Finisher, Podium } from './podium.tsx';
import { SharePodium } from './share-podium.tsx';

interface HonoursPageProps {
  readonly code: string;
  /** The page's own address. */
  readonly path: string;
  readonly roomName?: string | null;
  readonly headline: string;
  readonly detail: string;
  readonly finishers: readonly Finisher[];
  readonly children?: ReactNode;
}

/** The page behind the card of a contest or a night: its podium, and the ways on. */
export function HonoursPage({
  code,
  path,
  roomName,
  headline,
  detail,
  finishers,
  children,
}: HonoursPageProps): ReactNode {
  useTitle(headline);
  return (
    <>
      <TopBar />
      <main className={`stack ${styles.page}`}>
        {roomName && (
          <p>
            <bdi>{roomName}</bdi>
          </p>
        )}
        <h1>{headline}</h1>
        <p className="hint">{detail}</p>
        <Podium finishers={finishers} />
        <SharePodium path={path} headline={headline} />
        {children}
        <Link href={`/r/${code}`} className="button">
          Go to the room
        </Link>
        <Link href={`/r/${code}/book`} className="button quiet">
          Open the book
        </Link>
      </main>
    </>
  );
}
