import { type WordsEvent, type WordsMove, type WordsOptions, type WordsState, words } from '@taproom/rules/words';
import { lazy } from 'react';
import type { GameModule } from '../game-module.ts';
import { History } from './history.tsx';
import { LOBBY_PARTS } from './lobby-parts.tsx';
import { describe, OptionsForm } from './options-form.tsx';
import { Table } from './table.tsx';

const DWELL_MS = { rack: 700, step: 1200, play: 1800 };

function dwell(event: WordsEvent, after: WordsState): number {
  switch (event.type) {
    case 'play':
      return DWELL_MS.play;
    case 'rack':
      return DWELL_MS.rack;
    case 'draw':
      // Only the draw that completes the deal changes the rack on show.
      return after.sheet.length === 0 && after.players.every(({ rack }) => rack) ? DWELL_MS.step : 0;
    case 'vote':
      return after.appeal ? 0 : DWELL_MS.step;
    case 'begin':
    case 'adjust':
      return 0;
    default:
      return DWELL_MS.step;
  }
}

/** Words in the browser. */
const wordsModule: GameModule<WordsState, WordsMove, WordsEvent, WordsOptions> = {
  rules: words,
  Table,
  History,
  Review: lazy(() => import('./review/review.tsx')),
  ...LOBBY_PARTS,
  describe,
  OptionsForm,
  dwell,
};

export default wordsModule;
