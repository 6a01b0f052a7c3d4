import type { PubGame, PubState } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { LitBeds } from '../board/lit-beds.tsx';

interface LiveBedsProps<State extends PubState> {
  readonly rules: PubGame<State>;
  readonly state: State;
}

/** Lights the beds that would count for the next dart. */
export function LiveBeds<State extends PubState>({ rules, state }: LiveBedsProps<State>): ReactNode {
  return state.visit && <LitBeds beds={rules.liveBeds(state, state.visit.seat)} />;
}
