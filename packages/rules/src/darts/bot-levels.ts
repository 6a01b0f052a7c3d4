import type { BotLevel } from '../game.ts';

/** A bot's strength: its scatter in mm, and how it picks its aim. */
export interface DartsBotLevel extends BotLevel {
  readonly sigma: number;
  readonly strategy: 'classic' | 'optimal';
}

/** The bots, weakest first. */
export const BOT_LEVELS: readonly DartsBotLevel[] = [
  { id: 'avg50', label: 'Average 50', sigma: 15, strategy: 'classic' },
];

/** The level of a stand-in, and of a bot added without one. */
export const DEFAULT_BOT_LEVEL = 'avg50';
