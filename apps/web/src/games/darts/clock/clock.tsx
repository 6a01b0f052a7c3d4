/** Around the Clock in the browser. */
import { itemAt } from '@taproom/rules';
import { aroundTheClock, type ClockOptions, type ClockState, DARTS_PER_VISIT, totalOf } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { labelOf } from '../../../ui/choice.tsx';
import { bareNameOf } from '../../../ui/names.ts';
import type { OptionsProps } from '../../game-module.ts';
import { ChoiceField, MatchForm } from '../match/options.tsx';
import { ringKeys } from '../pub/bed-pad.tsx';
import type { PubLook } from '../pub/look.tsx';
import { pubModule } from '../pub/module.ts';
import { Scores, targetLabel } from './scores.tsx';

const BEDS = [
  { value: 'any', label: 'Any bed' },
  { value: 'doubles', label: 'Doubles' },
  { value: 'trebles', label: 'Trebles' },
  { value: 'leaps', label: 'Leaps', hint: 'Any bed counts. A double moves you on two, and a treble three.' },
] as const;

function OptionsForm(form: OptionsProps<ClockOptions>): ReactNode {
  return (
    <MatchForm {...form}>
      <ChoiceField {...form} name="beds" label="What counts" choices={BEDS} />
    </MatchForm>
  );
}

/** How the game is shown and called. */
export const look: PubLook<ClockState> = {
  rules: aroundTheClock,
  Scores,
  keysFor: ({ state }, seat) => ringKeys(aroundTheClock.liveBeds(state, seat).map(({ bed }) => bed)),
  totalLabel: (visit) => `+${totalOf(visit)}`,
  callFor: ({ end, counts }) =>
    end === 'scored' && counts.filter(Boolean).length === DARTS_PER_VISIT
      ? { kind: 'ton', text: 'Three in a row' }
      : null,
  spoken({ state: { visit: next, players: seats }, players }, visit) {
    const made = totalOf(visit) > 0 ? `On to ${targetLabel(visit.from + totalOf(visit))}.` : 'No move.';
    if (!next || next.seat === visit.seat) return made;
    return `${made} ${bareNameOf(players, next.seat)}, you need ${targetLabel(itemAt(seats, next.seat).done)}.`;
  },
  columns: ['Moved', 'On'],
  cellsOf: (visit) => [totalOf(visit), targetLabel(visit.from + totalOf(visit))],
};

export default pubModule(look, OptionsForm, ({ beds }) => [labelOf(BEDS, beds)]);
