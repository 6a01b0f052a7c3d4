import {
  type DartsEvent,
  type DartsMove,
  type DartsOptions,
  type DartsSeatOptions,
  type DartsState,
  darts,
} from '@taproom/rules/darts';
import type { GameModule } from '../game-module.ts';
import { callFor, shownVisit } from './commentary.ts';
import { History } from './history.tsx';
import { OptionsForm, SkillForm } from './options-form.tsx';
import { Table } from './table.tsx';

const DWELL_MS = { step: 900, visit: 1700, maximum: 2800 };

function dwell(event: DartsEvent, after: DartsState): number {
  const visit = shownVisit(after);
  if (event.type !== 'dart') return event.type === 'leg' ? DWELL_MS.visit : DWELL_MS.step;
  if (!visit?.end) return DWELL_MS.step;
  return callFor(visit)?.kind === 'maximum' ? DWELL_MS.maximum : DWELL_MS.visit;
}

/** Darts in the browser. */
const dartsModule: GameModule<DartsState, DartsMove, DartsEvent, DartsOptions, DartsSeatOptions> = {
  rules: darts,
  Table,
  History,
  OptionsForm,
  SeatOptionsForm: SkillForm,
  dwell,
};

export default dartsModule;
