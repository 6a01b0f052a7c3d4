import type { PubState } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { ScorerProps } from '../match/look.ts';
import { DartPad } from '../throwing/scorer/dart-pad.tsx';
import { canEnter, ScorerFrame, usePadChoice } from '../throwing/scorer/scorer-frame.tsx';
import { type BedKey, BedPad } from './bed-pad.tsx';

const PADS = [
  { id: 'beds', label: 'Quick' },
  { id: 'darts', label: 'All' },
  { id: 'board', label: 'Board' },
] as const;

type Props = ScorerProps<PubState> & { readonly keys: readonly (readonly BedKey[])[] };

/** Enters darts on keys for the beds that count, on keys for every bed, or on the board. */
export function Scorer({ state, players, thrower, keys, children }: Props): ReactNode {
  const choice = usePadChoice('darts.beds-entry', PADS);
  const { turnNumber, visit } = thrower.predicted;
  const pad = { disabled: !canEnter(thrower), onDart: (hit: string) => thrower.play({ type: 'dart', hit }) };
  return (
    <ScorerFrame {...{ state, players, thrower, choice }} onMiss={() => pad.onDart('MISS')}>
      {choice.chosen === 'beds' && <BedPad key={turnNumber} keys={keys} {...pad} />}
      {choice.chosen === 'darts' && <DartPad key={turnNumber} thrown={visit?.thrown ?? 0} {...pad} />}
      {choice.chosen === 'board' && children}
    </ScorerFrame>
  );
}
