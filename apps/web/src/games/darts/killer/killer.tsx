/** Killer in the browser. */
import { itemAt } from '@taproom/rules';
import {
  bedsOn,
  counted,
  type KillerOptions,
  type KillerState,
  type KillerVisit,
  killer,
  livesTaken,
  MOST_LIVES,
  type Strike,
} from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { labelOf } from '../../../ui/choice.tsx';
import { bareNameOf, nameOf } from '../../../ui/names.ts';
import type { OptionsProps } from '../../game-module.ts';
import type { Call, Shown } from '../match/look.ts';
import { ChoiceField, CountField, MatchForm } from '../match/options.tsx';
import type { BedKey } from '../pub/bed-pad.tsx';
import type { PubLook } from '../pub/look.tsx';
import { pubModule } from '../pub/module.ts';
import { Lights } from './lights.tsx';
import { Scores } from './scores.tsx';

const BEDS = [
  { value: 'doubles', label: 'Doubles' },
  { value: 'any', label: 'Any bed', hint: 'For beginners: any bed of a number counts as its double.' },
] as const;

const DEEDS: Readonly<Record<Strike['did'], string>> = {
  arm: 'is a killer',
  wound: 'loses a life',
  'knock-out': 'is out',
};
const SHORT_DEEDS: Readonly<Record<Strike['did'], string>> = { arm: 'Killer:', wound: '−1', 'knock-out': 'Out:' };
const MOST_KEYS_ACROSS = 4;

function OptionsForm(form: OptionsProps<KillerOptions>): ReactNode {
  return (
    <MatchForm {...form}>
      <ChoiceField {...form} name="beds" label="What counts" choices={BEDS} />
      <CountField {...form} name="lives" label="Lives" units={['life', 'lives']} most={MOST_LIVES} />
    </MatchForm>
  );
}

/** A key for each player's number, which keeps its place all through the match. */
function keysFor({ state, players }: Shown<KillerState>, thrower: number): BedKey[][] {
  const live = killer.liveBeds(state, thrower).map(({ bed }) => bed);
  const keys = state.players.map(({ number }, seat): BedKey => {
    const bed = itemAt(bedsOn(number, state.options), 0);
    return { bed, caption: bareNameOf(players, seat), isIdle: !live.includes(bed) };
  });
  const rows = Math.ceil(keys.length / MOST_KEYS_ACROSS);
  const across = Math.ceil(keys.length / rows);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: across }, (_, at) => keys[row * across + at] ?? null),
  );
}

function callFor({ end, strikes }: KillerVisit): Call | null {
  if (end !== 'scored') return null;
  if (strikes.some((strike) => strike?.did === 'knock-out')) return { kind: 'bust', text: 'Knocked out' };
  return strikes.some((strike) => strike?.did === 'arm') ? { kind: 'ton', text: 'Killer!' } : null;
}

/** What a visit did, and to whom. `name` gives a seat's name. */
function deedsOf({ strikes }: KillerVisit, name: (seat: number) => string): string {
  return strikes.flatMap((strike) => (strike ? `${name(strike.seat)} ${DEEDS[strike.did]}.` : [])).join(' ');
}

/** How the game is shown and called. */
export const look: PubLook<KillerState> = {
  rules: killer,
  Scores,
  Lights,
  keysFor,
  noteOn({ players }, { strikes }, dart) {
    const strike = strikes[dart];
    return strike
      ? { worth: 'counts', note: `${SHORT_DEEDS[strike.did]} ${nameOf(players, strike.seat)}` }
      : { worth: 'blank' };
  },
  totalLabel(visit) {
    const taken = livesTaken(visit).length;
    return taken === 0 && visit.strikes.some((strike) => strike?.did === 'arm')
      ? 'Killer'
      : counted(taken, 'life', 'lives');
  },
  callFor,
  finishLabel: () => 'Last one standing',
  spoken: ({ players }, visit) => deedsOf(visit, (seat) => bareNameOf(players, seat)) || 'No hits.',
  remarkOn: ({ players }, visit) => deedsOf(visit, (seat) => nameOf(players, seat)),
  columns: ['Lives', 'Out'],
  cellsOf(visit) {
    const taken = livesTaken(visit);
    return [taken.length, taken.filter(({ did }) => did === 'knock-out').length || ''];
  },
};

export default pubModule(look, OptionsForm, ({ beds, lives }) => [
  labelOf(BEDS, beds),
  counted(lives, 'life', 'lives'),
]);
