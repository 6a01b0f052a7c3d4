import type { Reply } from '@taproom/protocol';
import { type BookPage, FORMAT_TITLES, type Podium as Result } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { fetchBook } from '../../api.ts';
import { DeadEnd, Waiting } from '../../ui/page.tsx';
import { titleOf } from '../book/wording.ts';
import { HonoursPage } from './honours-page.tsx';
import { championLine } from './wording.ts';

const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

interface ShownProps {
  readonly code: string;
  readonly roomName: string | null;
  readonly podium: Result;
}

function Shown({ code, roomName, podium }: ShownProps): ReactNode {
  const champions = podium.places.filter(({ place }) => place === 1).map(({ name }) => name);
  const games = [...new Set(podium.games)].map(titleOf).join(', ');
  return (
    <HonoursPage
      code={code}
      path={`/r/${code}/podium/${podium.id}`}
      roomName={roomName}
      headline={championLine(champions)}
      detail={`${FORMAT_TITLES[podium.format]} · ${games} · ${podium.entrants} entrants · ${day.format(podium.finishedAt)}`}
      finishers={podium.places}
    />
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
