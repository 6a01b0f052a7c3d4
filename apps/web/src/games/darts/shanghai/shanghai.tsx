/** Shanghai in the browser. */
import { itemAt } from '@taproom/rules';
import {
  hitsOf,
  lackingBeds,
  MOST_SHANGHAI_ROUNDS,
  type ShanghaiOptions,
  type ShanghaiState,
  shanghai,
  totalOf,
} from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { OptionsProps } from '../../game-module.ts';
import { CountField, MatchForm } from '../match/options.tsx';
import { ringKeys } from '../pub/bed-pad.tsx';
import type { PubLook } from '../pub/look.tsx';
import { pubModule } from '../pub/module.ts';
import { Scores } from './scores.tsx';

/** A visit worth this many singles is called out. */
const BIG_VISIT = 5;

function OptionsForm(form: OptionsProps<ShanghaiOptions>): ReactNode {
  return (
    <MatchForm {...form}>
      <CountField {...form} name="rounds" label="Rounds" units={['round']} most={MOST_SHANGHAI_ROUNDS} />
    </MatchForm>
  );
}

/** How the game is shown and called. */
export const look: PubLook<ShanghaiState> = {
  rules: shanghai,
  Scores,
  keysFor: ({ state }, seat) => ringKeys(shanghai.liveBeds(state, seat).map(({ bed }) => bed)),
  noteOn(_game, visit, dart) {
    const points = itemAt(visit.counts, dart);
    if (points === 0) return { worth: 'blank' };
    const [lacking, ...others] = lackingBeds(visit.number, hitsOf(visit));
    const isOn = dart === 1 && !visit.end && lacking && others.length === 0;
    return {
      worth: 'counts',
      figure: points > visit.number ? `=${points}` : undefined,
      note: isOn ? `${lacking} wins it` : undefined,
    };
  },
  totalLabel: (visit) => String(totalOf(visit)),
  callFor: (visit) =>
    visit.end === 'scored' && totalOf(visit) >= BIG_VISIT * visit.number
      ? { kind: 'ton', text: String(totalOf(visit)) }
      : null,
  finishLabel: ({ number }) => `Shanghai on ${number}`,
  spoken({ state }, visit) {
    const made = `${totalOf(visit) || 'No score'}.`;
    return state.visit && state.visit.number > visit.number ? `${made} Everyone on ${state.visit.number}.` : made;
  },
  columns: ['Score', 'Round'],
  cellsOf: (visit) => [totalOf(visit), visit.number],
};

export default pubModule(look, OptionsForm);
