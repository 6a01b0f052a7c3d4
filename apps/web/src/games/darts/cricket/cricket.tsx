/** Cricket in the browser. */
import {
  BIG_VISIT,
  bedsOf,
  CRICKET_NUMBERS,
  type CricketOptions,
  type CricketState,
  type CricketVisit,
  counted,
  cricket,
  MOST_MARKS,
  totalOf,
} from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { labelOf } from '../../../ui/choice.tsx';
import type { OptionsProps } from '../../game-module.ts';
import type { Call, Shown } from '../match/look.ts';
import { ChoiceField, MatchForm, RoundLimitField } from '../match/options.tsx';
import type { BedKey } from '../pub/bed-pad.tsx';
import type { PubLook } from '../pub/look.tsx';
import { pubModule } from '../pub/module.ts';
import { Scores } from './scores.tsx';

const SCORINGS = [
  { value: 'standard', label: 'Standard', hint: 'Extra marks score for you, until everyone has closed that number.' },
  {
    value: 'cut-throat',
    label: 'Cut-throat',
    hint: 'Extra marks score against those who are still open. Fewest points wins.',
  },
  { value: 'none', label: 'No points', hint: 'The first to close everything wins.' },
] as const;

const list = new Intl.ListFormat('en-GB');

function OptionsForm(form: OptionsProps<CricketOptions>): ReactNode {
  const { rounds } = form.options;
  const more = (
    <>
      <RoundLimitField {...form} />
      {rounds && (
        <p className="hint">After the last round the best points win, then the most marks, then nearest the bull.</p>
      )}
    </>
  );
  return (
    <MatchForm {...form} more={more} summary={rounds ? counted(rounds, 'round') : ''}>
      <ChoiceField {...form} name="scoring" label="Points" choices={SCORINGS} />
    </MatchForm>
  );
}

/** A column for each number, under its place on the chalkboard, and a row for each ring. */
function keysFor({ state }: Shown<CricketState>, seat: number): BedKey[][] {
  const live = cricket.liveBeds(state, seat).map(({ bed }) => bed);
  return [0, 1, 2].map((ring) =>
    CRICKET_NUMBERS.map((number) => {
      const bed = bedsOf(number)[ring];
      return bed ? { bed, isIdle: !live.includes(bed) } : null;
    }),
  );
}

function callFor(visit: CricketVisit): Call | null {
  const marks = totalOf(visit);
  if (visit.end !== 'scored' || marks < BIG_VISIT) return null;
  return marks === MOST_MARKS
    ? { kind: 'maximum', text: '9', caption: 'Nine marks!' }
    : { kind: 'ton', text: `${marks} marks` };
}

function spoken(_game: Shown<CricketState>, visit: CricketVisit): string {
  const marks = totalOf(visit);
  if (marks === 0) return 'No marks.';
  const closed = list.format(visit.closed.map((number) => (number === 25 ? 'Bulls' : `${number}s`)));
  const made = `${counted(marks, 'mark')}${visit.points ? `, for ${visit.points}` : ''}${marks < BIG_VISIT ? '.' : '!'}`;
  return closed ? `${made} ${closed} closed.` : made;
}

/** How the game is shown and called. */
export const look: PubLook<CricketState> = {
  rules: cricket,
  Scores,
  keysFor,
  askCoach: (state, seat, names) => (analyst) => analyst.adviseInCricket(state, seat, names),
  totalLabel: (visit) => String(totalOf(visit)),
  unitOf: (visit) => (totalOf(visit) === 1 ? 'mark' : 'marks'),
  callFor,
  spoken,
  columns: ['Marks', 'Points'],
  cellsOf: (visit) => [totalOf(visit), visit.points || ''],
};

export default pubModule(look, OptionsForm, ({ scoring }) => [labelOf(SCORINGS, scoring)]);
