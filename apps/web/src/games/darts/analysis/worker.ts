import { type Bed, choicesAndLuck, coach, type DartsState, type Spot, winChances } from '@taproom/rules/darts';
import { expose } from 'comlink';
import { heatBands } from './heat-bands.ts';

/** The best aim, and the heat map ready to draw. */
export interface Advice {
  readonly aim: Spot;
  readonly target: Bed;
  readonly bands: readonly string[];
}

const analyst = {
  advise(state: DartsState, seat: number): Advice {
    const { aim, target, heat } = coach(state, seat);
    return { aim, target, bands: heatBands(heat) };
  },
  winChances,
  choicesAndLuck,
};

/** What the worker answers. */
export type Analyst = typeof analyst;

expose(analyst);
