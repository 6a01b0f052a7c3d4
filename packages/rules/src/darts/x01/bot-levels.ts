import type { BotLevel } from '../../game.ts';

/** A bot's strength: its scatter in mm, and how it picks its aim. An `optimal` one plays to its opponents. */
export interface DartsBotLevel extends BotLevel {
  readonly sigma: number;
  readonly strategy: 'classic' | 'optimal';
}

/** The bots, weakest first, named by their three-dart average over whole legs of 501. */
export const BOT_LEVELS: readonly DartsBotLevel[] = [
  { id: 'avg30', label: 'Average 30', sigma: 27.2, strategy: 'classic' },
  { id: 'avg40', label: 'Average 40', sigma: 20.2, strategy: 'classic' },
  { id: 'avg50', label: 'Average 50', sigma: 15.9, strategy: 'classic' },
  { id: 'avg60', label: 'Average 60', sigma: 12.9, strategy: 'classic' },
  { id: 'avg70', label: 'Average 70', sigma: 11.2, strategy: 'optimal' },
  { id: 'avg80', label: 'Average 80', sigma: 9.4, strategy: 'optimal' },
  { id: 'avg90', label: 'Average 90', sigma: 7.9, strategy: 'optimal' },
  { id: 'avg100', label: 'Average 100', sigma: 6.55, strategy: 'optimal' },
];

/** The level of a stand-in, and of a bot added without one. */
export const DEFAULT_BOT_LEVEL = 'avg50';
