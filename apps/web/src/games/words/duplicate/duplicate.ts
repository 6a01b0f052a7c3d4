import {
  type DuplicateEvent,
  type DuplicateMove,
  type DuplicateOptions,
  type DuplicateState,
  duplicate,
  REVEAL_MS,
} from '@taproom/rules/words';
import type { GameModule } from '../../game-module.ts';
import { LOBBY_PARTS } from '../lobby-parts.tsx';
import { History } from './history.tsx';
import { describe, OptionsForm } from './options-form.tsx';
import { Table } from './table.tsx';

/** A replay shows each rack and each reveal, and passes over the secret moves between. */
const DWELL_MS: Partial<Record<DuplicateEvent['type'], number>> = { round: 2500, reveal: 5000, end: 1200 };

/** Duplicate in the browser. */
const duplicateModule: GameModule<DuplicateState, DuplicateMove, DuplicateEvent, DuplicateOptions> = {
  rules: duplicate,
  Table,
  History,
  ...LOBBY_PARTS,
  describe,
  OptionsForm,
  lastLookMs: REVEAL_MS,
  dwell: ({ type }) => DWELL_MS[type] ?? 0,
};

export default duplicateModule;
