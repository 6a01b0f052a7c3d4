import type { Page } from '@playwright/test';
import { connectClient, openRoom } from './rooms.ts';

/** A room where Ann, the host, has beaten the others at her screen once. The page becomes another tab of hers. */
export async function keptBook(origin: string, host: Page, others: string[]) {
  const url = origin.replace('pub.test', '127.0.0.1');
  const { code, token } = await openRoom(url, { start: 301, order: 'seats', throws: 'board' });
  await host.addInitScript((value) => localStorage.setItem('taproom.token', JSON.stringify(value)), token);
  const ann = await connectClient(url, code, 'Ann', token);
  for (const name of ['Ann', ...others]) await ann.send({ type: 'sit', name });
  /** Whoever throws first, Ann hits 180 and then finishes. */
  async function playLeg() {
    while (ann.snapshot().room.phase === 'playing') {
      const { match } = ann.snapshot().room;
      const { turn, scores } = match.standing;
      const total = match.seats[turn].name === 'Ann' ? Math.min(180, scores[turn]) : 26;
      const reply = await ann.send({ type: 'move', move: { type: 'visit', total, darts: 3 } });
      if (!reply.ok) throw new Error(reply.error.message);
    }
  }
  await ann.send({ type: 'start' });
  await playLeg();
  return { link: `${origin}/r/${code}`, ann, playLeg };
}
