import type { Reply } from '@taproom/protocol';
import { type BookPage, FORMAT_TITLES, type Podium as Result } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { fetchBook } from '../../api.ts';
import { findListing } from '../../games/registry.ts';
import { DeadEnd, TopBar, useTitle, Waiting } from '../../ui/page.tsx';
import styles from './podium.module.css';
import { Podium } from './podium.tsx';
import { SharePodium } from './share-podium.tsx';
import { championLine } from './wording.ts';

const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

interface ShownProps {
  readonly code: string;
  readonly roomName: string | null;
  readonly podium: Result;
}

function Shown({ code, roomName, podium }: ShownProps): ReactNode {
  const champions = podium.places.filter(({ place }) => place === 1).map(({ name }) => name);
  const headline = championLine(champions);
  const games = [...new Set(podium.games)].map((game) => findListing(game)?.title ?? game).join(', ');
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
        <p className="hint">
          {FORMAT_TITLES[podium.format]} · {games} · {podium.entrants} entrants · {day.format(podium.finishedAt)}
        </p>
        <Podium finishers={podium.places} />
        <SharePodium code={code} id={podium.id} />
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

/** How one of a room's contests ended. Looking at it does not join the room. */
export default function PodiumPage({ code, id }: { readonly code: string; readonly id: string }): ReactNode {
  const [book, setBook] = useState<Reply<{ readonly body: BookPage }> | null>(null);
  useEffect(() => {
    void fetchBook(code).then(setBook);
  }, [code]);
  if (!book) return <Waiting>Fetching the result…</Waiting>;
  if (!book.ok) return <DeadEnd title="Can't show that result">{book.error.message}</DeadEnd>;
  const podium = book.body.podiums.find((each) => `${each.id}` === id);
  if (podium) return <Shown code={code} roomName={book.body.name} podium={podium} />;
  return <DeadEnd title="No such podium">The link may be cut short, or the room no longer keeps that result.</DeadEnd>;
}
