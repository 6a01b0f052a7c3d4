import { choicesAndLuck, coach, type DartsState, evenStarts, type Shot, winChances } from '@taproom/rules/darts';
import { expose } from 'comlink';
import { heatBands } from './heat-bands.ts';

/** The best aim, and the heat map ready to draw. */
export interface Advice {
  readonly shot: Shot;
  readonly bands: readonly string[];
}

const analyst = {
  advise(state: DartsState, seat: number): Advice {
    const { shot, heat } = coach(state, seat);
    return { shot, bands: heatBands(heat) };
  },
  winChances,
  choicesAndLuck,
  evenStarts,
};

/** What the worker answers. */
export type Analyst = typeof analyst;

expose(analyst);
