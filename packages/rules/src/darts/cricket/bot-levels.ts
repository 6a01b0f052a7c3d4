import type { ThrowerLevel } from '../match/players.ts';
import type { CricketStrategy } from './strategy/position.ts';
import { closeFirst, leadThenClose } from './strategy/simple-rules.ts';
import { weigh } from './strategy/weigh.ts';

/** A bot's strength: its scatter, and how it picks its aim. */
export interface CricketBotLevel extends ThrowerLevel {
  readonly strategy: CricketStrategy;
}

/** The bots, weakest first, named by their marks per round in standard Cricket between two of them. */
export const BOT_LEVELS: readonly CricketBotLevel[] = [
  { id: 'mpr10', label: '1.0 marks a round', sigma: 37, strategy: closeFirst },
  { id: 'mpr15', label: '1.5 marks a round', sigma: 25.4, strategy: closeFirst },
  { id: 'mpr20', label: '2.0 marks a round', sigma: 20.1, strategy: leadThenClose },
  { id: 'mpr25', label: '2.5 marks a round', sigma: 16.1, strategy: leadThenClose },
  { id: 'mpr30', label: '3.0 marks a round', sigma: 13.65, strategy: weigh },
  { id: 'mpr35', label: '3.5 marks a round', sigma: 11.4, strategy: weigh },
  { id: 'mpr40', label: '4.0 marks a round', sigma: 9.7, strategy: weigh },
  { id: 'mpr45', label: '4.5 marks a round', sigma: 8.25, strategy: weigh },
];

/** The level of a stand-in, and of a bot added without one: the nearest to a person of the default skill. */
export const DEFAULT_BOT_LEVEL = 'mpr25';
