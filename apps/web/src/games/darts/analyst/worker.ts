import {
  type CricketState,
  choicesAndLuck,
  coach,
  cricketCoach,
  type DartsState,
  evenStarts,
  reasonInWords,
  type Spot,
  shotInWords,
  winChances,
} from '@taproom/rules/darts';
import { expose } from 'comlink';
import { heatBands } from './heat-bands.ts';

/** The best aim, a sentence on it, and the heat map ready to draw. */
export interface Advice {
  readonly aim: Spot;
  readonly words: string;
  readonly bands: readonly string[];
}

const analyst = {
  advise(state: DartsState, seat: number): Advice {
    const { shot, heat } = coach(state, seat);
    return { aim: shot.aim, words: shotInWords(shot), bands: heatBands(heat) };
  },
  adviseInCricket(state: CricketState, seat: number, names: readonly string[]): Advice | null {
    const advice = cricketCoach(state, seat);
    if (!advice) return null;
    const { target, reason, heat } = advice;
    const words = `${reasonInWords(reason, (rival) => names[rival] ?? '')}.`;
    return { aim: target.aim, words, bands: heatBands(heat) };
  },
  winChances,
  choicesAndLuck,
  evenStarts,
};

/** What the worker answers. */
export type Analyst = typeof analyst;

expose(analyst);
