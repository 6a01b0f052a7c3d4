import type { BookPage } from '@taproom/rules';
import type { ReactNode } from 'react';
import { RecordList } from './records.tsx';
import { dayOf, ordinalOf } from './wording.ts';

/** Each regular's best at the game of the day, on the last day that anyone played it. */
export function DailyTable({ daily }: Pick<BookPage, 'daily'>): ReactNode {
  const day = daily.reduce((latest, { detail = '' }) => (detail > latest ? detail : latest), '');
  const bests = daily.filter(({ detail }) => detail === day);
  if (!bests[0]) return null;
  const placeOf = (score: number): number => 1 + bests.filter(({ value }) => value > score).length;
  return (
    <section className="card stack">
      <h2>
        {bests[0].label}, {dayOf(Date.parse(`${day}T12:00`))}
      </h2>
      <RecordList
        records={bests.map((best) => ({ ...best, label: ordinalOf(placeOf(best.value)), detail: undefined }))}
      />
    </section>
  );
}
